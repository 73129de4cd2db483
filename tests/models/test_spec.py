import pickle
import subprocess
import sys

import genai_prices
import pytest

from whoknows.errors import InputError
from whoknows.models import load_aliases, resolve

URL = "http://127.0.0.1:9/v1"


@pytest.mark.parametrize(
    ("typed", "label", "address"),
    [
        ("local", "local", None),
        ("local/a@b.gguf", "local/a@b.gguf", None),
        ("scripted/careful", "scripted/careful", None),
        ("OpenAI/gpt-4o", "openai/gpt-4o", URL),
        ("openrouter/meta/llama:free", "openrouter/meta/llama:free", URL),
        ("openai/@cf/m@2025@http://u:p@localhost/x", "openai/@cf/m@2025", "http://u:p@localhost/x"),
    ],
)
def test_names(typed, label, address):
    spec = resolve(typed, base_url=URL)
    assert (spec.label, spec.address) == (label, address)
    assert {pickle.loads(pickle.dumps(spec))} == {spec}
    assert "u:p" not in repr(spec)


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("opneai/gpt-4o@http://u:hunter2@localhost", "'openai/gpt-4o'"),
        ("openai:gpt-4o", "'openai/gpt-4o'"),
        ("gemini/flash", "'google/flash'"),
        ("fsat", "'fast'"),
        ("gpt-4o", "provider/name"),
        ("openai/", "openai/NAME"),
        ("openai/m@localhost:8000", "like http://"),
        ("openai/m@u:hunter2@localhost", "like http://"),
        ("openai/m@http://u:hunter2@localhost:port", "like http://"),
        ("http://u:hunter2@localhost", "NAME@URL"),
        (f"local@{URL}", "leave out"),
    ],
)
def test_wrong_names_get_the_fix(typed, fix):
    with pytest.raises(InputError, match=fix) as caught:
        resolve(typed, {"fast": resolve("openai/m")})
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("tokens", [1000, 200_000, 200_001])
@pytest.mark.parametrize(
    "name", ["openai/gpt-4o", "anthropic/claude-sonnet-4-5", "google/gemini-2.5-pro", "azure/o1"]
)
def test_prices_agree_with_their_source(name, tokens):
    spec = resolve(f"{name}@{URL}")
    usage = genai_prices.Usage(input_tokens=tokens, output_tokens=70, cache_read_tokens=600)
    listed = genai_prices.calc_price(usage, spec.name, provider_id=spec.provider).total_price
    assert spec.price(tokens, 70, cached=600) == pytest.approx(float(listed))


def test_free_and_unknown_prices_differ():
    names = ["local", "ollama/gpt-4o", "vllm/m", "scripted/s", "google/gemma-3", "openai/unheard"]
    assert [resolve(name).price(9, 9) for name in names] == [0, 0, 0, 0, 0, None]


def test_importing_loads_nothing_heavy():
    code = "import sys, whoknows.models; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"aiohttp", "xllamacpp", "numpy", "genai_prices"} & set(loaded)


@pytest.mark.parametrize("top", ["", "models:"])
def test_aliases(tmp_path, top):
    path = tmp_path / "models.yaml"
    path.write_text(
        f"""{top}
  short: openai/gpt-4o
  lab:
    Model: vllm/qwen
    address: {URL}
    Key-Variable: $LAB_KEY
    parameters: {{top_p: 0.9, temperature: null, reasoning_effort: none}}
    price: {{input: 1, output: 2.5}}
    concurrency: 4
    timeout: 30
""",
        encoding="utf-16",
    )
    aliases = load_aliases(path)
    lab = resolve("lab", aliases, "http://localhost")
    assert (lab.label, lab.address, lab.key_variable) == ("lab", URL, "LAB_KEY")
    assert (lab.concurrency, lab.timeout, lab.price(10**6, 10**6)) == (4, 30, 3.5)
    parameters = {"top_p": 0.9, "temperature": None, "reasoning_effort": "none"}
    assert lab.identity() == {"provider": "vllm", "name": "qwen", "parameters": parameters}
    assert pickle.loads(pickle.dumps(lab)) == lab
    assert resolve("short", aliases).identity() == resolve(f"openai/gpt-4o@{URL}").identity()


@pytest.mark.parametrize(
    ("setting", "fix"),
    [
        ("api_key: sk-hunter2", "key_variable: MY_API_KEY"),
        ("key_variable: sk-hunter2", "key_variable: MY_API_KEY"),
        ("key_variable: gsk_hunter2Abc", "key_variable: MY_API_KEY"),
        ("parameters: {apiKey: sk-hunter2}", "key_variable: MY_API_KEY"),
        ("adress: x", "'address'"),
        ("base_url: x", "address"),
        ("address: u:hunter2@localhost", "like http://"),
        ("concurrency: 0", "concurrency"),
        ("price: {input: -1, output: 1}", "price.input"),
        ("parameters: {stream: true}", "parameters.stream"),
        ("parameters: {max_tokens: many}", "whole number"),
    ],
)
def test_wrong_aliases_get_the_place_and_the_fix(tmp_path, setting, fix):
    path = tmp_path / "models.yaml"
    path.write_text(f"lab:\n  model: openai/m\n  {setting}\n")
    with pytest.raises(InputError, match=fix) as caught:
        load_aliases(path)
    assert "models.yaml: lab" in str(caught.value)
    assert "hunter2" not in str(caught.value)
