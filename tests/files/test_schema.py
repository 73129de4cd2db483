import pytest
from pydantic import ConfigDict

from whoknows.errors import InputError
from whoknows.files import FileModel, Keyed, Names, fold, nearest, read_data, validate


class Server(FileModel):
    base_url: str
    retries: int = 3
    tags: Names = ()


class Settings(FileModel):
    servers: Keyed[Server]


class Open(Server):
    model_config = ConfigDict(extra="ignore")


@pytest.mark.parametrize("key", ["base_url", "Base URL", "base-url", "baseUrl", " BASE_URL "])
def test_keys_match_however_they_are_written(key):
    server = validate(Server, {key: "x", "Retries": None, "tags": "one"}, "f")
    assert (server.base_url, server.retries, server.tags) == ("x", 3, ("one",))


def test_every_fault_is_named_once_with_its_place(tmp_path):
    path = tmp_path / "f.yaml"
    path.write_text("Servers:\n  a:\n    base_ulr: x\n    retries: few\n  b:\n    tags: [[x]]\n")
    with pytest.raises(InputError) as caught:
        validate(Settings, read_data(path), "f.yaml")
    retries, misspelt, missing, tags = str(caught.value).splitlines()
    assert retries.startswith("f.yaml: Servers.a.retries (line 4): should be a valid integer")
    assert misspelt == "f.yaml: Servers.a.base_ulr (line 3): unknown key. Did you mean 'base_url'?"
    assert missing == "f.yaml: Servers.b.base_url (line 5): this key is missing. Add it."
    assert tags.startswith("f.yaml: Servers.b.tags[1] (line 6): should be text, not a list")


@pytest.mark.parametrize(
    ("model", "data", "message"),
    [
        (Server, {"base_url": "x", "Base URL": "y"}, "repeats 'base_url'"),
        (Server, {"base_url": "x", "colour": "y"}, "Use one of: base_url, retries, tags"),
        (Server, {"base_url": None}, "has no value"),
        (Server, {"base_url": "x", "tags": ["\ud83d"]}, "half of a Unicode character"),
        (Server, ["x"], "top level: should be keys with values, not a list"),
        (Settings, {"servers": {"é": {}, "e\u0301": {}}}, "'é' is given twice"),
        (Open, {"base_url": "x", "retires": 1}, "Did you mean 'retries'"),
    ],
)
def test_faults(model, data, message):
    with pytest.raises(InputError, match=message):
        validate(model, data, "f")


def test_an_open_model_passes_over_other_keys():
    assert validate(Open, {"base_url": "x", "reason": "y"}, "f") == Open(base_url="x")


def test_names():
    assert fold(" CAFE\u0301_\u00a0Owner") == fold("café-owner") != fold("cafe owner")
    assert nearest("byer", ["Seller", "Buyer"]) == "Buyer"
    assert nearest("pharmacy", ["Lead Pharmacy Technician", "Buyer"]) == "Lead Pharmacy Technician"
    assert nearest("zebra", ["Seller", "Buyer"]) is None
