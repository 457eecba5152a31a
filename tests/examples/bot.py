"""A bot that heads for the food and steps round what is in its way.

Usage: snake party --player human --player 'run=python3 bot.py'
"""
import json
import sys

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def cost(move, state, head):
    width, height = state["size"]
    x, y = head[0] + STEPS[move][0], head[1] + STEPS[move][1]
    taken = [cell for snake in state["snakes"] for cell in snake["body"]] + state.get("walls", [])
    crashes = [x, y] in taken or not (0 <= x < width and 0 <= y < height)
    return crashes, min(abs(x - fx) + abs(y - fy) for fx, fy in state.get("foods", [state["food"]]))


for state in map(json.loads, sys.stdin):
    body = state["snakes"][state["you"] - 1]["body"]
    if state["status"] == "playing" and body:
        print(min(STEPS, key=lambda move: cost(move, state, body[0])), flush=True)
