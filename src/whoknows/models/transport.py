"""Posting JSON, with bounded and visible retries."""

import asyncio
import json
import random
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import aiohttp

from whoknows.errors import Unreachable
from whoknows.models.addresses import shown
from whoknows.models.endpoint import Endpoint
from whoknows.models.failures import Cause, Failure, read_failure
from whoknows.models.redaction import redact
from whoknows.models.spec import ModelSpec

T = TypeVar("T")

ATTEMPTS = 8
FIRST_WAIT = 0.25
LONGEST_WAIT = 60.0
LARGEST_BODY = 32 * 2**20
_jitter = random.Random()  # its own, so that retries never disturb a seeded caller


class Transport:
    def __init__(
        self, spec: ModelSpec, endpoint: Endpoint, on_retry: Callable[[str], None] | None
    ) -> None:
        self._spec, self._endpoint, self._on_retry = spec, endpoint, on_retry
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
        data = json.dumps(body, separators=(",", ":"), default=dict).encode()
        attempt = 1
        while True:
            try:
                return await self._attempt(data, read, pictures)
            except Failure as failure:
                if failure.cause is not Cause.PASSING:
                    raise
                problem, asked = self.describe(failure), failure.wait
            if attempt == ATTEMPTS:
                raise Unreachable(f"{problem} (gave up after {ATTEMPTS} attempts)")
            if asked is None:
                wait = FIRST_WAIT * 2 ** (attempt - 1) * _jitter.uniform(0.5, 1.25)
            else:
                wait = min(asked * _jitter.uniform(1, 1.2), LONGEST_WAIT)
            attempt += 1
            if self._on_retry:
                self._on_retry(f"{problem} (attempt {attempt} of {ATTEMPTS} in {wait:.1f} s)")
            await asyncio.sleep(wait)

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
                return read(json.loads(body.decode("utf-8-sig", "replace")))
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


async def _read_body(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    while chunk := await response.content.readany():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise Failure(Cause.REQUEST, f"the response is over {LARGEST_BODY >> 20} MiB")
    return bytes(body)
