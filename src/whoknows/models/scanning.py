"""Finding JSON objects and reasoning in free text, in one pass."""

import re
from collections.abc import Iterator

STRING = r'"(?:[^"\\]++|\\.)*+"'
# One run of JSON up to a brace. It stops early at anything that JSON cannot hold.
_RUN = re.compile(rf"(?:{STRING}|[\s\d,:\[\].eE+-]++|true|false|null)*+", re.DOTALL)
_UNENDED = re.compile(r'(?:"(?:[^"\\]++|\\.)*+\\?|[a-z]{0,4})\Z', re.DOTALL)
_OPENING = re.compile(r"""\{\s*+(?:["']|//|\w++\s*+:)""")
_BRACE = re.compile(r"[{}]")
_SURROGATE = re.compile("[\ud800-\udfff]")

_NAMES = "think|thinking|thought|reasoning"
_CLOSE = rf"</(?:{_NAMES})>|\[/THINK\]|<\|channel\|>final[^{{]{{0,40}}?<\|message\|>"
_OPEN = rf"<(?:{_NAMES})>|\[THINK\]|<\|channel\|>analysis"
_CLOSING_TAG = re.compile(_CLOSE, re.IGNORECASE)
_TAG = re.compile(f"{_OPEN}|{_CLOSE}", re.IGNORECASE)
_LANDMARK = re.compile(rf'(?P<open>{_OPEN})|(?P<close>{_CLOSE})|\{{\s*+"', re.IGNORECASE)


def well_formed(text: str) -> str:
    """`text` with U+FFFD for each lone surrogate, which could be neither stored nor printed."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def without_reasoning(text: str) -> str:
    """`text` without its reasoning. A tag inside a JSON object's string is only text."""
    if ("<" not in text and "[" not in text) or not _TAG.search(text):
        return text
    kept: list[str] = []
    start = at = scanned = 0
    while mark := _LANDMARK.search(text, at):
        at = mark.end()
        if mark["close"]:  # the chat template opened the block, so all before is reasoning
            kept, start = [], at
        elif mark["open"]:
            kept.append(text[start : mark.start()])
            closing = _CLOSING_TAG.search(text, at)
            start = at = closing.end() if closing else len(text)
        elif mark.start() >= scanned:
            scanned, depth = _object_end(text, mark.start())
            if depth == 0 or _UNENDED.match(text, scanned):
                at = scanned if depth == 0 else len(text)
    return ("".join(kept) + text[start:]).strip() if start else text


def outer_objects(text: str) -> Iterator[str]:
    """Each outermost stretch that opens like an object, whether or not it proves to be one."""
    at = 0
    while opening := _OPENING.search(text, at):
        at, depth = _object_end(text, opening.start())
        while depth:  # broken: pass over the rest, so that nothing inside is taken for the whole
            brace = _BRACE.search(text, at)
            if brace is None:
                at = len(text)
                break
            at, depth = brace.end(), depth + (1 if brace[0] == "{" else -1)
        yield text[opening.start() : at]


def _object_end(text: str, at: int) -> tuple[int, int]:
    """Where the JSON that opens at `at` ends, and how many of its braces are open there."""
    depth = 0
    while (char := text[at : at + 1]) in ("{", "}"):
        depth += 1 if char == "{" else -1
        if depth == 0:
            return at + 1, 0
        run = _RUN.match(text, at + 1)
        at = run.end() if run else at + 1
    return at, depth
