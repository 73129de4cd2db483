"""Prompts that are too long for their model."""

import re

from whoknows.models.base import Message
from whoknows.models.pictures import picture_tokens


def shorten(messages: tuple[Message, ...], dropped: int) -> tuple[Message, ...] | None:
    """`messages` without their next oldest exchanges, or None if none may go.

    `dropped` messages are gone already. The steps grow, so that few attempts are needed, and are
    mostly the same from turn to turn, so that the server's prefix cache still hits.
    """
    places = [at for at, message in enumerate(messages) if message.droppable]
    if not places:
        return None
    step = max(1, min(dropped // 2, len(places) // 4))
    # An even number of turns goes, so that the roles on both sides of the gap still alternate.
    first = messages[places[0]].role
    roles = [messages[at].role for at in places]
    while step < len(places) and not (roles[step] == first != roles[step - 1]):
        if len(set(roles)) == 1:
            break
        step += 1
    gone = set(places[:step])
    return tuple(message for at, message in enumerate(messages) if at not in gone)


def estimate_tokens(text: str) -> int:
    return -(-len(text.encode("utf-8", "replace")) // 4)


def estimate_pictures(messages: tuple[Message, ...]) -> int:
    return sum(picture_tokens(picture) for message in messages for picture in message.images)


def estimate_prompt(messages: tuple[Message, ...]) -> int:
    return sum(estimate_tokens(m.content) for m in messages) + estimate_pictures(messages)


def looks_truncated(messages: tuple[Message, ...], input_tokens: int) -> bool:
    """Whether the server read fewer tokens than a long prompt has words."""
    if sum(len(message.content) for message in messages) < max(4000, 5 * input_tokens):
        return False
    words = sum(len(re.findall(r"\w+", message.content)) for message in messages)
    return input_tokens < 0.95 * words
