"""A bot that heads for the food and steps round what is in its way.

Usage: python3 bot.py PATH_OF_SNAKE [options of snake sim]
"""
import json
import subprocess
import sys

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def choose(state):
    width, height = state["size"]
    head_x, head_y = state["snakes"][0]["body"][0]
    food_x, food_y = state["food"]
    taken = [cell for snake in state["snakes"] for cell in snake["body"]] + state.get("walls", [])

    def cost(move):
        x, y = head_x + STEPS[move][0], head_y + STEPS[move][1]
        crashes = [x, y] in taken or not (0 <= x < width and 0 <= y < height)
        return crashes, abs(x - food_x) + abs(y - food_y)

    return min(STEPS, key=cost)


command = [sys.argv[1], "sim", "--moves", "-", "--trace", *sys.argv[2:]]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    for line in game.stdout:
        state = json.loads(line)
        if state["status"] == "playing":
            print(choose(state), file=game.stdin, flush=True)
        else:
            scores = [snake["score"] for snake in state["snakes"]]
            print(f"{state['status']} after {state['ticks']} ticks: scores {scores},",
                  f"winner {state.get('winner')}")
sys.exit(game.returncode)
