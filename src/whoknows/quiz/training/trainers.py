"""The two ways of training: on the right replies, and by GRPO on rewards."""

import logging
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from datasets import Dataset
from transformers import PrinterCallback, Trainer, TrainerCallback, TrainingArguments
from trl import GRPOConfig, GRPOTrainer

from whoknows.errors import UnusableReply
from whoknows.models import Reply
from whoknows.quiz import asking
from whoknows.quiz.item import Item
from whoknows.quiz.training.learner import Learner, conversation
from whoknows.quiz.training.plan import Settings, Twins

_log = logging.getLogger(__name__)

_GROUP = 4  # replies sampled for each item
_GRPO_RATE = 0.1  # of the learning rate: rewards give a noisier gradient than right replies
_REPLY_TOKENS = 16
_SAVE_EVERY = 10
_WHOLE = "whole"


def warm_up(
    learner: Learner, train: Sequence[Twins], settings: Settings, folder: Path
) -> dict[str, float]:
    """Twins share a step, so that what they have in common cancels out of the gradient."""

    class Supervised(Trainer):  # type: ignore[misc]
        def compute_loss(self, model: Any, inputs: Any, *_: Any, **__: Any) -> Any:
            items = [item for number in inputs["twins"].tolist() for item in train[number]]
            replies = [learner.reply(item) for item in items]
            rows = [learner.prompt(i) + reply[:-1] for i, reply in zip(items, replies, strict=True)]
            logits = learner.logits(rows, max(map(len, replies)))
            said = torch.cat([own[-len(r) :] for own, r in zip(logits, replies, strict=True)])
            wanted = torch.tensor([token for r in replies for token in r], device=said.device)
            return torch.nn.functional.cross_entropy(said, wanted, reduction="sum") / len(items)

    arguments = TrainingArguments(
        max_steps=settings.warm_up,
        learning_rate=settings.learning_rate,
        warmup_steps=settings.warm_up // 20,
        per_device_train_batch_size=settings.batch,
        **_arguments(learner, settings, folder),
    )
    rows = [{"twins": number} for number in range(len(train))]
    _train(Supervised(learner.model, arguments, train_dataset=rows), folder, "loss")
    return {}


def grpo(
    learner: Learner, train: Sequence[Twins], settings: Settings, folder: Path
) -> dict[str, float]:
    each = 2 * settings.batch
    fresh = settings.warm_up * settings.batch % len(train)
    order = [item for twins in (*train[fresh:], *train[:fresh]) for item in twins]
    items = list(islice(cycle(order), each * settings.steps))

    def right(completions: list[Any], number: list[int], **_: Any) -> list[float]:
        texts = (completion[-1]["content"] for completion in completions)
        return [reward(text, items[n]) for text, n in zip(texts, number, strict=True)]

    arguments = GRPOConfig(
        max_steps=settings.steps,
        learning_rate=settings.learning_rate * _GRPO_RATE,
        per_device_train_batch_size=each * _GROUP,
        num_generations=_GROUP,
        max_completion_length=_REPLY_TOKENS,
        shuffle_dataset=False,
        **_arguments(learner, settings, folder),
    )
    rows = [{"prompt": conversation(item), "number": n} for n, item in enumerate(items)]
    trainer = GRPOTrainer(
        model=learner.model,
        reward_funcs=right,
        args=arguments,
        train_dataset=Dataset.from_list(rows),
        processing_class=learner.tokenizer,
    )
    _train(trainer, folder, "reward")
    equal = "frac_reward_zero_std"
    return {"equal_rewards": fmean(log[equal] for log in trainer.state.log_history if equal in log)}


def reward(text: str, item: Item) -> float:
    try:
        return float(asking.chosen(Reply(text), item) == item.answer)
    except UnusableReply:
        return 0.0


def _arguments(learner: Learner, settings: Settings, folder: Path) -> dict[str, Any]:
    return {
        "output_dir": str(folder),
        "seed": settings.seed,
        "use_cpu": not learner.gpu,
        "bf16": learner.bf16,
        "activation_checkpointing": False,
        "dataloader_pin_memory": False,
        "remove_unused_columns": False,
        "save_steps": _SAVE_EVERY,
        "save_total_limit": 2,
        "logging_steps": 1,
        "disable_tqdm": True,
        "report_to": "none",
        "push_to_hub": False,
    }


def _train(trainer: Any, folder: Path, watched: str) -> None:
    class Keeper(TrainerCallback):  # type: ignore[misc]
        """Marks a checkpoint once it is whole, so that one cut short is never resumed from."""

        def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
            (folder / f"checkpoint-{state.global_step}" / _WHOLE).touch()
            recent = [log[watched] for log in state.log_history if watched in log][-_SAVE_EVERY:]
            step = f"step {state.global_step} of {state.max_steps}"
            _log.info("%s: %s, %s %.3f", folder.name, step, watched, fmean(recent))

    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(Keeper())
    whole = [mark.parent for mark in folder.glob(f"checkpoint-*/{_WHOLE}")]
    last = max(whole, key=lambda path: int(path.name.split("-")[1]), default=None)
    if last:
        _log.info("%s: resuming from %s", folder.name, last.name)
    trainer.train(resume_from_checkpoint=last and str(last))
