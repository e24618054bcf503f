"""A program as tokens and brackets: enough structure to mutate it and to cut it down."""

from __future__ import annotations

import re
from collections.abc import Iterator

Tokens = list[str]
Span = tuple[int, int]

# Each token keeps the white space before it, so that joining them gives the text back.
TOKEN = re.compile(r'\s*(?:"(?:\\.|[^"\\\n])*"|\[\{.*?\}\]|[!$]?\w+|\.\.\.|\S)', re.DOTALL)
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


def tokenize(program: str) -> Tokens:
    return TOKEN.findall(program)


def join(tokens: Tokens) -> str:
    return "".join(tokens).strip() + "\n"


def groups(tokens: Tokens) -> Iterator[Span]:
    """The positions of each pair of matching brackets, inner pairs first."""
    opened: list[int] = []
    for position, token in enumerate(tokens):
        if token.strip() in CLOSERS:
            opened.append(position)
        elif opened and token.strip() == CLOSERS[tokens[opened[-1]].strip()]:
            yield opened.pop(), position


def items(tokens: Tokens, group: Span) -> list[Span]:
    """The half-open spans between the commas, colons and semicolons directly inside a group."""
    ends = dict(groups(tokens))
    spans = []
    start = position = group[0] + 1
    while position < group[1]:
        if tokens[position].strip() in (",", ":", ";"):
            spans.append((start, position))
            start = position + 1
        position = ends.get(position, position) + 1
    return [span for span in [*spans, (start, group[1])] if span[0] < span[1]]


def with_head(tokens: Tokens, group: Span) -> Span:
    """A group as a half-open span, widened over the `!operator<type>` or the name before it."""
    start = group[0]
    if tokens[start].strip() == "(" and start and tokens[start - 1] == ">":
        start = next((low for low, high in groups(tokens) if high == start - 1), start)
    if start and re.fullmatch(r"!?\w+", tokens[start - 1].strip()) and tokens[start] in CLOSERS:
        start -= 1
    return start, group[1] + 1


def splice(tokens: Tokens, span: Span, replacement: Tokens) -> Tokens:
    return tokens[:span[0]] + replacement + tokens[span[1]:]
