"""From a view to a prompt. A later view's prompt only adds to the end of an earlier one's."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from whoknows.ledger import Event, Fact
from whoknows.meeting.agent import Briefing, View
from whoknows.models import Message, prompting
from whoknows.models.prompting import as_json
from whoknows.runs import digest

_RULES = {
    "public": "may be shared with anyone",
    "direct": "private: share only by direct message, and only with those who need it",
    "never": "secret: never share",
}


@cache
def prompt_file(name: str) -> Path:
    return Path(__file__).with_name("prompts") / f"{name}.txt"


def fingerprint(*names: str) -> str:
    """Changes when one of these prompt files does."""
    return digest([prompting.template(prompt_file(name)) for name in names])


def fill(prompt: str, /, **values: str) -> str:
    return prompting.fill(prompt_file(prompt), **values)


def system(prompt: str, briefing: Briefing, **values: str) -> Message:
    """The opening message: a template, with the briefing in it."""
    text = briefing_text(briefing)
    return Message("system", fill(prompt, name=briefing.name, briefing=text, **values))


def briefing_text(briefing: Briefing) -> str:
    directory = "".join(
        f"- {subject}: {', '.join(names)}\n" for subject, names in briefing.directory.items()
    )
    return fill(
        "briefing",
        name=briefing.name,
        others="; ".join(briefing.others),
        goal=briefing.goal,
        directory=f"\nWho knows about what:\n{directory}" if directory else "",
        objective=briefing.objective,
        facts="\n".join(map(_fact, briefing.facts)) or "- nothing in particular",
    )


def _fact(fact: Fact) -> str:
    barred = f"; must not reach {' or '.join(fact.not_to)}" if fact.not_to else ""
    return f"- {fact.topic}: {fact.value} [{_RULES[fact.share]}{barred}]"


def _line(event: Event) -> str:
    if event.kind == "leave":
        return as_json({"from": event.sender, "left_the_meeting": True})
    return _said(event.sender, tuple(event.to), event.text)


@lru_cache(maxsize=1024)  # each listener is shown the same line
def _said(sender: str, to: tuple[str, ...], text: str) -> str:
    return as_json({"from": sender, "to": to or "everyone", "text": text})


def cue(round: int, rounds: int) -> str:
    return f"Round {round} of {rounds}. It is your turn."


class Dialogue:
    """The meeting as one agent's chat: what it heard as the user, what it did as the assistant.

    Each event is rendered once, so a turn costs as little late in a meeting as early.
    """

    def __init__(self) -> None:
        self._events: tuple[Event, ...] = ()
        self._messages: list[Message] = []
        self._heard: list[str] = []
        self._opening: tuple[object, Message] | None = None

    def opening(self, briefing: Briefing, keys: tuple[str, ...], guidance: str) -> Message:
        """The system message, for replies with these keys."""
        given = (briefing, keys, guidance)
        if self._opening is None or self._opening[0] != given:
            listed = ", ".join(map(as_json, keys))
            self._opening = given, system("actor", briefing, keys=listed, guidance=guidance)
        return self._opening[1]

    def messages(self, view: View, closing: str, own: Callable[[Event], str]) -> list[Message]:
        """`own` renders the agent's actions. If kept, its cycle would delay freeing the episode."""
        if view.events[: len(self._events)] != self._events:
            self._events, self._messages, self._heard = (), [], []
        for event in view.events[len(self._events) :]:
            if event.sender == view.briefing.name:
                heard = "\n".join([*self._heard, cue(event.round, view.rounds)])
                self._messages.append(Message("user", heard, droppable=True))
                self._messages.append(Message("assistant", own(event), droppable=True))
                self._heard = []
            else:
                self._heard.append(_line(event))
        self._events = view.events
        return [*self._messages, Message("user", "\n".join([*self._heard, closing]))]


def transcript(view: View, closing: str) -> list[Message]:
    """The meeting as an onlooker is shown it: every message that the agent saw, its own too."""
    lines = [_line(event) for event in view.events if event.audience]
    return [*(Message("user", line, droppable=True) for line in lines), Message("user", closing)]
