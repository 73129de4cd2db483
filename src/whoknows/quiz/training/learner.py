"""A model with a LoRA adapter: loading it, marking it, and saving it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.helpers import disable_input_dtype_casting
from transformers import AutoModelForCausalLM, AutoTokenizer, set_seed

from whoknows.errors import InputError, ModelUnavailable
from whoknows.quiz import asking
from whoknows.quiz.item import Item

_RANK = 16
_SPARED = 3  # the lowest third of the layers has no adapter, and so needs no backward pass
_AT_ONCE = 4


def conversation(item: Item) -> list[dict[str, str]]:
    return [{"role": "user", "content": asking.prompt(item)}]


class Learner:
    def __init__(self, name: str, seed: int, adapter: Path | None) -> None:
        self._name = name
        self.gpu: bool = torch.cuda.is_available()
        self.bf16: bool = (
            torch.cuda.is_bf16_supported() if self.gpu else torch.cpu._is_avx512_bf16_supported()
        )
        set_seed(seed)
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
            base = self._base(torch.bfloat16 if self.bf16 else torch.float32)
        except (OSError, ValueError) as error:
            raise ModelUnavailable(
                f"{name} could not be loaded. --model is a Hugging Face repository (owner/name) "
                f"or a folder, with safetensors weights. ({error})"
            ) from error
        if not self.tokenizer.chat_template:
            raise ModelUnavailable(f"{name} has no chat template. Use its instruct version.")
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        if adapter:
            self.model = PeftModel.from_pretrained(base, adapter, is_trainable=True)
        else:
            lora = {"r": _RANK, "lora_alpha": 2 * _RANK, "target_modules": "all-linear"}
            lowest = "|".join(map(str, range(base.config.num_hidden_layers // _SPARED)))
            lora["exclude_modules"] = rf".*\.({lowest})\..*_proj"
            self.model = get_peft_model(base, LoraConfig(task_type="CAUSAL_LM", **lora))
        self.model.to("cuda" if self.gpu else "cpu")

    def _base(self, dtype: Any) -> Any:
        attention = None if self.gpu else "eager"  # the fused kernel's backward is slow on a CPU
        return AutoModelForCausalLM.from_pretrained(
            self._name, dtype=dtype, use_safetensors=True, attn_implementation=attention
        )

    def _tokens(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def prompt(self, item: Item) -> list[int]:
        chat = self.tokenizer.apply_chat_template
        return self._tokens(chat(conversation(item), add_generation_prompt=True, tokenize=False))

    def reply(self, item: Item) -> list[int]:
        return [*self._tokens(asking.right_reply(item)), self.tokenizer.eos_token_id]

    def require_room(self, items: Sequence[Item]) -> None:
        most = getattr(self.model.config, "max_position_embeddings", 0)
        for item in items if most else ():
            # no token is shorter than a byte, and a chat template adds few
            if len(asking.prompt(item).encode()) > most // 2 and (
                (size := len(self.prompt(item) + self.reply(item))) > most
            ):
                raise InputError(
                    f"Item {item.id!r} has {size} tokens, and {self._name} reads {most}. "
                    "Remove the item, or train another model."
                )

    def logits(self, rows: Sequence[list[int]], last: int) -> Any:
        """At the `last` positions of each row."""
        batch = self.tokenizer.pad({"input_ids": rows}, return_tensors="pt").to(self.model.device)
        places = (batch["attention_mask"].cumsum(1) - 1).clamp(min=0)
        autocast = torch.autocast(self.model.device.type, torch.bfloat16, enabled=self.bf16)
        with autocast, disable_input_dtype_casting(self.model):
            found = self.model(**batch, position_ids=places, logits_to_keep=last, use_cache=False)
        return found.logits[:, -last:].float()

    def marks(self, items: Sequence[Item]) -> dict[str, bool]:
        """The reply is begun for the model, and its likeliest letter is its answer."""
        self.model.eval()
        asked = sorted(((item, *self._begun(item)) for item in items), key=lambda a: len(a[1]))
        marks = {}
        for start in range(0, len(asked), _AT_ONCE):
            batch = asked[start : start + _AT_ONCE]
            with torch.no_grad():
                logits = self.logits([row for _, row, _ in batch], 1)[:, 0]
            if logits.isnan().any():
                raise InputError("Training diverged. Lower --learning-rate, with a new --out.")
            for (item, _, letters), scores in zip(batch, logits, strict=True):
                marks[item.id] = int(scores[letters].argmax()) == item.answer
        return marks

    def _begun(self, item: Item) -> tuple[list[int], list[int]]:
        """The tokens up to where the options' replies part, and each reply's next token."""
        replies = [self.reply(replace(item, answer=n)) for n in range(len(item.options))]
        at = next(n for n, token in enumerate(replies[0]) if token != replies[1][n])
        return self.prompt(item) + replies[0][:at], [reply[at] for reply in replies]

    def factors(self) -> list[tuple[Any, Any]]:
        """For each adapted matrix, two whose product is what the adapter adds to it."""
        return [
            (
                layer.lora_B["default"].weight.detach() * layer.scaling["default"],
                layer.lora_A["default"].weight.detach().clone(),
            )
            for layer in self.model.modules()
            if hasattr(layer, "lora_A")
        ]

    def change_since(self, factors: Sequence[tuple[Any, Any]]) -> dict[str, float]:
        squares = largest = 0.0
        for (b, a), (old_b, old_a) in zip(self.factors(), factors, strict=True):
            change = b @ a - old_b @ old_a
            squares += float(change.square().sum())
            largest = max(largest, float(change.abs().max()))
        return {"weight_change": squares**0.5, "largest_change": largest}

    def export(self, adapter: Path, folder: Path) -> None:
        """Merged in float32, because bfloat16 would round small changes away."""
        merged = PeftModel.from_pretrained(self._base(torch.float32), adapter).merge_and_unload()
        merged.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
