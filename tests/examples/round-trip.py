#!/usr/bin/env python3
"""Whatever damaged bytes decode to can be printed, and encodes to bytes that decode the same.

With no arguments this tests td/buf. `round-trip.py PROGRAM VECTORS.tsv` tests an mc program
instead, starting from the vectors that are to be decoded.
"""

import collections
import os
import random
import subprocess
import sys

MUTANTS_FOR_EACH_CPU = 20000


def ask(program, mode, cpu, lines):
    given = "".join(line + "\n" for line in lines)
    run = subprocess.run([program, mode, cpu], input=given, stdout=subprocess.PIPE, text=True)
    answers = run.stdout.splitlines()
    assert run.returncode == 0 and len(answers) == len(lines), f"{mode} {cpu} ended early"
    return answers


def mutant(chance, seed):
    """Flips a bit in eight, and sometimes cuts the bytes short."""
    width = len(seed) * 4
    flips = chance.getrandbits(width) & chance.getrandbits(width) & chance.getrandbits(width)
    digits = f"{int(seed, 16) ^ flips:0{len(seed)}x}"
    return digits[: chance.randrange(0, len(seed), 2)] if chance.random() < 0.05 else digits


def test(program, cpu, seeds):
    chance = random.Random(1)
    mutants = [mutant(chance, chance.choice(seeds)) for _ in range(MUTANTS_FOR_EACH_CPU)]
    answers = ask(program, "decode", cpu, mutants)
    insts = [answer for answer in answers if not answer.startswith("error:")]
    assert len(mutants) // 20 < len(insts) < len(mutants), f"{len(insts)} decoded for {cpu}"

    for inst, text in zip(insts, ask(program, "alias", cpu, insts)):
        assert not text.startswith("error:"), f"{inst}: {text}"
    again = ask(program, "decode", cpu, ask(program, "encode", cpu, insts))
    for before, after in zip(insts, again):
        assert before == after, f"{before} came back as {after}"


def rows(path):
    with open(path) as file:
        return [line.rstrip("\n").split("\t") for line in file if not line.startswith("#")]


def main():
    seeds = collections.defaultdict(list)
    if len(sys.argv) == 3:
        program = sys.argv[1]
        for row in rows(sys.argv[2]):
            if "decode" in row[5]:
                seeds[row[0]].append(row[2])
    else:
        program = os.environ["TOP_BUILDDIR"] + "/examples/mc-buf"
        seeds["gfx1100"] = [row[1] for row in rows(os.environ["HERE"] + "/inputs/gfx1100.tsv")]
    assert seeds, "there is nothing to decode"
    for cpu, cpu_seeds in seeds.items():
        test(program, cpu, cpu_seeds)


main()
