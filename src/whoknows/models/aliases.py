"""The file of model aliases that `--models` names."""

from pathlib import Path

from whoknows.models.spec import ModelSpec


def load_aliases(path: str | Path) -> dict[str, ModelSpec]:
    raise NotImplementedError
