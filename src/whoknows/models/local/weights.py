"""From a local model's name to a GGUF file: found, downloaded or converted."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock

from whoknows.errors import ModelUnavailable

Status = Callable[[str], None]

_CONVERTER_VERSION = 1
_SOURCES = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
_WEIGHTS = re.compile(r"model(-\d+-of-\d+)?\.safetensors")
_SHARD = re.compile(r"-(\d{5})-of-(\d{5})\.gguf$")
_PREFERRED = ("q4_k_m", "q8_0")


def find_weights(name: str, status: Status) -> Path:
    """`name` is a GGUF file, a folder, or `owner/repository`; the last two may end in `:QUANT`."""
    path = Path(name).expanduser()
    if path.is_file():
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise ModelUnavailable("this is not a GGUF file. For safetensors, name the folder.")
        return path
    place, _, quant = (name, "", "") if path.is_dir() else name.partition(":")
    folder = Path(place).expanduser()
    if not folder.is_dir():
        if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", place) or place.endswith(".gguf"):
            raise ModelUnavailable(
                f"there is no file or folder {path.absolute()}, "
                "and the name is not a Hugging Face repository's (owner/name)."
            )
        folder = _download(place, quant, status)
    files = _choose(_listing(folder), quant)
    return folder / files[0] if files[0].endswith(".gguf") else _converted(folder, files, status)


def _listing(folder: Path) -> list[str]:
    found = (*folder.glob("*"), *folder.glob("*/*.gguf"))
    return [path.relative_to(folder).as_posix() for path in found if path.is_file()]


def _choose(names: Sequence[str], quant: str) -> list[str]:
    """The files to use: one GGUF model's, first shard first, or those needed for a conversion."""
    ggufs = sorted(n for n in names if n.endswith(".gguf") and "mmproj" not in n.lower())
    weights = sorted(filter(_WEIGHTS.fullmatch, names))
    if weights and not ggufs and not quant:
        return weights + [name for name in _SOURCES if name in names]
    for tag in (quant.lower(),) if quant else (*_PREFERRED, ""):
        word = re.compile(rf"(?<![a-z\d]){re.escape(tag)}(?![a-z\d_])")
        if first := next((name for name in ggufs if not tag or word.search(name.lower())), None):
            return [name for name in ggufs if _SHARD.sub("", name) == _SHARD.sub("", first)]
    if quant:
        raise ModelUnavailable(
            f"no GGUF file matches {quant!r}. Found: {', '.join(ggufs) or 'none'}."
        )
    raise ModelUnavailable("it holds neither a GGUF file nor safetensors weights.")


def _download(repository: str, quant: str, status: Status) -> Path:
    """The repository's folder in the hub's cache. Once it is whole, the hub is not asked again."""
    record = _cache() / f"{_digest([repository, quant])}.json"
    try:
        folder, files = json.loads(record.read_text())
        if all(Path(folder, name).is_file() for name in files):
            return Path(folder)
    except (OSError, ValueError):
        pass  # never downloaded

    import huggingface_hub as hub

    try:
        files = _choose(hub.list_repo_files(repository), quant)
        status(f"Fetching {repository} from Hugging Face (first use only).")
        folder = hub.snapshot_download(repository, allow_patterns=files)
    except ModelUnavailable:
        raise
    except Exception as error:  # the hub's client raises its own errors and its HTTP library's
        if cached := _in_hub_cache(repository):
            return cached
        raise ModelUnavailable(
            "the download from Hugging Face failed. Check the name and the network, set HF_TOKEN "
            f"for a gated model, or name a GGUF file: local/PATH. ({type(error).__name__}: {error})"
        ) from error
    record.write_text(json.dumps([folder, files]))
    return Path(folder)


def _in_hub_cache(repository: str) -> Path | None:
    """A copy that another program downloaded. The hub's own look-up may refuse a partial one."""
    from huggingface_hub import constants

    root = Path(constants.HF_HUB_CACHE, "models--" + repository.replace("/", "--"))
    try:
        folder = root / "snapshots" / (root / "refs" / "main").read_text().strip()
        _choose(_listing(folder), "")
    except (OSError, ModelUnavailable):
        return None
    return folder


def _converted(folder: Path, files: list[str], status: Status) -> Path:
    sources = [(folder / name).resolve() for name in files]
    stamps = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in sources]
    target = _cache() / f"{_digest([_CONVERTER_VERSION, stamps])}.gguf"
    if target.exists():
        return target
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            from whoknows.models.local.convert import convert

            status("Converting the model to GGUF (first use only).")
            partial = target.with_suffix(".partial")
            try:
                convert(folder, [folder / n for n in files if _WEIGHTS.fullmatch(n)], partial)
                with partial.open("rb+") as file:
                    os.fsync(file.fileno())
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    return target


def _cache() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "whoknows", "models")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _digest(parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]
