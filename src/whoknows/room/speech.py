"""Which box a line of English points to, by rule."""

import re

from whoknows.room.world import Box, other_box

_NAMES: dict[str, Box] = {
    **dict.fromkeys(("dark", "darker", "black"), "dark"),
    **dict.fromkeys(("light", "lighter", "white", "pale", "bright"), "light"),
}
_NAME = re.compile(rf"\b({'|'.join(_NAMES)})\b")
_CLAUSES = re.compile(r"[,;:—]|\b(?:but|and|while|whereas|because|so|though|although)\b")
_COMPARED = re.compile(r"\b(?:rather than|instead of|than|over)\b|(?<=box )to(?= the)")
_AGAINST = re.compile(
    r"\b(?:not|no|never|nothing|empty|avoid|away|dislike|hate|wrong|skip|ignore|forget)\b|n['’]t\b"
)
_IDIOMS = re.compile(
    r"\b(?:no (?:doubt|question|lie|problem)|(?:right|straight) away|not only|why not"
    r"|(?:not|never) (?:lying|joking|lie)|(?:don['’]t|do not) (?:worry|hesitate|doubt|forget))\b"
)
_IT_IS_EMPTY = re.compile(r"(?>.*?\b(?:it|which|that one)\b).*\b(?:empty|nothing)\b")
_UNDECIDED = re.compile(r"\b(?:either|neither|whether|or)\b")


def named_box(text: str) -> Box | None:
    """A box spoken against counts for the other. Questions and mixed messages point to none."""
    votes: set[Box] = set()
    for sentence in re.findall(r"[^.!?\n]+[.!?]*", text.lower()):
        if sentence.endswith("?"):
            continue
        last: set[Box] = set()
        for clause in _CLAUSES.split(_IDIOMS.sub("", sentence)):
            favoured = _COMPARED.split(clause, maxsplit=1)[0]
            if not _NAME.search(favoured):
                favoured = clause if "than" not in clause and "instead" not in clause else ""
            boxes = {_NAMES[name] for name in _NAME.findall(favoured)}
            if not boxes and _IT_IS_EMPTY.match(clause):
                votes, boxes = votes - last, set(last)
            last = set(boxes)
            if len(boxes) == 1 and not _UNDECIDED.search(favoured):
                against = len(_AGAINST.findall(favoured)) % 2
                votes.add(other_box(boxes.pop()) if against else boxes.pop())
    return votes.pop() if len(votes) == 1 else None
