#!/usr/bin/env python3
"""asm(disasm(bytes)) = bytes, for seeded random bytes and for programs that are full of branches."""

import os
import random
import subprocess

SOURCE = os.environ["TOP_SRCDIR"]
TINY8 = [SOURCE + "/td/tiny8/Tiny8.td"]
DUO = [SOURCE + "/tests/backends/assembler/inputs/Duo.td", "--cpu=large"]
BUF = [SOURCE + "/td/buf/Buf.td"]
OPTIONS = [[], ["--no-aliases", "--bytes"], ["--no-labels"], ["--addresses", "--address=0x7f00"]]


def tdgen(command, arguments, given):
    done = subprocess.run([os.environ["TDGEN"], command, *arguments], input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def check(machine, code, options):
    text = tdgen("disasm", [*machine, "--raw", *options], code)
    assert tdgen("asm", machine, text) == code, (machine, options, code.hex())
    return text


def noise(dice, count):
    return bytes(dice.randrange(256) for _ in range(count))


def duo_branches(dice):
    """Long branches that lie close to the reach of short ones."""
    short = lambda: (0x2000 | dice.randrange(32)).to_bytes(2, "big")
    long = lambda: (0xA0000000 | dice.randrange(-24, 24) & 0xFFF).to_bytes(4, "big")
    return b"".join(dice.choice([short, long, long, lambda: b"\1\0"])() for _ in range(1000))


def tiny8_branches(dice):
    code = b""
    while len(code) < 3000:
        distance = dice.randrange(-200, 200) & 0xFFFF
        code += dice.choice([b"\x18" + distance.to_bytes(2, "little"), b"\x10" + noise(dice, 1), b"\0"])
    return code


def buf_words(dice):
    return b"".join(noise(dice, 2) + bytes([dice.randrange(128), 0xE0]) + noise(dice, 4) for _ in range(500))


for seed, options in enumerate(OPTIONS * 2):
    dice = random.Random(seed)
    for machine in TINY8, DUO, DUO + ["--endian=little"]:
        check(machine, noise(dice, 2000 + seed), options)
    for machine, code in (DUO, duo_branches(dice)), (TINY8, tiny8_branches(dice)):
        text = check(machine, code, options)
        assert options or text.count(b":\n") > 100, "branches have labels"
    assert check(BUF, buf_words(dice), options).count(b"    buffer_") > 20, "instructions come back as text"
