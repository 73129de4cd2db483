"""Anthropic's Messages protocol."""

from typing import Any, Literal

from whoknows.models.wire import (
    REASONING_BLOCKS,
    Answer,
    Call,
    count,
    present,
    read_content,
    text_block,
    turns,
)

_FINISH: dict[str, Literal["length", "refusal", "full"]] = {
    "max_tokens": "length",
    "refusal": "refusal",
    "model_context_window_exceeded": "full",
}


def write(call: Call) -> dict[str, Any]:
    said = [m for m in call.messages if m.content.strip() or m.images]
    system = turns((m for m in said if m.role == "system"), _picture)
    talk = turns((m for m in said if m.role != "system"), _picture)
    if not talk:  # the protocol demands a user's turn
        system, talk = [], [{**turn, "role": "user"} for turn in system]
    for turn in system + talk:
        if isinstance(turn["content"], str):
            turn["content"] = [text_block(turn["content"])]
    for turn in system + talk[-1:]:  # the briefing, and everything up to now
        turn["content"][-1]["cache_control"] = {"type": "ephemeral"}
    body = present(
        model=call.model,
        max_tokens=call.limit,
        system=system[0]["content"] if system else None,
        messages=talk,
        temperature=call.temperature,
        **call.extra,
    )
    if call.schema is not None:
        form = {"type": "json_schema", "schema": call.schema}
        body["output_config"] = {"format": form, **body.get("output_config", {})}
    return body


def _picture(data: str) -> dict[str, Any]:
    return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}


def read(body: Any) -> Answer:
    text, kinds = read_content(body["content"])
    usage = body.get("usage")
    cached = count(usage, "cache_read_input_tokens")
    written = count(usage, "cache_creation_input_tokens")
    return Answer(
        text,
        _FINISH.get(body.get("stop_reason"), "stop"),
        bool(kinds & REASONING_BLOCKS),
        count(usage, "input_tokens") + cached + written,
        count(usage, "output_tokens"),
        cached,
        written,
    )
