"""Bytes on disk to text."""

import codecs
import gzip
import io
import re
import zlib
from pathlib import Path

from whoknows.errors import InputError
from whoknows.files.limits import MAX_BYTES

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_UTF8 = re.compile("[\udc80-\udcff]+")


def read_text(path: str | Path) -> str:
    """A file's text with `\\n` line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    return _as_text(_read(Path(path)), path)


def read_unpacked(path: Path) -> tuple[str, bool]:
    """The text of a file that may be gzipped, and whether its gzip stream was whole."""
    raw, whole = _read(path), True
    if raw.startswith(b"\x1f\x8b"):
        unpacked = bytearray()
        try:
            with gzip.open(io.BytesIO(raw)) as file:
                while len(unpacked) <= MAX_BYTES and (chunk := file.read1(2**16)):
                    unpacked += chunk
        except EOFError:
            whole = False
        except (OSError, zlib.error) as error:
            raise InputError(f"{path}: damaged gzip ({error}). Copy it again.") from None
        if len(unpacked) > MAX_BYTES:
            raise InputError(f"{path}: unpacks to over {MAX_BYTES // 2**20} MiB. Split it.")
        raw = bytes(unpacked)
    return _as_text(raw, path), whole


def _as_text(raw: bytes, path: str | Path) -> str:
    try:
        text = _decode(raw)
    except UnicodeError:
        raise InputError(f"{path}: its encoding cannot be told. Save it as UTF-8.") from None
    if "\0" in text:
        raise InputError(f"{path}: this is not a text file. Save it as plain text, in UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined end to end keep a byte order mark at each seam.
    return text.replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\x1a")


def _read(path: Path) -> bytes:
    raw = bytearray()
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            while size <= MAX_BYTES and (chunk := file.read(2**18)):
                raw += chunk
                size = max(size, len(raw))  # a pipe states no size
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check the path.") from None
    except IsADirectoryError:
        raise InputError(f"{path}: this is a folder. Name a file in it.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None
    if size > MAX_BYTES:
        raise InputError(f"{path}: larger than {MAX_BYTES // 2**20} MiB. Split it.")
    return bytes(raw)


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    head = raw[:4096]
    if b"\0" in head:
        return raw.decode(_wide_encoding(head))
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return _NOT_UTF8.sub(_western, raw.decode(errors="surrogateescape"))


def _wide_encoding(head: bytes) -> str:
    """Told from where the zero bytes of spaces, digits and punctuation fall."""
    zeros = [head[start::4].count(0) for start in range(4)]
    if not head[3::4].strip(b"\0") and zeros[2] > len(head) // 8 > zeros[0]:
        return "utf-32-le"
    if not head[0::4].strip(b"\0") and zeros[1] > len(head) // 8:
        return "utf-32-be"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) < 4 * min(even, odd):
        return "latin-1"  # binary data, which its zero bytes give away
    return "utf-16-le" if odd > even else "utf-16-be"


def _western(run: re.Match[str]) -> str:
    """Western text has accents here and there; whole words of them are some other alphabet."""
    if len(run[0]) > 3:
        raise UnicodeError
    return run[0].encode(errors="surrogateescape").decode("cp1252")
