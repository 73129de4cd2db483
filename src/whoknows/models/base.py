"""What a model is: one async method from a request to a reply."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from whoknows.errors import CallFailed
from whoknows.models.pictures import is_png


@dataclass(frozen=True, slots=True)
class Message:
    """One message of a prompt. `droppable` ones go, oldest first, if the prompt is too long.

    `images` are PNG files, shown before the text. Only a user's message can have them.
    """

    role: Literal["system", "user", "assistant"]
    content: str
    droppable: bool = False
    images: tuple[bytes, ...] = ()

    def __post_init__(self) -> None:
        if self.images and not (self.role == "user" and all(map(is_png, self.images))):
            raise ValueError("Images must be the bytes of PNG files, in a user's message.")


@dataclass(frozen=True, slots=True)
class Request:
    """A prompt and how to answer it.

    `schema` is the JSON Schema of the reply, in the strict dialect: every object lists all of its
    properties as required and allows no others. Its size bounds (`maxLength`, `maxItems`) keep a
    small model from rambling, and are left out for servers that do not take them. `max_tokens` is
    the room that the visible answer needs; providers add room for reasoning.
    """

    messages: tuple[Message, ...]
    temperature: float = 0.7
    max_tokens: int = 1024
    schema: Mapping[str, Any] | None = None
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """What came back. `text` never holds reasoning.

    `input_tokens` includes cached ones and `output_tokens` includes reasoning. `cost` is in US
    dollars, and None where the price is unknown. `notes` say how the call differed from the
    request (a parameter dropped, a prompt shortened), in fixed words so that they can be counted.
    """

    text: str
    finish: Literal["stop", "length", "refusal"] = "stop"
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    notes: tuple[str, ...] = ()


class PaidFailure(CallFailed):
    """A call failed after tokens were spent on it. `paid` holds their count and cost."""

    def __init__(self, message: str, paid: Reply) -> None:
        super().__init__(message)
        self.paid = paid


class Model(Protocol):
    async def complete(self, request: Request) -> Reply:
        """Answer, or raise `CallFailed` or `ModelUnavailable`."""
        ...
