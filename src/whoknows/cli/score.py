from whoknows.cli import options


def score(
    folder: options.Folder,
    judge: options.Judge = options.DEFAULT_JUDGE,
    models: options.Models = None,
    concurrency: options.Concurrency = 8,
    max_cost: options.MaxCost = None,
    fail_under: options.FailUnder = None,
    fail_over: options.FailOver = None,
    as_json: options.Json = False,
) -> None:
    """Score a run with a judge, without playing it again."""
    from whoknows import api
    from whoknows.cli.outcome import conclude

    conclude(
        lambda: api.score(
            folder,
            judge=judge,
            models=models,
            concurrency=concurrency,
            max_cost=max_cost,
            progress=True,
        ),
        fail_under,
        fail_over,
        as_json,
    )
