"""Checking and showing addresses, which may hold credentials."""

from urllib.parse import urlsplit

from whoknows.errors import InputError


def check_address(address: str, where: str) -> str:
    """`address` if it is a usable URL. The error never repeats it."""
    address = address.strip()
    try:
        parts = urlsplit(address)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        (parts.hostname or "").encode("idna")
    except ValueError:
        usable = False
    if not usable or " " in address or not address.isprintable():
        raise InputError(
            f"{where}: the address is not a usable URL. Write it like http://localhost:8000/v1, "
            "and percent-encode any special characters in a password."
        )
    return address


def shown(address: str) -> str:
    """`address` without user, password or query."""
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
