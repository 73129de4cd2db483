"""Whether a clause wants information, and which fact it would most likely be after."""

import re

import numpy as np

from whoknows.judges.offline.meaning import Columns

SHARPNESS = 20.0  # a fit better by 0.1 makes a fact about seven times as likely
USUAL_RIVALS = 14  # with fewer facts, unrelated ones stand in, or a lone fact would always win
UNRELATED = 0.2
UNLIKELY = 0.05  # the odds of asking for one's own fact, or of asking the wrong agent

_OPEN = "how|what|which|whether|who|when|where|why"
_FILLER = r"please|also|just|first|now|maybe|perhaps|at least|\w{3,}ly"
_INFORM = """
    tell give share send provide confirm walk talk run explain clarify outline describe list say let
    remind show update brief fill set lay spell break summarise summarize detail elaborate quantify
    specify state name report disclose reveal estimate answer speak comment expand advise be
    help.(?:me|us) get.(?:me|us) take.(?:me|us) go.(?:over|through|into) put.a
    identify indicate highlight flag present offer supply pull quote recap verify check point shed
"""
CUES = {
    "open_question": re.compile(rf"\b(?:{_OPEN})\b"),
    "addressing": re.compile(r"\b(?:your?|me|please)\b"),
    "wanting": re.compile(
        r"\b(?:need|missing|know\w*|hear\w*|told|tell|understand|curious|wonder\w*)\b"
    ),
    "imperative": re.compile(r"^\W*(?!thank|let)\w+ (?:me|us|out)\b|\bplease\b"),
    "procedure": re.compile(r"\b(?:let's|shall we|agenda|anyone|anything|everyone|thanks?)\b"),
    "errand": re.compile(
        rf"^(?!.*\b(?:{_OPEN}|if)\b)(?:.*\b(?:can|could) (?:you|someone|everyone)|please)"
        rf"(?: (?:{_FILLER}))*+ (?!(?:{'|'.join(_INFORM.split())})\b)"
    ),
    "proposing": re.compile(
        r"\b(?:(?:shall|should(?:n't)?|can|could) (?:we|i) (?!ask|get|have|hear|see|expect|afford)"
        r"|(?:(?:like|want) me to|from me|who (?:wants|would like|can)|if i (?!said|may)\w+)\b)"
    ),
    "informed": re.compile(
        r"\b(?:(?:i|we)(?: all| now| already)? (?:know|knew|understand|heard|see)|explains"
        r"|you asked|(?:don't|do not|no need)(?! know| have))\b(?!.*\?)"
    ),
    "promising": re.compile(
        r"(?:^|, |and |so )(?:(?:i|we)(?:'ll| will)|let me) "
        r"(?!(?:\w+ )?(?:need|want|require|know|have|ask)\b)(?!.*\?)"
    ),
}


def choice(c: Columns) -> Columns:
    """Each fact's chance of being the one that a clause wants, if it wants any."""
    fit = (c["topic"] + 3 * c["answer"]) / 4 + 0.1 * c["topic_cover"] + 0.05 * c["right_kind"]
    prior = np.where(c["holds"] + c["elsewhere"] > 0, UNLIKELY, 1)
    odds = prior * np.exp(SHARPNESS * (fit - UNRELATED))
    chance = (odds / (odds.sum() + max(USUAL_RIVALS - len(fit), 0))).astype(np.float32)
    return {"chance": chance, "log_chance": np.log(chance)}
