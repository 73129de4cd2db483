import pytest

from whoknows.quiz.item import Item, write_items


@pytest.fixture
def twins():
    """Two tiny items that differ only in who was told."""

    def make(name, split, **changes):
        def item(answer, told):
            fields = {
                "id": f"{name}{answer}",
                "twin": f"{name}{1 - answer}",
                "trace": name,
                "split": split,
                "kind": "knows",
                "context": f"{told} got {name}.",
                "question": "Who?",
                "options": ("Al", "Bo"),
                "answer": answer,
            }
            return Item(**fields | changes)

        return item(0, "Al"), item(1, "Bo")

    return make


@pytest.fixture
def saved(tmp_path):
    def save(*items):
        write_items(items, tmp_path / "items.jsonl")
        return tmp_path / "items.jsonl"

    return save
