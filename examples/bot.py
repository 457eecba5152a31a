"""A bot that heads for the food and steps round what is in its way.

Usage: snake party --player human --player 'run=python3 bot.py'
"""
import json
import sys
from typing import Any

Cell = list[int]  # [x, y]
State = dict[str, Any]  # one line from the game, whose keys are listed in docs/sim.md

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def is_free(state: State, cell: Cell) -> bool:
    width, height = state["size"]
    x, y = cell
    is_on_board = 0 <= x < width and 0 <= y < height
    is_wall = cell in state.get("walls", [])
    is_snake = any(cell in snake["body"] for snake in state["snakes"])
    return is_on_board and not is_wall and not is_snake


def distance_to_food(state: State, cell: Cell) -> int:
    """Returns 0 if the board has no room for food."""
    x, y = cell
    foods: list[Cell] = state.get("foods", [state["food"]]) if state["food"] else []
    return min((abs(x - food_x) + abs(y - food_y) for food_x, food_y in foods), default=0)


def choose_move(state: State, head: Cell) -> str:
    def cost(move: str) -> tuple[bool, int]:
        step_x, step_y = STEPS[move]
        cell = [head[0] + step_x, head[1] + step_y]
        return not is_free(state, cell), distance_to_food(state, cell)

    return min(STEPS, key=cost)


def main() -> None:
    for line in sys.stdin:
        state: State = json.loads(line)
        body: list[Cell] = state["snakes"][state["you"] - 1]["body"]
        if state["status"] == "playing" and body:
            print(choose_move(state, body[0]), flush=True)


if __name__ == "__main__":
    main()
