"""What each trainer passes beside the answer: prompts, rows of other tasks, and options."""

import json
import pickle
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import make24
from make24 import rewards

HAND = [3, 3, 8, 8]
TRUTH = {"numbers": HAND, "target": 24}
CUT, CLOSED = "Perhaps.\n\\boxed{8/(3-8/3)}", "Hm.</think>\\boxed{8/(3-8/3)}"
PROMPT = "User: Think in <think> </think> tags, and reply as in <answer> 8/(3-8/3) </answer>.\nAssistant: Well.\n"
MISJUDGED = Path(__file__).parents[2] / "engine/tests/data/misjudged-outputs.jsonl"


def message(role, content, **fields):
    return {"role": role, "content": content, **fields}


def test_the_sample_of_misjudged_outputs_earns_what_it_should():
    rows = [json.loads(line) for line in MISJUDGED.read_text("utf-8").splitlines()]
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    assert rewards.trl(columns["completion"], **columns) == columns["expected_correct"]


@pytest.mark.parametrize(
    "form",
    [str, lambda text: [message("user", text)], lambda text: [message("user", "Go."), message("assistant", text)]],
)
def test_trl_sees_in_each_prompt_whether_a_thought_is_open(form):
    prompts = [form(PROMPT + "<think>")] * 2 + [form(PROMPT)] * 2
    call = {"prompts": prompts, "completions": [CUT, CLOSED] * 2, "nums": [HAND] * 4}
    assert rewards.trl(**call) == [0.0, 1.0, 1.0, 1.0]
    assert rewards.make_trl(thinking=True)(**call) == [0.0, 1.0, 0.0, 1.0]
    assert rewards.make_trl(thinking=False)(**call) == [1.0] * 4


def test_a_thought_that_trl_has_moved_to_its_own_field_is_closed():
    parsed = [[message("assistant", text, reasoning_content="Hm.")] for text in (CUT, "")]
    completions = [*parsed, [message("assistant", CUT)]]
    assert rewards.make_trl(thinking=True)(completions, nums=[HAND] * 3) == [1.0, 0.0, 0.0]


def test_thinking_is_taken_wherever_extract_is():
    for output, expected in [(CUT, False), (CLOSED, True)]:
        assert (make24.extract(output, thinking=True) is not None) == expected
        assert make24.check(output, HAND, thinking=True).correct == expected
        assert make24.check_batch([output], [HAND], extract="boxed", thinking=True)[0].correct == expected
        assert rewards.verl("x", output, TRUTH, thinking=True) == expected
        assert pickle.loads(pickle.dumps(rewards.make_verl(thinking=True)))("x", output, TRUTH) == expected


@pytest.mark.parametrize("reward", [rewards.verl, rewards.make_verl()])
def test_tinyzero_passes_the_prompt_too_and_no_data_source(reward):
    for reply, expected in [("", 0.0), (CUT, 0.0), ("Hm.</think>", 0.0), (CLOSED, 1.0)]:
        assert reward(solution_str=f"{PROMPT}<think>{reply}", ground_truth=TRUTH) == expected
        assert reward(f"{PROMPT}<think>{reply}", TRUTH) == expected
    with pytest.raises(TypeError, match="solution_str"):
        reward(ground_truth=TRUTH)


def test_a_row_of_another_task_gets_none():
    assert rewards.trl(["4*6", "Paris", "4+6"], nums=[[4, 6], None, [4, 6]], target=[24, "Paris", 10]) == [1, None, 1]
    assert rewards.make_trl(rules="countdown")(["Paris"], nums=[None], target=[None]) == [None]


@pytest.mark.parametrize(("options", "answer"), [({}, "4*6"), ({"target": 10}, "4+6")])
def test_a_target_of_none_is_the_factorys_or_24(options, answer):
    assert rewards.make_trl(**options)([answer, "6-4"], nums=[[4, 6]] * 2, target=[None, 2]) == [1.0, 1.0]
    assert rewards.make_verl(**options)("x", answer, {"numbers": [4, 6], "target": None}) == 1.0


