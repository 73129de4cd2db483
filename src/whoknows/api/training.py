"""Training on items."""

from os import PathLike
from pathlib import Path

from whoknows.quiz.training.course import follow
from whoknows.quiz.training.plan import Settings, read_splits
from whoknows.quiz.training.results import Training


def train(
    file: str | PathLike[str],
    *,
    model: str,
    out: str | PathLike[str],
    steps: int = 100,
    warm_up: int = 0,
    batch: int = 2,
    learning_rate: float = 5e-4,
    limit: int = 200,
    seed: int = 0,
) -> Training:
    """Train `model` on the file's train split, and measure it on `limit` held-out pairs.

    `warm_up` supervised steps come before `steps` of GRPO, each on `batch` pairs.
    The same call resumes, and `out` then works as the model `local/OUT`.
    """
    settings = Settings(model, steps, warm_up, batch, learning_rate, limit, seed)
    return follow(read_splits(Path(file).expanduser(), settings), settings, Path(out).expanduser())
