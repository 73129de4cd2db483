"""Models that Inspect AI reaches. It is imported only when one is opened."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING

from whoknows.extras import require_extra
from whoknows.models.base import Model

if TYPE_CHECKING:
    from whoknows.models.spec import ModelSpec


def open_inspect(
    spec: "ModelSpec", on_retry: Callable[[str], None] | None
) -> AbstractAsyncContextManager[Model]:
    require_extra("inspect", spec.label, "inspect_ai")
    from whoknows.models.inspect.model import open_inspected

    return open_inspected(spec, on_retry)
