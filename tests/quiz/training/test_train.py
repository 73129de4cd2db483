import json
import logging
import sys
from importlib.util import find_spec

import pytest

from whoknows import api
from whoknows.errors import InputError

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
needs_extra = pytest.mark.skipif(not find_spec("trl"), reason="the train extra is not installed")


@pytest.mark.parametrize(
    ("changes", "options", "message"),
    [
        ({"suite": "built-in"}, {}, "'t0' is in the train split.*'built-in'"),
        ({"trace": "h"}, {}, "trace 'h' is in both splits"),
        ({}, {"steps": 0}, "nothing to do"),
        ({}, {"warm_up": -1}, "--warm-up is from 0"),
        ({}, {"learning_rate": float("nan")}, "--learning-rate"),
    ],
)
def test_refusals_come_before_any_work(twins, saved, tmp_path, changes, options, message):
    file = saved(*twins("t", "train", **changes), *twins("h", "test"))
    with pytest.raises(InputError, match=message):
        api.train(file, model=MODEL, out=tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_twins_may_not_be_in_two_splits(twins, saved, tmp_path):
    file = saved(twins("t", "train")[0], twins("t", "test", trace="other")[1])
    with pytest.raises(InputError, match=r"'t1' and its twin are in two splits"):
        api.train(file, model=MODEL, out=tmp_path / "out")


def test_the_command_needs_both_splits(twins, saved, cli):
    done = cli("train", saved(*twins("t", "train")), "--model", MODEL, "--out", "out")
    assert done.returncode == 2 and '"split": "test"' in done.stderr


def test_a_missing_extra_gives_the_install_command(twins, saved, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "trl", None)
    with pytest.raises(InputError, match=r"pip install .*\[train\]"):
        api.train(saved(*twins("t", "train"), *twins("h", "test")), model=MODEL, out=tmp_path)


@needs_extra
def test_a_folder_with_other_files_is_left_alone(twins, saved, tmp_path):
    with pytest.raises(InputError, match="holds other files"):
        api.train(saved(*twins("t", "train"), *twins("h", "test")), model=MODEL, out=tmp_path)


@needs_extra
def test_items_load_as_a_dataset(twins, saved, tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    file = str(saved(*twins("t", "train")))
    rows = datasets.load_dataset("json", data_files=file, cache_dir=str(tmp_path))["train"]
    assert [row["options"][row["answer"]] for row in rows] == ["Al", "Bo"]


@needs_extra
def test_only_the_right_option_is_rewarded(twins):
    from whoknows.quiz.training.trainers import reward

    replies = ('{"answer": "B"}', "Bo", '{"answer": "A"}', "A or B", "")
    assert [reward(text, twins("t", "train")[1]) for text in replies] == [1, 1, 0, 0, 0]


@needs_extra
def test_training_resumes_and_moves_the_weights(twins, saved, tmp_path, cli, caplog):
    from huggingface_hub import hf_hub_download
    from safetensors import safe_open

    file, out = saved(*twins("t", "train"), *twins("h", "test")), tmp_path / "out"
    options = {"model": MODEL, "out": out, "warm_up": 11, "steps": 1, "batch": 1}

    def interrupt(record):
        if "step 10 of" in record.getMessage():
            raise KeyboardInterrupt
        return True

    caplog.set_level(logging.INFO, "whoknows")
    caplog.handler.addFilter(interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            api.train(file, **options)
        (out / "checkpoints" / "warm-up" / "checkpoint-11").mkdir()  # cut short while saved
        caplog.clear()
        done = api.train(file, **options)
    finally:
        caplog.handler.removeFilter(interrupt)
    assert "resuming from checkpoint-10" in caplog.text and "before: marking" not in caplog.text
    assert [stage.name for stage in done.stages] == ["before", "warm-up", "grpo"]
    _, warm_up, grpo = done.stages
    assert warm_up.largest_change > 1e-4
    assert grpo.equal_rewards < 1 and grpo.weight_change > 0

    name = "model.layers.29.self_attn.v_proj.weight"
    files = (hf_hub_download(MODEL, "model.safetensors"), out / "model.safetensors")
    old, new = (safe_open(path, "pt").get_tensor(name).float() for path in files)
    assert (new - old).abs().max() > 1e-4

    words = ("train", file, "--model", MODEL, "--out", out, "--warm-up", 11, "--batch", 1)
    assert json.loads(cli(*words, "--steps", 1, "--json").stdout) == done.to_json()
    assert "Nothing was shown to be learned" in cli(*words, "--steps", 1).stdout
    with pytest.raises(InputError, match="begun with --seed 0"):
        api.train(file, **options, seed=1)
    with pytest.raises(InputError, match="begun with other items"):
        api.train(saved(*twins("u", "train"), *twins("h", "test")), **options)
