"""Posting JSON, with bounded and visible retries."""

import asyncio
import json
import random
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import aiohttp
from pydantic_core import PydanticSerializationError, to_json

from whoknows.errors import Unreachable
from whoknows.models.addresses import shown
from whoknows.models.endpoint import Endpoint
from whoknows.models.failures import Cause, Failure, read_failure
from whoknows.models.redaction import redact
from whoknows.models.spec import ModelSpec
from whoknows.models.throttle import Throttle

T = TypeVar("T")

ATTEMPTS = 8
SPARE_ATTEMPTS = 32
"""For 429s from a server that is busy with our other calls, and so is not down."""
FIRST_WAIT = 0.25
LONGEST_WAIT = 60.0
LARGEST_BODY = 32 * 2**20
_jitter = random.Random()  # its own, so that retries never disturb a seeded caller


class Retrier:
    """Repeats the calls of one model that fail in passing, within its rate limit."""

    def __init__(
        self, describe: Callable[[Failure], str], on_retry: Callable[[str], None] | None
    ) -> None:
        self._describe, self._on_retry = describe, on_retry
        self._throttle = Throttle()

    async def run(self, send: Callable[[], Awaitable[T]]) -> T:
        """What `send` gives. A `Failure` from here is not worth repeating."""
        throttle, attempt, spare = self._throttle, 1, SPARE_ATTEMPTS
        replies, refused = throttle.replies, False
        while True:
            await throttle.enter()
            try:
                result = await send()
                throttle.answered()
                return result
            except Failure as error:
                if error.cause is not Cause.PASSING:
                    raise
                failure, alone = error, throttle.flying == 1
                # Only once: a request that is refused again and again may itself be at fault.
                first, closures = failure.rate_limited and not refused, throttle.closures
                if first:
                    refused = True
                    throttle.refused()
            finally:
                throttle.leave()
            stalled, replies = throttle.replies == replies, throttle.replies
            if failure.rate_limited and spare and not (alone and stalled):
                spare -= 1
                wait = self._announce(failure, attempt, "trying again")
            elif attempt == ATTEMPTS:
                tries = ATTEMPTS + SPARE_ATTEMPTS - spare
                raise Unreachable(f"{self._describe(failure)} (gave up after {tries} attempts)")
            else:
                wait = self._announce(failure, attempt, f"attempt {attempt + 1} of {ATTEMPTS}")
                attempt += 1
            await asyncio.sleep(wait)
            if first and failure.wait and throttle.closures > closures:
                throttle.reopened()

    def _announce(self, failure: Failure, attempt: int, step: str) -> float:
        """The seconds to wait."""
        wait = FIRST_WAIT * 2.0 ** (attempt - 1) * _jitter.uniform(0.5, 1.25)
        if failure.wait is not None:
            wait = min(max(wait, failure.wait * _jitter.uniform(1, 1.2)), LONGEST_WAIT)
        if self._on_retry:
            plan = f"{step} in {wait:.1f} s"
            if failure.rate_limited and self._throttle.shared:
                plan += f", with concurrency cut to {int(self._throttle.limit)}"
            self._on_retry(f"{self._describe(failure)} ({plan})")
        return wait


class Transport:
    def __init__(
        self, spec: ModelSpec, endpoint: Endpoint, on_retry: Callable[[str], None] | None
    ) -> None:
        self._spec, self._endpoint = spec, endpoint
        self._retrier = Retrier(self.describe, on_retry)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=spec.timeout, sock_connect=15),
        )
        # Sent with each request: aiohttp would show a session's headers to a proxy too.
        self._headers = {"Content-Type": "application/json", **endpoint.headers}

    async def aclose(self) -> None:
        await self._session.close()

    def describe(self, failure: Failure) -> str:
        """The failure as one line for a person, free of secrets."""
        message = redact(failure.message, self._endpoint.secrets)
        return f"{self._spec.label} at {shown(self._endpoint.url)}: {message}"

    async def post(self, body: Mapping[str, Any], read: Callable[[Any], T], pictures: bool) -> T:
        """What `read` makes of the response. A `Failure` from here is not worth repeating."""
        data = _encode(body)
        return await self._retrier.run(lambda: self._attempt(data, read, pictures))

    async def _attempt(self, data: bytes, read: Callable[[Any], T], pictures: bool) -> T:
        try:
            async with self._session.post(
                self._endpoint.url,
                data=data,
                headers=self._headers,
                proxy=self._endpoint.proxy,
                allow_redirects=False,
            ) as response:
                body = await _read_body(response)
        except (aiohttp.ClientError, OSError) as error:
            raise self._broken(error) from None
        if response.status == 200:
            try:
                return read(json.loads(body.decode(errors="replace").removeprefix("\ufeff")))
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                pass  # not a reply, so it is read as an error
        raise read_failure(response.status, response.headers, body, pictures)

    def _broken(self, error: Exception) -> Failure:
        if isinstance(error, aiohttp.ClientSSLError | aiohttp.InvalidURL):
            return Failure(Cause.UNAVAILABLE, str(error))
        if isinstance(error, aiohttp.ClientHttpProxyError):
            cause = Cause.UNAVAILABLE if error.status in (403, 407) else Cause.PASSING
            return Failure(cause, f"the proxy answered HTTP {error.status}")
        if isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError):
            reason = getattr(error, "strerror", None) or "timed out"
            return Failure(Cause.PASSING, f"cannot connect: {reason}")
        if isinstance(error, TimeoutError):
            return Failure(Cause.PASSING, f"no reply within {self._spec.timeout:g} s")
        return Failure(Cause.PASSING, f"the connection broke ({type(error).__name__})")


def _encode(body: Mapping[str, Any]) -> bytes:
    try:
        return to_json(body, fallback=dict)  # several times as fast as json on long prompts
    except PydanticSerializationError:  # half of a character, which UTF-8 cannot hold
        return json.dumps(body, separators=(",", ":"), default=dict).encode()


async def _read_body(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    while not response.content.at_eof():
        body += await response.content.readany()
        if len(body) > LARGEST_BODY:
            raise Failure(Cause.REQUEST, f"the response is over {LARGEST_BODY >> 20} MiB")
    return bytes(body)
