"""Parts that are installed only on request."""

from importlib.util import find_spec

from whoknows.errors import InputError


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise InputError(
            f"{purpose} needs the {extra} extra. In the checkout, run: "
            f"pip install -c requirements.lock -e '.[{extra}]' "
            f"(elsewhere: pip install 'whoknows[{extra}] @ git+URL')"
        )
