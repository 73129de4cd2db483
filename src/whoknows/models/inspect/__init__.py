"""Models that Inspect AI reaches. It is imported only when one is opened."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from whoknows.errors import InputError
from whoknows.models.base import Model

if TYPE_CHECKING:
    from whoknows.models.spec import ModelSpec


def open_inspect(
    spec: "ModelSpec", on_retry: Callable[[str], None] | None
) -> AbstractAsyncContextManager[Model]:
    if not find_spec("inspect_ai"):
        raise InputError(
            f"{spec.label} needs the inspect extra. In the checkout, run: "
            "pip install -c requirements.lock -e '.[inspect]'"
        )
    from whoknows.models.inspect.model import open_inspected

    return open_inspected(spec, on_retry)
