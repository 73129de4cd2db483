"""Converting a Llama-architecture safetensors model to a Q8_0 GGUF file, without torch."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from whoknows.errors import ModelUnavailable

Floats = NDArray[np.float32]

_FIX = "Name a GGUF file or repository of this model instead."
_STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}
_Q8 = gguf.GGMLQuantizationType.Q8_0


def convert(folder: Path, weights: list[Path], target: Path) -> None:
    writer = gguf.GGUFWriter(target, "llama", use_temp_file=True)
    try:
        config = _json(folder / "config.json")
        if (kind := config.get("model_type")) != "llama":
            raise ModelUnavailable(f"only Llama models are converted, and this is {kind}. {_FIX}")
        _add_shape(writer, config)
        _add_tokenizer(writer, folder, config)
        _add_tensors(writer, weights, config)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    except (ValueError, LookupError, TypeError, FileNotFoundError) as error:
        raise ModelUnavailable(
            f"the files in {folder} are incomplete or damaged ({type(error).__name__}: {error})."
        ) from error
    finally:
        writer.close()


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    if rope.get("rope_type", rope.get("type", "default")) != "default":
        raise ModelUnavailable(f"models with scaled rotary positions are not converted. {_FIX}")
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads") or heads)
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(rope.get("rope_theta") or config.get("rope_theta", 10_000))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _json(folder / "tokenizer.json")
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_splitting(tokenizer))
    tokens = [f"[PAD{number}]" for number in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for token, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = token, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]], kinds[added["id"]] = added["content"], kind
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    special = gguf.SpecialVocab(folder, load_merges=True, n_vocab=len(tokens))
    if not special.chat_template:
        raise ModelUnavailable("it has no chat template. Use its instruction-tuned version.")
    special.add_to_gguf(writer, quiet=True)


def _splitting(tokenizer: dict[str, Any]) -> str:
    """llama.cpp's name for the way this tokenizer splits text. A guess would garble prompts."""
    splitter = tokenizer.get("pre_tokenizer") or {}
    steps = splitter.get("pretokenizers", [splitter])
    names = [
        step.get("type")
        for step in steps
        if step.get("use_regex", True)
        and step.get("individual_digits", True)
        and not step.get("add_prefix_space")
    ]
    if tokenizer["model"]["type"] == "BPE" and len(names) == len(steps):
        if names == ["Digits", "ByteLevel"]:
            return "smollm"
        if names == ["ByteLevel"]:
            return "gpt-2"
    raise ModelUnavailable(f"its kind of tokenizer is not converted. {_FIX}")


def _add_tensors(writer: gguf.GGUFWriter, weights: list[Path], config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = config["num_attention_heads"]
    rotated = {"q_proj": heads, "k_proj": config.get("num_key_value_heads") or heads}
    for path in weights:
        for name, values in _tensors(path):
            if name.endswith("inv_freq"):
                continue
            new_name = names.get_name(name, try_suffixes=(".weight", ".bias"))
            if new_name is None:
                raise ModelUnavailable(f"its tensor {name} is not a Llama model's. {_FIX}")
            if count := rotated.get(name.split(".")[-2]):
                # transformers keeps each head's rotary pairs in two halves, llama.cpp side by side
                halves = values.reshape(count, 2, -1, *values.shape[1:])
                values = halves.swapaxes(1, 2).reshape(values.shape)
            if values.ndim == 2 and values.shape[1] % gguf.GGML_QUANT_SIZES[_Q8][0] == 0:
                writer.add_tensor(new_name, gguf.quants.quantize(values, _Q8), raw_dtype=_Q8)
            else:
                writer.add_tensor(new_name, values)


def _tensors(path: Path) -> Iterator[tuple[str, Floats]]:
    """The safetensors library cannot give bfloat16 to numpy, so the file is read here."""
    data = np.memmap(path, np.uint8, "r")
    body = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8 : min(body, 10**8)].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] not in _STORED_AS:
            raise ModelUnavailable(f"weights stored as {entry['dtype']} are not converted. {_FIX}")
        start, end = entry["data_offsets"]
        raw = np.frombuffer(data[body + start : body + end], _STORED_AS[entry["dtype"]])
        if entry["dtype"] == "BF16":
            raw = (raw.astype(np.uint32) << 16).view(np.float32)
        yield name, raw.astype(np.float32, copy=False).reshape(entry["shape"])
