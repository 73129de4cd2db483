"""Changes to an input that mostly keep its syntax, so that they reach what lies behind it."""

import json
import re
from contextlib import suppress
from copy import deepcopy

import yaml

LONGEST = 2**16
_ODD_VALUES = [
    *(None, True, False, 0, -1, 7, 0.5, 1e308, float("inf"), float("nan"), 10**400),
    *("", " ", "7", "-1", "null", "user", "system", "all", "\ud800", "\0", "9" * 5000),
    *([], {}, [[]], [{}], [None], [7], [""], {"": None}, json.loads("[" * 150 + "]" * 150)),
]
_ODD_TEXT = [
    *"\n\t\r \"'\\{}[]():;,.-+*#&!|<>%$@?/_=09²½٣９十万点ßİ\u0301\u00a0\u2028\ufeff\U0001f600\0",
    *("\\ud800", "1e999", "9" * 400, "{99999999999}", "(?", "<think>", "</think>", "```", ": "),
    *(" million", " hundred", " and a half", " percent", " not ", " it ", " of May", "&a ", "*a"),
    "!%ed%a0%80 ",
]


def mutated(data, dice):
    text = data.decode(errors="surrogateescape")
    documents, as_lines = _documents(text)
    if documents and dice.random() < 0.8:
        with suppress(RecursionError, ValueError):
            for _ in range(dice.choice((1, 1, 2, 4))):
                _change(documents, dice)
            text = "\n".join(map(json.dumps, documents)) + "\n" * as_lines
    else:
        text = _retyped(text, dice)
    return text.encode(errors="replace")[:LONGEST]


def _documents(text):
    with suppress(ValueError, RecursionError):
        return [json.loads(text)], False
    with suppress(ValueError, RecursionError):
        return [json.loads(line) for line in text.splitlines()], True
    if re.match(r"(#.*\n)*\w+:\s", text) and "*" not in text and text.count("[") < 200:
        with suppress(yaml.YAMLError, ValueError, RecursionError):
            return [yaml.load(text, yaml.CBaseLoader)], False
    return None, False


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def _change(documents, dice):
    if not (places := list(_places(documents))):
        return
    (holder, key), (other, other_key) = dice.choice(places), dice.choice(places)
    value, roll = holder[key], dice.random()
    if isinstance(value, str) and roll < 0.4:
        holder[key] = mutated(value.encode(errors="replace"), dice).decode(errors="replace")
    elif (roll := dice.random()) < 0.45:
        holder[key] = deepcopy(dice.choice(_ODD_VALUES))
    elif roll < 0.6:
        del holder[key]
    elif roll < 0.75:  # what stands under the same key elsewhere makes repeats and cycles
        other, other_key = dice.choice([p for p in places if p[1] in (key, other_key)])
        holder[key] = deepcopy(other[other_key])
    elif roll < 0.85:
        holder[key] = dice.choice(([value], {str(other_key): value}, json.dumps(value)))
    elif isinstance(holder, list):
        holder.insert(dice.randrange(len(holder)), deepcopy(value))
    else:
        holder[dice.choice((str(other_key), _retyped(key, dice)))] = deepcopy(value)


def _retyped(text, dice):
    for _ in range(dice.choice((1, 1, 2, 5))):
        start = dice.randint(0, len(text))
        end = start + dice.choice((0, 1, 1, 2, 5, 20, 200))
        piece = dice.choice((text[start:end], *dice.sample(_ODD_TEXT, 2)))
        times = dice.choices((0, 1, 2, 30, LONGEST // 3 // (len(piece) + 1)), (20, 60, 10, 8, 1))[0]
        rest = text[end:] if dice.random() < 0.95 else ""
        text = (text[:start] + piece * times + rest)[:LONGEST]
    return text
