"""A model behind an HTTP server: one request, adapted until the server takes it."""

from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field, replace

from whoknows.errors import CallFailed, ModelUnavailable, WhoknowsError
from whoknows.models import chat, messages
from whoknows.models.base import Model, PaidFailure, Reply, Request
from whoknows.models.endpoint import Endpoint
from whoknows.models.failures import Cause, Failure
from whoknows.models.fitting import (
    estimate_pictures,
    estimate_prompt,
    estimate_tokens,
    looks_truncated,
    shorten,
)
from whoknows.models.pictures import takes_no_pictures
from whoknows.models.quirks import Quirk, adapt, asked_call, blame, limit_too_large, sets_limit
from whoknows.models.scanning import well_formed, without_reasoning
from whoknows.models.spec import ModelSpec
from whoknows.models.transport import Transport
from whoknows.models.wire import Answer, Call, count

REASONING_ROOM = 16_384
_LEAST_ROOM = 1024
_ASKS_FOR_REASONING = {"reasoning_effort", "reasoning", "thinking"}

SHORTENED = "prompt shortened: oldest messages dropped"
TRUNCATED = "prompt seems truncated by the server"
ESTIMATED = "token counts estimated"


@asynccontextmanager
async def open_served(
    spec: ModelSpec, endpoint: Endpoint, on_retry: Callable[[str], None] | None, context: int = 0
) -> AsyncIterator[Model]:
    """`context` is the model's size in tokens, where it is known."""
    async with aclosing(Transport(spec, endpoint, on_retry)) as transport:
        yield Served(spec, endpoint, transport, context)


@dataclass(slots=True)
class _Tries:
    """What one request has been through. Its quirks are trusted only once a reply proves them."""

    call: Call
    most_room: int
    quirks: set[Quirk] = field(default_factory=set)
    guesses: set[Quirk] = field(default_factory=set)
    dropped: int = 0
    paid: list[Answer] = field(default_factory=list)
    estimated: bool = False

    def shorten(self) -> bool:
        shorter = shorten(self.call.messages, self.dropped)
        if shorter is not None:
            self.dropped += len(self.call.messages) - len(shorter)
            self.call = replace(self.call, messages=shorter)
        return shorter is not None


