"""A training folder: the stages in order, each stored as it ends."""

import hashlib
import json
import logging
import shutil
import sys
import time
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from whoknows.errors import InputError, StoreError
from whoknows.extras import require_extra
from whoknows.files.writing import replacing
from whoknows.quiz import asking
from whoknows.quiz.training.plan import Settings, Splits
from whoknows.quiz.training.results import Training, summarise

_log = logging.getLogger(__name__)

_RECORD, _LOCK = "training.json", ".training.lock"
_FORMAT = 1


def follow(splits: Splits, settings: Settings, folder: Path) -> Training:
    require_extra("train", "Training", "torch", "trl", "peft", "datasets")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / _LOCK, timeout=0), redirect_stdout(sys.stderr):
            record = _record(splits, settings, folder)
            if not record["exported"]:
                _finish(record, splits, settings, folder)
    except Timeout as error:
        raise StoreError(f"Another process is training in {folder}. Wait for it.") from error
    return summarise(folder, settings.model, splits.held_out, record["stages"])


def _record(splits: Splits, settings: Settings, folder: Path) -> dict[str, Any]:
    items = [item for twins in (*splits.train, *splits.held_out) for item in twins]
    shown = [(i.id, i.twin, i.trace, i.split, asking.prompt(i), i.answer) for i in items]
    digest = hashlib.sha256(json.dumps(shown).encode()).hexdigest()
    plan = {"format": _FORMAT, **asdict(settings), "items": digest}
    path = folder / _RECORD
    if not path.exists():
        if any(not found.name.startswith(".training.") for found in folder.iterdir()):  # its own
            raise InputError(f"{folder} holds other files. Give --out a new or empty folder.")
        return {"plan": plan, "stages": {}, "exported": False}
    try:
        record = json.loads(path.read_bytes())
        stored = dict(record["plan"])
        record = {key: record[key] for key in ("plan", "stages", "exported")}
    except (ValueError, LookupError, TypeError) as error:
        raise StoreError(f"{path} is damaged. Train again with another --out.") from error
    if name := next((name for name in plan if stored.get(name) != plan[name]), None):
        was = f"--{name.replace('_', '-')} {stored.get(name)}"
        was = {"items": "other items", "format": "another version of whoknows"}.get(name, was)
        raise InputError(f"{folder} was begun with {was}. Use the same again, or another --out.")
    return dict(record)


def _store(record: dict[str, Any], folder: Path) -> None:
    with replacing(folder / _RECORD) as file:
        json.dump(record, file)


def _finish(record: dict[str, Any], splits: Splits, settings: Settings, folder: Path) -> None:
    from huggingface_hub import constants

    constants.HF_HUB_DISABLE_TELEMETRY = True  # TRL would report each trainer that is made

    from whoknows.quiz.training import trainers
    from whoknows.quiz.training.learner import Learner

    done, adapters, checkpoints = record["stages"], folder / "adapters", folder / "checkpoints"
    trained = list(done)[1:]
    learner = Learner(settings.model, settings.seed, adapters / trained[-1] if trained else None)
    held_out = [item for twins in splits.held_out for item in twins]
    learner.require_room([*held_out, *(item for twins in splits.train for item in twins)])
    for name, wanted, method in (
        ("before", True, None),
        ("warm-up", settings.warm_up, trainers.warm_up),
        ("grpo", settings.steps, trainers.grpo),
    ):
        if not wanted or name in done:
            continue
        start, measured = time.monotonic(), {}
        if method:
            factors = learner.factors()
            measured = method(learner, splits.train, settings, checkpoints / name)
            measured |= learner.change_since(factors)
            learner.model.save_pretrained(adapters / name)
        _log.info("%s: marking %d held-out items", name, len(held_out))
        marks = learner.marks(held_out)
        done[name] = {**measured, "seconds": time.monotonic() - start, "marks": marks}
        _store(record, folder)
    learner.export(adapters / list(done)[-1], folder)
    _store(record | {"exported": True}, folder)
    shutil.rmtree(checkpoints, ignore_errors=True)
