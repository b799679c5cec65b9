"""Asks two builds of Parlour the same questions, and fails unless their engines give the same answers."""

import json
import math
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ENDGAMES = Path(__file__).resolve().parent.parent / "engines/othello/tests/endgames.obf"
# A level alone also has a limit on its time, which an emulator reaches.
CALLS = [
    "advise othello --moves f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6 --level 6 --time 600",
    "advise othello --moves e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8 --level 5 --time 600",
    "solve othello -",
    "simulate othello --games 2 --seed 1",
    "advise blackjack --hand 88 --up T --removed A55",
    "solve blackjack --set decks=2",
    "simulate blackjack --games 200000 --seed 1",
    "advise yahtzee --open 1,4,chance --upper 40 --yahtzee-scored --dice 12344 --rolls-left 2",
    "advise yahtzee --open 1,5 --upper 51 --score 223 --dice 12225 --rolls-left 1"
    " --rival 'open=6,3kind upper=47 score=209 yahtzee-scored'",
    "solve yahtzee",
    "simulate yahtzee --games 200 --seed 1",
]
# Processors add a vector's numbers in different orders, so the last digits of a sum may differ.
TOLERANCE = 1e-9


def leaves(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for key, part in value.items():
            if "second" not in key:
                yield from leaves(part, f"{path}.{key}")
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from leaves(part, f"{path}[{index}]")
    else:
        yield path, value


def answers(program: str, call: str) -> dict[str, object]:
    positions = "".join(ENDGAMES.read_text().splitlines(keepends=True)[:5])
    with tempfile.TemporaryDirectory() as home:
        command = [program, *shlex.split(call), "--json", "--threads", "1"]
        output = subprocess.check_output(command, input=positions, text=True, env=os.environ | {"PARLOUR_HOME": home})
    return dict(leaves([json.loads(line) for line in output.splitlines()]))


def is_same(one: object, other: object) -> bool:
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    return one == other


def main(first: str, second: str) -> int:
    failed = False
    for call in CALLS:
        one, other = answers(first, call), answers(second, call)
        differing = [path for path in sorted(one | other) if not is_same(one.get(path), other.get(path))]
        inexact = sum(one.get(path) != other.get(path) for path in one)
        print(f"{len(one)} values, {len(differing)} differ, {inexact} not to the last bit: {call}")
        for path in differing[:5]:
            print(f"    {path}: {one.get(path)} and {other.get(path)}")
        failed |= bool(differing) or not one
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
