from whoknows.cli import output


def schema() -> None:
    """Print the JSON Schema of scenario files, for editors."""
    from whoknows import api

    output.print_json(api.schema())