def test_an_option_that_would_be_ignored_raises():
    with pytest.raises(TypeError, match=r"'format_score'.*Did you mean 'format_reward'"):
        rewards.verl("x", "3+3+8+8", TRUTH, format_score=0.1)
    with pytest.raises(TypeError, match="make_verl"):
        rewards.make_verl()("x", "", TRUTH, format_reward=0.1)
    with pytest.raises(TypeError, match="make_trl"):
        rewards.trl([""], nums=[HAND], thinking=True)
    with pytest.raises(TypeError, match="format_score"):
        rewards.make_trl(format_score=0.1)
    rewards.verl("x", "", TRUTH, extra_info={}, reward_router_address="", reward_model_tokenizer=None)
    rewards.trl([""], nums=[HAND], target=24, trainer_state=object(), log_metric=print)


@pytest.mark.parametrize(
    "row",
    [
        {"tiles": [4, 6], "goal": 10},
        {"Numbers": "4 6", "target_value": "10", "question": "What can you make?"},
        {"数字": [4, 6], "目标": 10},
        {"nums": [4, 6], "metadata": {"target": 10}},
        {"metadata": {"numbers": [4, 6], "target": 10}, "question": "What can you make?"},
        {"nums": [4, 6, 9], "target": 10, "rules": "Countdown"},
        {"truth": {"nums": [4, 6, 9], "target": 10, "rules": "standard --use any"}},
    ],
)
def test_the_rewards_read_the_columns_that_grade_reads(row):
    answers = ["4+6", "4*6"]
    marked = make24.grade([{**row, "completion": answer} for answer in answers]).rows
    assert [row["verdict"] == "correct" for row in marked] == [True, False]
    assert rewards.trl(answers, **{name: [value] * 2 for name, value in row.items()}) == [1.0, 0.0]
    assert [rewards.verl("x", answer, row) for answer in answers] == [1.0, 0.0]


def test_a_reward_that_cannot_tell_the_puzzle_raises():
    for columns, cause in [
        ({"cards": [[4, 7]]}, "disagree"),
        ({"my_goal": [10]}, "`my_goal` may be the target"),
        ({"answer": ["10"]}, "`answer` may be the target"),
        ({"prompts": ["Make 10 from 4 and 6."]}, "prompts"),
        ({"rules": ["countdwon"]}, "countdwon"),
        ({"rules": ["countdown"]}, "no target"),
    ]:
        with pytest.raises(ValueError, match=cause):
            rewards.trl(["4*6"], nums=[[4, 6]], **columns)
    assert rewards.make_trl(target=24, rules="standard")(["4*6"], nums=[[4, 6]], answer=[10], rules=["any"]) == [1.0]
    assert rewards.trl(["4*6"] * 3, nums=[[4, 6], None, None], cards=[None, "4 6", None], answer=[24, 1, 72]) == [
        1,
        1,
        None,
    ]
    assert rewards.verl("x", "4+6", {"numbers": [4, 6]}, {"target": 10}) == 1.0


def test_most_outputs_tell_that_a_template_opened_the_thought():
    def paid(completions, **columns):
        return rewards.trl(completions, nums=[HAND] * len(completions), **columns)

    assert paid([CUT, CLOSED, CLOSED]) == [0.0, 1.0, 1.0]
    assert paid([CUT, CLOSED]) == [1.0, 1.0]
    assert paid([CUT, CLOSED, CLOSED], prompts=["assistant\n<think>\n\n</think>\n\n"] * 3) == [1.0] * 3
    assert [bool(one) for one in make24.check_batch([CUT, CLOSED, CLOSED], [HAND] * 3, extract="auto")] == [0, 1, 1]

    parsed = [[message("assistant", CUT, reasoning_content=thought)] for thought in ("Hm.", "Hm.", "", None, None)]
    assert paid(parsed, completion_ids=[[0] * length for length in (5, 5, 5, 3, 9)]) == [1, 1, 1, 1, 0]

    one_by_one = rewards.make_verl()
    assert [one_by_one("x", output, TRUTH) for output in (CLOSED, CUT, CLOSED, CLOSED, CUT)] == [1, 1, 1, 1, 0]


def test_the_format_reward_needs_an_operation_on_the_cards():
    answers = ["1", "3", "-3", "3=3", "1+1", "3+8", "8/(3-3)*8", "3+8+100"]
    assert rewards.make_trl(format_reward=0.5)(answers, nums=[HAND] * 8) == [0] * 5 + [0.5] * 3


