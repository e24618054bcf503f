"""Turns a well-typed program into a near miss: most are ill-formed, in one place."""

from __future__ import annotations

import random
import re

from . import text
from .text import Span, Tokens

ODD_VALUES = ("?", "0", "1", "-1", "2", "64", "true", "0b1", "0b10", '""', '"a"', "[{c}]", "[]",
              "[]<int>", "[1]", '["a"]', "[?]", "[[]]", "[1, 0b1]", "{}", "{1, ?}", "ops", "(ops)",
              "(plus 1:$a)", "(? 1)", "Op<>", "NAME", "unknown")
SUFFIXES = ("{0}", "{1-0}", "{64}", "[0]", "[0,]", "[2...1]", ".ret", " #", " # 1", ' # "s"',
            " # [1]", " # ops")
TYPES = ("bit", "int", "string", "code", "dag", "bits<1>", "bits<4>", "list<int>", "Op")


def kind_of(token: str) -> str:
    """Tokens of one kind can replace each other without upsetting the grammar."""
    return re.sub(r'^(!|"|[A-Za-z](?=\d)).*|^\d.*', r"\1", token.strip())


def value_spans(tokens: Tokens) -> list[Span]:
    """Where values stand: as operands, elements and arguments, and after `=`."""
    spans = []
    for group in text.groups(tokens):
        for start, end in text.items(tokens, group):
            equals = [p for p in range(start, min(end, start + 9)) if tokens[p].strip() == "="]
            if equals:
                spans.append((equals[0] + 1, end))
            elif tokens[group[0]].strip() in "([":
                spans.append((start, end))
    return spans


def change_value(tokens: Tokens, rng: random.Random) -> Tokens:
    spans = value_spans(tokens)
    if not spans:
        return tokens
    span = rng.choice(spans)
    old = tokens[slice(*span)]
    other = tokens[slice(*rng.choice(spans))]
    odd = [" " + rng.choice(ODD_VALUES)]
    cast = [f" !cast<{rng.choice(TYPES)}>(", *old, ")"]
    return text.splice(tokens, span, rng.choice((odd, odd, odd, other, cast,
                                                 [*old, rng.choice(SUFFIXES)])))


def change_token(tokens: Tokens, rng: random.Random) -> Tokens:
    position = rng.choice([p for p, token in enumerate(tokens) if re.search(r"\w", token)])
    old = tokens[position].strip()
    alike = TYPES if old in TYPES else [t for t in tokens if kind_of(t) == kind_of(old)]
    return text.splice(tokens, (position, position + 1), [" " + rng.choice(alike).strip()])


def break_syntax(tokens: Tokens, rng: random.Random) -> Tokens:
    position = rng.randrange(len(tokens))
    new = [" " + rng.choice(tokens).strip() + " "] if rng.random() < 0.6 else [" "]
    return text.splice(tokens, (position, position + rng.randrange(2)), new)


def move_line(tokens: Tokens, rng: random.Random) -> Tokens:
    lines = text.join(tokens).splitlines()
    position = rng.choice([p for p, line in enumerate(lines) if line.endswith(";")])
    line = lines[position] if rng.random() < 0.5 else lines.pop(position)
    lines.insert(rng.randint(0, len(lines)), line)
    return text.tokenize("\n".join(lines))


def mutate(program: str, seed: int) -> str:
    rng = random.Random(f"mutate {seed}")
    change = rng.choices((change_value, change_token, break_syntax, move_line), (6, 3, 1, 1))[0]
    return text.join(change(text.tokenize(program), rng))
