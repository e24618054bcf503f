"""Cuts a program down for as long as it stays interesting."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from programs import text

SIMPLE_VALUES = ("1", '"a"', "ops", "(ops)")

Cuts = Callable[[str], list[str]]


def without_lines(program: str) -> list[str]:
    """Drops a line or a whole block, or keeps a block's body alone. Later lines go first."""
    lines = program.splitlines(keepends=True)
    opened = []
    cuts = []
    for number, line in enumerate(lines):
        if line.rstrip().endswith("{"):
            opened.append(number)
        elif line.strip() == "}" and opened:
            first = opened.pop()
            cuts.append(lines[:first] + lines[first + 1:number] + lines[number + 1:])
            cuts.append(lines[:first] + lines[number + 1:])
        else:
            cuts.append(lines[:number] + lines[number + 1:])
    return ["".join(cut) for cut in reversed(cuts)]


def smaller_groups(tokens: text.Tokens) -> Iterator[text.Tokens]:
    for group in reversed(list(text.groups(tokens))):
        if "\n" in tokens[group[1]]:
            continue
        whole = text.with_head(tokens, group)
        for value in SIMPLE_VALUES:
            yield text.splice(tokens, whole, [" " + value])
        yield text.splice(tokens, (group[0], group[1] + 1), [])
        for start, end in text.items(tokens, group):
            yield text.splice(tokens, whole, [" ", *tokens[start:end]])
            with_comma = (start - 1, end) if start - 1 > group[0] else (start, end + 1)
            yield text.splice(tokens, with_comma, [])


def with_smaller_values(program: str) -> list[str]:
    """Replaces a bracketed value by a part of it or by a literal, or drops one of its items."""
    return [text.join(tokens) for tokens in smaller_groups(text.tokenize(program))]


def without_tokens(program: str) -> list[str]:
    """Drops a parent, a pasted operand, a field access or a default."""
    tokens = text.tokenize(program)
    return [text.join(text.splice(tokens, (position, position + 2), []))
            for position, token in enumerate(tokens) if token.strip() in (",", ":", "#", ".", "=")]


def sweep(program: str, cuts: Cuts, is_interesting: Callable[[str], bool]) -> str:
    """Tries each cut once; after one that holds, it goes on from the same place in the new list."""
    candidates = cuts(program)
    position = 0
    while position < len(candidates):
        candidate = candidates[position]
        if len(candidate) < len(program) and is_interesting(candidate):
            program = candidate
            candidates = cuts(program)
        else:
            position += 1
    return program


def reduce(program: str, is_interesting: Callable[[str], bool]) -> str:
    while True:
        before = program
        for cuts in (without_lines, without_lines, with_smaller_values, without_tokens):
            program = sweep(program, cuts, is_interesting)
        if program == before:
            return program
