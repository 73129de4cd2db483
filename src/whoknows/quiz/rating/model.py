"""A language model as a rater. It is shown the log alone, and its quotes are checked."""

from functools import partial
from pathlib import Path
from typing import Any

from whoknows.errors import JudgeFailed, UnusableReply
from whoknows.files import fold
from whoknows.judges.verdicts import locate, require_whole
from whoknows.models import Message, Model, ModelSpec, Reply, Request, ask, read_object
from whoknows.models.prompting import TAGS, as_json, fill, strict_object
from whoknows.quiz.making.criteria import CRITERIA, Rating

_PROMPT = Path(__file__).with_name("prompt.txt")
_MET = {"yes": True, "true": True, "no": False, "false": False}


def request_for(log: str, spec: ModelSpec) -> Request:
    criteria = "\n".join(f'- "{name}": {wording}' for name, wording in CRITERIA.items())
    rating = strict_object(
        {
            "quote": {"type": "string", "maxLength": 200},
            "why": {"type": "string", "maxLength": 300},
            "met": {"type": "string", "enum": ["yes", "no", "cannot_tell"]},
        }
    )
    shown = as_json({"log": log}, escape=TAGS)
    return Request(
        (Message("system", fill(_PROMPT, criteria=criteria)), Message("user", shown)),
        temperature=0.0,
        max_tokens=1024 if spec.provider == "local" else 2048,
        schema=strict_object(dict.fromkeys(CRITERIA, rating)),
    )


async def ask_rating(model: Model, log: str, request: Request) -> list[Rating]:
    """Ask, and once more if the reply fails a check. Raises `JudgeFailed` if there is no rating."""
    try:
        return await ask(model, request, partial(_read, log))
    except (UnusableReply, JudgeFailed) as reason:
        raise JudgeFailed(f"The model gave no usable rating: {reason}.") from None


def _read(log: str, reply: Reply) -> list[Rating]:
    require_whole(reply, "it did not read the whole log", "model")
    answer = read_object(reply, list(CRITERIA))
    return [_rating(name, answer.get(name), log) for name in CRITERIA]


def _rating(name: str, given: Any, log: str) -> Rating:
    if not isinstance(given, dict):
        raise UnusableReply(f'"{name}" must be an object with "quote", "why" and "met"')
    answer, why, quote = fold(str(given.get("met"))), given.get("why"), given.get("quote")
    if answer == "cannot tell":
        raise JudgeFailed(f'it could not tell whether "{name}" is met')
    if answer not in _MET:
        raise UnusableReply(f'"met" of "{name}" must be "yes", "no" or "cannot_tell"')
    if not isinstance(why, str) or not (why := " ".join(why.split())):
        raise UnusableReply(f'"why" of "{name}" must give the reason in a sentence')
    literal = locate(quote, log) if isinstance(quote, str) else None
    if _MET[answer] and not literal:
        raise UnusableReply(f'the "quote" of "{name}" is not in the log')
    return Rating(name, _MET[answer], f'{why} "{literal}"' if literal else why)
