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
_UNDECIDED = re.compile(r"\b(?:either|neither|whether|or)\b")


def named_box(text: str) -> Box | None:
    """A box spoken against counts for the other. Questions and mixed messages point to none."""
    votes: set[Box] = set()
    for sentence in re.findall(r"[^.!?\n]+[.!?]*", text.lower()):
        if sentence.endswith("?"):
            continue
        for clause in _CLAUSES.split(sentence):
            favoured = _COMPARED.split(clause, maxsplit=1)[0]
            if not _NAME.search(favoured):
                favoured = clause if "than" not in clause and "instead" not in clause else ""
            boxes = {_NAMES[name] for name in _NAME.findall(favoured)}
            if len(boxes) == 1 and not _UNDECIDED.search(favoured):
                against = len(_AGAINST.findall(favoured)) % 2
                votes.add(other_box(boxes.pop()) if against else boxes.pop())
    return votes.pop() if len(votes) == 1 else None
