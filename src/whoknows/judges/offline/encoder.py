"""The sentence encoder: one vector for a text, and one for each of its words in context."""

import hashlib
import re
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whoknows.errors import InputError

Array = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WIDTH = 384
_FILES = {
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
_COMMIT = "751bff37182d3f1213fa05d7196b954e230abad9"
_WINDOW = 126  # word pieces in one pass
_START, _END = 101, 102
_WORD = re.compile(r"[^\W_]{1,40}|[^\w\s\ud800-\udfff]")
_LOADING = threading.Lock()


@dataclass(frozen=True, slots=True)
class Encoded:
    """`pieces` has a row for each word piece, and `offsets` says where that piece's word starts."""

    vector: Array
    pieces: Array
    offsets: NDArray[np.int64]

    def span(self, start: int, end: int) -> Array:
        """The unit vector of the words in this range of characters."""
        first, last = np.searchsorted(self.offsets, (start, end))
        return _unit(self.pieces[first:last].sum(axis=0))


def _unit(vector: Array) -> Array:
    return vector / np.float32(max(float(np.sqrt(np.square(vector).sum())), 1e-9))


def similarities(left: Array, right: Array) -> Array:
    """Every row against every row. `einsum` stays on this thread, where `@` would start a pool."""
    products: Array = np.einsum("ik,jk->ij", left, right)
    return products


class Encoder:
    """Each text runs alone: in a quantised model, a batch would change its members' vectors."""

    def __init__(self, vocabulary: Path, model: Path) -> None:
        import onnxruntime  # type: ignore[import-untyped]
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.no_padding()
        self.split = lru_cache(maxsize=32768)(self._split)
        self._run = lru_cache(maxsize=1024)(self._pass)

    def _split(self, word: str) -> tuple[int, ...]:
        pieces = self._tokenizer.encode(word, add_special_tokens=False)
        return tuple(pieces.ids)

    def _pass(self, pieces: tuple[int, ...]) -> Array:
        ids = np.array([[_START, *pieces, _END]], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states: Array = self._session.run(None, inputs)[0][0].copy()
        return states

    def encode(self, text: str) -> Encoded:
        """A text longer than one pass is read in several."""
        found = [(word.start(), id) for word in _WORD.finditer(text) for id in self.split(word[0])]
        ids = tuple(id for _, id in found)
        passes = [self._run(ids[at : at + _WINDOW]) for at in range(0, len(ids) or 1, _WINDOW)]
        return Encoded(
            _unit(np.concatenate(passes).sum(axis=0)),
            np.concatenate([states[1:-1] for states in passes]),
            np.array([offset for offset, _ in found], dtype=np.int64),
        )


def _fetch(name: str, digest: str) -> Path:
    """The file in the hub's cache. Once it is there, the hub is not asked again."""
    import huggingface_hub as hub

    try:
        cached = hub.try_to_load_from_cache(REPOSITORY, name, revision=_COMMIT)
        if not isinstance(cached, str):
            cached = hub.hf_hub_download(REPOSITORY, name, revision=_COMMIT)
        content = Path(cached).read_bytes()
    except Exception as error:  # the hub's client raises its own errors and its HTTP library's
        raise InputError(
            f"The offline judge needs {REPOSITORY} (24 MB) from Hugging Face, and the download "
            "failed. Check the network, or use --judge exact, which needs no download (but the "
            "ledger strategy, and careful agents in a mixed team, always need it). "
            f"({type(error).__name__}: {error})"
        ) from error
    if hashlib.sha256(content).hexdigest() != digest:
        raise InputError(
            f"{cached} is damaged. Delete it and {Path(cached).resolve()} so that the offline "
            "judge downloads it again."
        )
    return Path(cached)


@cache
def _load() -> Encoder:
    return Encoder(*(_fetch(name, digest) for name, digest in _FILES.items()))


def shared_encoder() -> Encoder:
    with _LOADING:
        return _load()
