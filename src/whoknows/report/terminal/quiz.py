"""The result tables of a quiz."""

from collections.abc import Iterator

from rich.console import RenderableType

from whoknows.quiz.scoring import QuizRun, Score
from whoknows.report.terminal import plain, table
from whoknows.report.terminal.results import unfinished, usage_lines
from whoknows.report.text import fraction, spanned

_FIGURES = ("answered", "accuracy [95%]", "chance", "pair accuracy", "chance")


def _row(name: str, score: Score) -> list[str]:
    return [
        *(name, f"{score.answered}/{score.items}", spanned(score.accuracy), fraction(score.chance)),
        *(spanned(score.pair_accuracy), fraction(score.pair_chance)),
    ]


def quiz_summary(run: QuizRun) -> Iterator[RenderableType]:
    for result in run.results:
        yield plain(result.model, "bold")
        kinds = result.kinds.items() if len(result.kinds) > 1 else ()
        yield table(("kind",), _FIGURES, (_row(*each) for each in (("all", result.score), *kinds)))
        yield from usage_lines(result.usage, result.score.invalid, result.score.items, "answers")
        yield ""
    if not run.complete:
        yield from unfinished(run.errors, "item")