class Served:
    def __init__(
        self, spec: ModelSpec, endpoint: Endpoint, transport: Transport, context: int
    ) -> None:
        self._spec, self._endpoint, self._transport = spec, endpoint, transport
        self._context = context
        is_chat = endpoint.protocol == "chat"
        self._write = chat.write if is_chat else messages.write
        self._read = chat.read if is_chat else messages.read
        self._sees = endpoint.hosted
        self._bounds = is_chat and not endpoint.hosted
        self._quirks = set() if is_chat else {Quirk.NO_SEED}
        if not is_chat and "temperature" not in spec.parameters:
            self._quirks.add(Quirk.NO_TEMPERATURE)  # no longer part of the Messages protocol
        self._reasons = not _ASKS_FOR_REASONING.isdisjoint(spec.parameters)
        budget = count(dict(spec.parameters), "thinking", "budget_tokens")
        self._most_room = 0 if sets_limit(spec) else budget or REASONING_ROOM

    async def complete(self, request: Request) -> Reply:
        tries = _Tries(asked_call(self._spec, request, self._bounds), self._most_room)
        try:
            return await self._try(tries)
        except CallFailed as error:
            if tries.paid:
                raise PaidFailure(str(error), Reply("", "refusal", *self._bill(tries))) from None
            raise

    async def _try(self, tries: _Tries) -> Reply:
        while True:
            call, notes = adapt(tries.call, self._quirks | tries.quirks | tries.guesses)
            room = tries.most_room if self._reasons and call.limit else 0
            if room and call.limit:
                call = replace(call, limit=call.limit + room)
            try:
                answer = await self._post(call)
            except Failure as failure:
                if not self._mend(tries, call, room, failure):
                    raise self._error(failure) from None
                continue
            self._quirks |= tries.quirks
            answer = self._take(tries, call, answer)
            await self._check_seen(tries, call, answer)
            if answer.finish == "full" and tries.shorten():
                continue
            starved = answer.finish == "length" and answer.reasoned
            if not (starved and call.limit and tries.most_room and not room):
                return self._reply(tries, answer, notes)

    async def _post(self, call: Call) -> Answer:
        pictures = any(message.images for message in call.messages)
        return await self._transport.post(self._write(call), self._read, pictures)

    async def _check_seen(self, tries: _Tries, call: Call, answer: Answer) -> None:
        """Some servers leave out the pictures for a model that takes none, and do not say so.

        If the prompt's count is low enough for that, it is counted again without them.
        """
        if self._sees or tries.estimated or not (pictures := estimate_pictures(call.messages)):
            return
        if answer.input_tokens < estimate_prompt(call.messages) - pictures // 4:
            blind = tuple(replace(message, images=()) for message in call.messages)
            try:
                bare = await self._post(replace(call, messages=blind, limit=call.limit and 16))
            except Failure as failure:
                raise self._error(failure) from None
            tries.paid.append(bare)
            if abs(answer.input_tokens - bare.input_tokens) <= 2:  # blocks may be joined otherwise
                why = "Its server counts as many tokens in a prompt without them as with them."
                raise takes_no_pictures(self._spec.label, why)
        self._sees = True

    def _take(self, tries: _Tries, call: Call, answer: Answer) -> Answer:
        """Count the answer as paid for, remove its reasoning, and learn from it."""
        if not answer.input_tokens or (answer.text and not answer.output_tokens):
            tries.estimated = True
            prompt = answer.input_tokens or estimate_prompt(call.messages)
            output = answer.output_tokens or estimate_tokens(answer.text)
            answer = replace(answer, input_tokens=prompt, output_tokens=output)
        text = without_reasoning(answer.text)
        finish, cut = answer.finish, answer.finish == "length"
        reasoned = answer.reasoned or text != answer.text or (cut and not text)
        self._reasons |= reasoned
        if cut and 0 < self._context <= answer.input_tokens + answer.output_tokens + 1:
            finish = "full"
        tries.paid.append(answer)
        if (text := well_formed(text), finish, reasoned) == (answer.text, answer.finish, False):
            return answer
        return replace(answer, text=text, finish=finish, reasoned=reasoned)

    def _mend(self, tries: _Tries, call: Call, room: int, failure: Failure) -> bool:
        """Change the request in answer to the failure. False if nothing can be changed."""
        less_room = room // 4 if room > _LEAST_ROOM else 0
        if failure.cause is Cause.TOO_LONG:
            if room <= _LEAST_ROOM and tries.shorten():
                return True
            tries.most_room = less_room if room else tries.most_room
            return room > 0
        if failure.cause is not Cause.REQUEST:
            return False
        if room and limit_too_large(failure.words):
            self._most_room = min(self._most_room, less_room)
            tries.most_room = less_room
        elif quirk := blame(call, failure.words, self._endpoint.protocol):
            tries.quirks.add(quirk)
            # Only reasoning models refuse these, and knowing so now saves a reply cut short.
            self._reasons |= quirk in (Quirk.LIMIT_RENAMED, Quirk.NO_TEMPERATURE)
        elif call.schema is not None and not self._refused_parameter(failure):
            tries.guesses.add(Quirk.NO_SCHEMA)  # servers refuse a schema in all sorts of words
        else:
            return False
        return True

    def _refused_parameter(self, failure: Failure) -> str | None:
        return next((name for name in self._spec.parameters if name in failure.words), None)

    def _error(self, failure: Failure) -> WhoknowsError:
        problem = self._transport.describe(failure)
        match failure.cause:
            case Cause.KEY:
                return ModelUnavailable(f"{problem.rstrip('.')}. {self._endpoint.key_hint}")
            case Cause.UNAVAILABLE:
                return ModelUnavailable(problem)
            case Cause.PICTURES:
                return takes_no_pictures(self._spec.label, problem)
            case Cause.FILTER:
                return CallFailed(f"A content filter blocked the call. {problem}")
            case Cause.TOO_LONG:
                return CallFailed(
                    "The prompt is too long and nothing more may be dropped from it: "
                    f"use a model with a larger context. {problem}"
                )
        if name := self._refused_parameter(failure):
            return ModelUnavailable(f"The configured parameter {name!r} was refused. {problem}")
        return CallFailed(problem)

    def _reply(self, tries: _Tries, answer: Answer, notes: list[str]) -> Reply:
        if answer.finish == "filtered":
            raise self._error(Failure(Cause.FILTER, "the reply was stopped"))
        if tries.dropped:
            notes.append(SHORTENED)
        if tries.estimated:
            notes.append(ESTIMATED)
        elif looks_truncated(tries.call.messages, answer.input_tokens):
            notes.append(TRUNCATED)
        finish = "length" if answer.finish == "full" else answer.finish
        return Reply(answer.text, finish, *self._bill(tries), tuple(notes))

    def _bill(self, tries: _Tries) -> tuple[int, int, float | None]:
        """Input tokens, output tokens and cost."""
        costs = [
            self._spec.price(a.input_tokens, a.output_tokens, cached=a.cached, written=a.written)
            for a in tries.paid
        ]
        return (
            sum(paid.input_tokens for paid in tries.paid),
            sum(paid.output_tokens for paid in tries.paid),
            None if None in costs else sum(cost or 0.0 for cost in costs),
        )
