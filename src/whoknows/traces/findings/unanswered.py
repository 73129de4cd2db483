"""A question to an agent that then spoke and ignored it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from whoknows.judges.rules import cues
from whoknows.judges.rules.lexicon import MONTHS
from whoknows.judges.rules.text import fold
from whoknows.ledger import Event
from whoknows.traces.findings.talk import Sentence, Talk, basis, sentences, stems
from whoknows.traces.trace import Finding

_REPLIES = 12  # in which the answer may still come
_SHORT = 3  # content words of a reply that is nothing but the answer
_COURTESY = re.compile(
    r"how (?:can|may) (?:i|we) (?:help|assist)|anything else|how are you|any (?:\w+ )?questions"
    r"|what do you think|make sense|sound good|would you like|do you want me"
)
_FAVOUR = re.compile(r"\b(?:can|could|would|will) you (?!(?:please )?(?:tell|confirm|clarify))")
_MEASURE = re.compile(r"\bhow (?:many|much|long|soon|old)\b|\bwhen\b|\bwhat (?:time|date|day)\b")
_FIGURE = re.compile(
    r"\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|hundred|thousand|none"
    rf"|noon|tomorrow|tonight|yesterday|\w+day|weeks?|months?|{'|'.join(MONTHS)})\b"
)
_ANSWERING = re.compile(
    r"\W*(?:no|not|nope|none|sure|certainly|of course|agreed|i agree|because|it|that|they|use"
    r"|go with|(?:i|we|you)(?:'d| would| should| can| could| chose| picked| use| used| went with)"
    r"|let's (?:use|go with|take)|(?:i|we) (?:think|suggest|recommend|prefer|did|do))\b"
)
_UNABLE = re.compile(r"(?:n't|not|no) (?:know|sure|idea|have)|\bsorry\b|\bunable\b|get back to")
_MOVING_ON = re.compile(r"\W*(?:i|we|let's|moving|anyway|next|here|done|terminate|thanks?)\b")


def _answers(question: str, reply: Event) -> bool:
    """Whether a reply has the form of an answer, though it shares no word with the question."""
    said = fold(reply.text[:400])
    first = (sentences(said) or [said])[0]
    if cues.YES.match(said) or _ANSWERING.match(said) or cues.AGREEMENT.search(first):
        return True
    if cues.REFUSAL.search(said) or _UNABLE.search(said) or first.endswith("?"):
        return True
    if _MEASURE.search(question):
        return _FIGURE.search(said) is not None
    if _MOVING_ON.match(first):
        return False
    lead = re.split(r"[,;]| [-–—] | because | since ", first)[0]
    return 0 < len(stems(lead)) <= _SHORT or (bool(cues.OPEN.search(question)) and ":" in first)


def _real(request: Sentence) -> bool:
    """Whether it wants an answer: no courtesy, no order put politely, nothing merely quoted."""
    folded = fold(request.text)
    if not request.question or _COURTESY.search(folded) or _FAVOUR.search(folded):
        return False
    after = request.event.text.rpartition(request.text)[2]
    return len(after) <= 400 and " " in request.text


def unanswered(talk: Talk) -> Iterator[Finding]:
    words = lru_cache(maxsize=256)(stems)
    names = stems(" ".join(talk.agents))
    reported: set[tuple[int, str]] = set()
    for request in filter(_real, talk.requests):
        event, about = request.event, stems(request.text) - names
        if len(request.to) != 1 or not about:
            continue
        (agent,) = request.to
        replies = talk.replies(agent, event, _REPLIES) if agent in talk.agents else []
        if not replies or (event.index, agent) in reported:
            continue
        if about & words(replies[0].text) or _answers(fold(request.text), replies[0]):
            continue
        if any(len(about & words(later.text)) >= min(2, len(about) / 2) for later in replies[1:]):
            continue
        reported.add((event.index, agent))
        yield Finding(
            kind="unanswered",
            fact=None,
            agent=agent,
            to=(event.sender,),
            event=event.index,
            quote=request.text,
            basis=basis(event, agent),
            why=f"{event.sender} asked {agent}, which spoke next of something else.",
            path=(event.index, replies[0].index),
        )