def test_verls_batch_manager_gets_a_list_and_other_tasks_get_verls_own_score(monkeypatch):
    batch = {
        "data_sources": np.array(["countdown"] * 3 + ["aime24"]),
        "solution_strs": [CUT, CLOSED, CLOSED, "Hm.</think>72"],
        "ground_truths": [TRUTH, json.dumps(TRUTH), TRUTH, "72"],
        "extra_infos": np.array([{}] * 4),
    }
    with pytest.warns(UserWarning, match="verl is not there"):
        assert rewards.make_verl()(**batch) == [0.0, 1.0, 1.0, 0.0]

    def default_compute_score(data_source, solution_str, ground_truth, extra_info=None):
        return {"score": 0.5, "acc": solution_str.endswith(ground_truth), "pred": ""}

    scorers = SimpleNamespace(default_compute_score=default_compute_score)
    monkeypatch.setitem(sys.modules, "verl.utils.reward_score", scorers)
    assert rewards.verl(**batch, thinking=True) == [0.0, 1.0, 1.0, 0.5]
    assert rewards.verl("aime24", "72", "72", return_dict=True) == {"score": 0.5, "acc": 1.0}


def test_verl_can_have_score_and_accuracy_apart():
    options = {"format_reward": 0.1, "return_dict": True}
    assert rewards.verl("x", "3+3+8+8", TRUTH, **options) == {"score": 0.1, "acc": 0.0}
    assert rewards.make_verl(**options)("x", CLOSED, TRUTH) == {"score": 1.0, "acc": 1.0}
    with pytest.raises(ValueError, match="verl"):
        rewards.make_trl(return_dict=True)


def test_exclude_takes_verls_rows():
    hands = [row["cards"] for row in make24.deal(3, seed=1)]
    rows = [
        {"prompt": [], "reward_model": {"ground_truth": {"numbers": np.array(hands[0]), "target": 7}}},
        {"reward_model": {"ground_truth": json.dumps({"numbers": hands[1]})}},
        {"ground_truth": {"nums": hands[2]}},
    ]
    assert make24.deal(5, seed=1, exclude=rows) == make24.deal(8, seed=1)[3:]
    with pytest.raises(ValueError, match="a row of `exclude`"):
        make24.deal(1, exclude=[{"reward_model": {"style": "rule"}}])


def test_a_deal_can_be_shuffled_mixed_and_rated():
    rows = make24.deal(40, seed=1, size=(3, 4), shuffle=True, rate=True)
    assert sorted(len(row["cards"]) for row in rows) == [3] * 20 + [4] * 20
    assert sum(row["cards"] == sorted(row["cards"]) for row in rows) < 20
    for row in rows:
        rating = make24.rate(row["cards"])
        assert (row["level"], row["techniques"]) == (rating.level, rating.techniques)
        assert row["difficulty"] == pytest.approx(rating.difficulty)
    with pytest.raises(ValueError, match="1 to 10"):
        make24.deal(1, size=(3, 11))


def test_rules_count_however_deep_they_lie_beside_the_hand():
    answer, truth, classic = "8/(3-8/3)", {"numbers": [3, 3, 8, 8], "target": 24}, {"rules": "classic"}
    assert [rewards.verl("countdown", answer, truth, extra) for extra in ({}, classic)] == [1.0, 0.0]
    columns = {"nums": [truth["numbers"]], "target": [24]}
    assert rewards.trl([answer], extra_info=[classic], **columns) == [0.0]
    assert rewards.trl([answer], reward_model=[{"ground_truth": truth | classic}], **columns) == [0.0]


def test_a_misspelt_option_of_a_variant_is_named():
    with pytest.raises(TypeError, match="Did you mean 'format_reward'"):
        rewards.make_trl(format_rewrd=0.1)


def test_a_rows_signs_are_heeded_unless_the_option_gives_them():
    answer, cards = "<answer>2^3*3</answer>", [2, 3, 3]
    columns = {"completions": [answer] * 3, "nums": [cards] * 3, "signs": ["+-*/^", ["*", "^"], None]}
    assert rewards.trl(**columns) == [1.0, 1.0, 0.0]
    assert rewards.make_trl(signs="+-*/")(**columns) == [0.0] * 3
    assert rewards.verl("x", answer, {"numbers": cards, "target": 24, "signs": "*^"}) == 1.0
    with pytest.raises(ValueError, match="signs"):
        rewards.trl([answer], nums=[cards], signs=["plenty"])
