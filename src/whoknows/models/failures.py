"""Telling apart the ways in which a server says no."""

import json
import re
import time
from collections.abc import Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from typing import Any

from whoknows.models.pictures import refuses_pictures


class Cause(Enum):
    PASSING = auto()  # the same request may work later
    KEY = auto()
    UNAVAILABLE = auto()
    FILTER = auto()
    TOO_LONG = auto()
    PICTURES = auto()
    REQUEST = auto()  # something else in this request


class Failure(Exception):
    """One attempt gave no reply. `message` and `words` are the server's, not yet redacted."""

    def __init__(
        self,
        cause: Cause,
        message: str,
        words: str = "",
        wait: float | None = None,
        rate_limited: bool = False,
    ) -> None:
        super().__init__(cause.name)
        self.cause, self.message, self.words, self.wait = cause, message, words, wait
        self.rate_limited = rate_limited


_SPENT = re.compile(
    r"insufficient[_ ](quota|credits?|balance|funds)|credit balance|billing[_ ](hard|not|error)"
    r"|(specified|monthly) (api |workspace api )?usage limit|spend(ing)?[_ ](limit|cap)"
    r"|budget[_ ](has been )?exceeded"
)
_FILTER = re.compile(
    r"content[_ ]?(filter|policy|management policy)|responsibleai|moderation|prohibited_content"
    r"|was flagged"
)
_BAD_KEY = re.compile(
    r"(invalid|incorrect|missing|valid)[_ -](x-)?api[_ -]?key|authentication_error"
    r"|api[_ -]key[_ ](is )?(not valid|invalid|expired)"
)
_NO_MODEL = re.compile(
    r"model_not_found|deploymentnotfound|(unknown|invalid|no such)[_ ]model|not a valid model"
    r"|\bmodel\b\W+(\S+ )?(is |was )?(not found|does not exist)|not a chat model|decommissioned"
)
_TOO_LONG = re.compile(
    r"context[_ ](length|window|size|limit)|maximum (model|prompt) length|too many (input )?tokens"
    r"|(prompt|input|request)( is)?[_ ]too[_ ](long|large)|input token count|reduce the length"
    r"|input tokens exceed"
)


def read_failure(status: int, headers: Mapping[str, str], body: bytes, pictures: bool) -> Failure:
    """Judge an error response. Gateways also send these with status 200.

    `pictures` is whether the request had any.
    """
    text = body[:100_000].decode("utf-8", "replace")
    error = _error_in(text)
    message = str(error.get("message") or text or "no message")
    words = " ".join(str(error.get(k) or "") for k in ("code", "type", "param"))
    words = f"{words} {message[:2000]}".lower()
    if status == 200 and re.fullmatch(r"[45]\d\d", str(error.get("code"))):
        status = int(error["code"])
    wait = _wait(headers, text)
    if 300 <= status < 400:
        message = "the server redirects, which is never followed. Give its final address"
    cause = _cause(status, words, wait)
    if status == 429 and re.search(r'"quotaId":\s*"\w*PerDay', text):
        cause = Cause.UNAVAILABLE
    # llama.cpp and Ollama refuse pictures with 500, and OpenRouter with 404.
    plain = cause is Cause.REQUEST or (status in (404, 500) and cause is not Cause.TOO_LONG)
    if pictures and plain and not _NO_MODEL.search(words) and refuses_pictures(words):
        cause = Cause.PICTURES
    return Failure(cause, f"HTTP {status}: {message}", words, wait, rate_limited=status == 429)


def _cause(status: int, words: str, wait: float | None) -> Cause:
    if status == 402 or _SPENT.search(words):
        return Cause.UNAVAILABLE
    if status == 429:
        # Google words its limit per minute as a quota too, but says when to come back.
        spent = "exceeded your current quota" in words and wait is None
        return Cause.UNAVAILABLE if spent else Cause.PASSING
    if status == 500 and _TOO_LONG.search(words):  # as some self-hosted servers report it
        return Cause.TOO_LONG
    if status in (408, 409, 425) or status >= 500:
        return Cause.PASSING
    if _FILTER.search(words):
        return Cause.FILTER
    if status in (401, 403) or _BAD_KEY.search(words):
        return Cause.KEY
    if 300 <= status < 400 or status in (404, 405, 407, 410) or _NO_MODEL.search(words):
        return Cause.UNAVAILABLE
    if status == 413 or _TOO_LONG.search(words):
        return Cause.TOO_LONG
    return Cause.REQUEST if 400 <= status < 500 else Cause.PASSING


def _error_in(text: str) -> dict[str, Any]:
    """The error object, wherever this kind of server puts it."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    if isinstance(found, list) and found:
        found = found[0]
    if isinstance(found, dict):
        found = found.get("error") or found.get("detail") or found
    if isinstance(found, list):  # validation errors, which also echo the prompt: leave that out
        faults = [f"{f.get('loc')}: {f.get('msg')}" for f in found if isinstance(f, dict)]
        return {"message": "; ".join(faults)}
    if not isinstance(found, dict):
        return {"message": found}
    if isinstance(extra := found.get("metadata"), dict) and extra.get("raw"):  # OpenRouter
        return {**found, "message": f"{found.get('message')}: {extra['raw']}"}
    return found


def _wait(headers: Mapping[str, str], text: str) -> float | None:
    """The seconds that the server asks to be left alone for."""
    for name, unit in (("Retry-After-Ms", 0.001), ("Retry-After", 1.0)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "").strip()):
            return float(value) * unit
    try:
        date = parsedate_to_datetime(headers.get("Retry-After", ""))
        return max(0.0, date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time())
    except (ValueError, OverflowError):
        delay = re.search(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"', text)
        return float(delay[1]) if delay else None
