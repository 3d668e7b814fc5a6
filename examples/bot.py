#!/usr/bin/env python3
"""A bot for every game. Copy it, and make choose() cleverer.

Try it:  plyground-cli match durak --agent "cmd:python3 examples/bot.py" --agent greedy --games 100
"""

import json
import random
import sys
from typing import Any


def choose(request: dict[str, Any]) -> str:
    """Pick one of request["moves"]. request["view"] holds all that this seat can see."""
    moves: list[str] = request["moves"]
    # With the request's own seed, asking again gives the same move.
    return random.Random(request["seed"]).choice(moves)


def send(message: dict[str, Any]) -> None:
    # Standard output is for replies alone. Print anything else with file=sys.stderr.
    print(json.dumps(message), flush=True)


for line in sys.stdin:
    request = json.loads(line)
    if request["type"] == "hello":
        send({"name": "example-bot"})
    elif request["type"] == "move":
        send({"id": request["id"], "move": choose(request)})
