#!/usr/bin/env python3
"""Seats a Battlesnake server: posts it each line of the game, and passes on its moves.

It is installed as snake-battlesnake.
Usage: snake party --player human --player 'run=snake-battlesnake http://localhost:8000'
"""
import http.client
import json
import os
import signal
import sys
import uuid
from contextlib import closing, suppress
from typing import Any
from urllib.parse import urlsplit

Cell = list[int]  # [x, y], from the top left
State = dict[str, Any]  # one line from the game, whose keys are listed in docs/sim.md
Json = dict[str, Any]

LETTERS = {"up": "U", "right": "R", "down": "D", "left": "L"}
STRAIGHT_ON = "."
FULL_HEALTH = 100  # nobody starves here, and a wall takes all of it
START_LENGTH = 3
MOST_ANSWER_BYTES = 65536
DEFAULT_DEADLINE_MS = 500  # version 1.1 of the game names none
START_AND_END_MS = 800  # they are not part of a tick, so a short tick does not hurry them


class ServerError(Exception):
    """The server cannot play. The text follows its URL in a message."""


class TooSlow(Exception):
    """The server has missed one deadline, and may meet the next."""


def raise_too_slow(*_: object) -> None:
    raise TooSlow


def report(text: str) -> None:
    print(f"snake-battlesnake: {text}", file=sys.stderr)


def deadline_ms(state: State) -> int:
    return int(state.get("deadline_ms", DEFAULT_DEADLINE_MS))


def points(state: State, cells: list[Cell]) -> list[Json]:
    """Battlesnake counts its rows from the bottom."""
    height = state["size"][1]
    return [{"x": x, "y": height - 1 - y} for x, y in cells]


def describe_snake(state: State, number: int, cells: list[Cell]) -> Json:
    # On a level a snake starts as one cell. Battlesnake shows growth that is due as a stacked tail.
    body = points(state, cells + cells[-1:] * (START_LENGTH - len(cells)))
    has_crashed = state["snakes"][number - 1]["cause"] is not None
    return {
        "id": f"snake-{number}",
        "name": f"Snake {number}",
        "health": 0 if has_crashed else FULL_HEALTH,
        "body": body,
        "head": body[0],
        "length": len(body),
        "latency": "0",
        "shout": "",
    }


def describe_board(state: State) -> Json:
    foods: list[Cell] = state.get("foods", [state["food"]] if state["food"] else [])
    bonus: list[Cell] = [state["bonus"]["at"]] if state.get("bonus") else []
    return {
        "width": state["size"][0],
        "height": state["size"][1],
        "food": points(state, foods + bonus),
        "hazards": points(state, state.get("walls", [])),
        "snakes": [
            describe_snake(state, number, snake["body"])
            for number, snake in enumerate(state["snakes"], start=1)
            if snake["cause"] is None
        ],
    }


def ruleset_name(state: State) -> str:
    if state.get("wrap"):
        return "wrapped"
    return "solo" if len(state["snakes"]) == 1 else "standard"


class Game:
    """One game, as the server is told of it."""

    def __init__(self, url: str, state: State) -> None:
        self.url = url
        self.id = str(uuid.uuid4())
        self.was_slow = False
        self.body: list[Cell] = []  # the last that our snake had, as /end needs one
        self.follow(state)

    def follow(self, state: State) -> None:
        self.state = state
        body = state["snakes"][state["you"] - 1]["body"]
        self.body = body or self.body
        self.wants_move = state["status"] == "playing" and bool(body)

    def request(self) -> Json:
        ruleset = {
            "name": ruleset_name(self.state),
            "version": "snake",
            "settings": {"hazardDamagePerTurn": FULL_HEALTH},
        }
        return {
            "game": {"id": self.id, "ruleset": ruleset, "timeout": deadline_ms(self.state)},
            "turn": self.state["ticks"],
            "board": describe_board(self.state),
            "you": describe_snake(self.state, self.state["you"], self.body),
        }

    def post(self, path: str, milliseconds: int) -> tuple[int, bytes]:
        """Returns the status and the body. It uses no proxy, and follows no redirect."""
        url = urlsplit(self.url)
        target = url.path.rstrip("/") + path + (f"?{url.query}" if url.query else "")
        kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
        request = json.dumps(self.request()).encode()
        try:
            # A socket's own timeout starts again with each byte, so an alarm limits the whole.
            signal.setitimer(signal.ITIMER_REAL, milliseconds / 1000)
            with closing(kind(url.netloc)) as connection:
                connection.request("POST", target, request, {"Content-Type": "application/json"})
                response = connection.getresponse()
                return response.status, response.read(MOST_ANSWER_BYTES)
        except OSError as error:
            raise ServerError(f"does not answer {path}: {error.strerror or error}") from error
        except (http.client.InvalidURL, UnicodeError) as error:
            raise ServerError("is not a valid URL") from error
        except (http.client.HTTPException, ValueError) as error:
            raise ServerError(f"answered {path} with something that is not HTTP") from error
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def start(self) -> None:
        with suppress(TooSlow):
            self.post("/start", START_AND_END_MS)

    def move(self) -> str:
        milliseconds = deadline_ms(self.state)
        try:
            status, answer = self.post("/move", milliseconds)
        except TooSlow:
            if not self.was_slow:
                report(f"{self.url} did not answer /move in {milliseconds} ms")
            self.was_slow = True
            return STRAIGHT_ON
        if status != http.client.OK:
            raise ServerError(f"answered /move with status {status}")
        try:
            return LETTERS[json.loads(answer)["move"].lower()]
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            quote = ascii(answer[:40].decode(errors="replace"))
            raise ServerError(f"answered {quote}, which is not a move") from error

    def end(self) -> None:
        """Nothing depends on the answer, so a failure is not worth a message."""
        with suppress(ServerError, TooSlow):
            self.post("/end", START_AND_END_MS)


def play(url: str) -> None:
    line = sys.stdin.readline()
    if not line:
        return
    game = Game(url, json.loads(line))
    game.start()
    try:
        while game.state["status"] == "playing":
            if game.wants_move:
                # With no buffer, nothing is left to flush at exit if the game has gone.
                os.write(sys.stdout.fileno(), f"{game.move()}\n".encode())
            line = sys.stdin.readline()
            if not line.endswith("\n"):  # the game has stopped, perhaps in the middle of a line
                break
            game.follow(json.loads(line))
    finally:
        game.end()


def find_fault(arguments: list[str]) -> str:
    """Says what is wrong with the command line, or nothing."""
    if len(arguments) != 1 or arguments[0].startswith("-"):
        return "give one URL, as in --player 'run=snake-battlesnake http://localhost:8000'"
    if not arguments[0].lower().startswith(("http://", "https://")):
        return f"{arguments[0]} does not begin with http:// or https://"
    with suppress(ValueError):
        url = urlsplit(arguments[0])
        if url.hostname and url.port != 0:
            return ""
    return f"{arguments[0]} needs a host, and any port from 1 to 65535"


def main() -> int:
    fault = find_fault(sys.argv[1:])
    if fault:
        report(fault)
        return 2
    url = sys.argv[1]
    signal.signal(signal.SIGALRM, raise_too_slow)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(ConnectionError, KeyboardInterrupt):  # the game has gone, or was ended
            play(url)
    except ServerError as error:
        report(f"{url} {error}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
