#!/usr/bin/env python3
"""A Durak bot that reports its reasoning: a value and a reason for each move, and numbers to watch.

Try it:  plyground-cli hint durak --agent "cmd:python3 examples/durak_bot.py"
"""

import json
import sys
from dataclasses import dataclass
from typing import Any

RANKS = "23456789TJQKA"
# What giving up a card costs, on a scale where a pass is worth 0.
RANK_COST = 0.03
TRUMP_COST = 0.45
SHEDDING_GAIN = 0.3
PAIR_GAIN = 0.04
TAKING_COST = 0.6


@dataclass
class Opinion:
    move: str
    value: float
    note: str


class Player:
    """One decision. Every request stands alone, so nothing is kept between them."""

    def __init__(self, request: dict[str, Any]) -> None:
        view = request["view"]
        self.trump: str = view["trump"]
        self.hand: list[str] = view["hands"][request["seat"]]["cards"]
        self.talon: int = view["talon"]["count"]
        self.table: list[dict[str, str | None]] = view["table"]

    def cost(self, card: str) -> float:
        cost = RANK_COST * RANKS.index(card[0]) + (TRUMP_COST if card[1] == self.trump else 0)
        # Once the talon is gone, the race is to run out of cards.
        return cost if self.talon else cost / 3

    def weigh(self, move: str) -> Opinion:
        if move == "pass":
            return Opinion(move, 0, "keeps its cards")
        if move == "take":
            return Opinion(move, -TAKING_COST, "picks up the whole table")
        # The card that leaves the hand: `6h`, `7h/6h` or `transfer:6s`.
        card = move.removeprefix("transfer:")[:2]
        value = SHEDDING_GAIN - self.cost(card)
        if move.startswith("transfer:"):
            return Opinion(move, value + SHEDDING_GAIN, "hands the attack on")
        if card[1] == self.trump:
            return Opinion(move, value, "spends a trump")
        partners = sum(other[0] == card[0] and other[1] != self.trump for other in self.hand) - 1
        if partners and not self.table:
            return Opinion(move, value + PAIR_GAIN * partners, "has more of this rank to throw in")
        return Opinion(move, value, "sheds a plain card")

    def info(self, opinions: list[Opinion]) -> dict[str, Any]:
        return {
            "moves": [{"move": one.move, "value": round(one.value, 3), "note": one.note} for one in opinions],
            "text": f"{opinions[0].move} {opinions[0].note}",
            "fields": {
                "trumps": sum(card[1] == self.trump for card in self.hand),
                "hand_worth": round(sum(map(self.cost, self.hand)), 3),
            },
        }


def send(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if request["type"] == "hello":
            send({"name": "thrifty"})
        elif request["type"] == "move":
            if request["game"] != "durak":
                sys.exit("this bot plays only durak")
            player = Player(request)
            opinions = sorted(map(player.weigh, request["moves"]), key=lambda one: -one.value)
            send({"id": request["id"], "info": player.info(opinions)})
            send({"id": request["id"], "move": opinions[0].move})


if __name__ == "__main__":
    main()
