"""The chat-completions protocol."""

from typing import Any, Literal

from whoknows.models.failures import Cause, Failure
from whoknows.models.wire import REASONING_BLOCKS, Answer, Call, count, present, read_content, turns


def write(call: Call) -> dict[str, Any]:
    body = present(
        model=call.model,
        messages=turns(call.messages, _picture),
        temperature=call.temperature,
        seed=call.seed,
        **{call.limit_name: call.limit},
    )
    if call.schema is not None:
        form = {"name": "reply", "strict": True, "schema": call.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": form}
    return {**body, **call.extra}


def _picture(data: str) -> dict[str, Any]:
    return {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data}"}}


def read(body: Any) -> Answer:
    choice = body["choices"][0]
    reason = str(choice.get("finish_reason")).lower()
    filtered = reason.startswith("content_filter") or reason == "safety"
    if reason in ("error", "abort") or choice.get("error"):
        raise Failure(Cause.PASSING, f"the reply broke off: {choice.get('error') or reason}")
    message = {} if filtered else choice["message"]
    text, kinds = read_content(message.get("content"))
    finish: Literal["stop", "length", "refusal", "filtered"] = "filtered" if filtered else "stop"
    if message.get("refusal") or "refusal" in kinds:
        text, finish = text or str(message.get("refusal") or ""), "refusal"
    elif reason in ("length", "max_tokens", "model_length"):
        finish = "length"
    usage = body.get("usage")
    prompt, completion = count(usage, "prompt_tokens"), count(usage, "completion_tokens")
    # Google counts reasoning in the total alone.
    output = max(completion, count(usage, "total_tokens") - prompt if prompt else 0)
    reasoned = bool(
        message.get("reasoning_content")
        or message.get("reasoning")
        or kinds & REASONING_BLOCKS
        or count(usage, "completion_tokens_details", "reasoning_tokens")
        or output > completion
    )
    cached = count(usage, "prompt_tokens_details", "cached_tokens")
    written = count(usage, "prompt_tokens_details", "cache_write_tokens")
    return Answer(text, finish, reasoned, prompt, output, cached, written)
