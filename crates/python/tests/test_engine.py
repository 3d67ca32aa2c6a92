"""solve, check, extract, rate and deal."""

import json
import pickle
from fractions import Fraction
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
import pytest

import make24

TYPED_ANSWERS = Path(__file__).parents[2] / "engine/tests/data/typed-answers.jsonl"


def test_the_published_counts_hold():
    counts = [len(make24.solve(hand)) for hand in combinations_with_replacement(range(1, 14), 4)]
    assert (sum(map(bool, counts)), sum(counts)) == (1362, 3017)


@pytest.mark.parametrize(
    ("cards", "options", "solutions"),
    [
        ([3, 3, 8, 8], {"fractions": False}, []),
        ([3, 3, 8, 8], {"rules": "classic"}, []),
        ([3, 3, 8, 8], {"rules": "classic", "fractions": True}, ["8/(3-8/3)"]),
        ([3, 3, 8, 8], {"format": "postfix"}, ["8 3 8 3 / - /"]),
        ([1, 2], {"target": -1}, ["1-2"]),
        ([1, 2], {"target": -1, "negatives": False}, []),
        ([4, 6, 997], {"use": "any"}, ["6*4"]),
        ([2, 5, 1], {"signs": "+-^"}, ["5^2-1"]),
        ([4, 6], {"signs": "+-"}, []),
        ([-3, -8], {"rules": "integers"}, ["(-8)*(-3)"]),
        ([1, 2, 3, 4], {"limit": 1}, ["4*3*2*1"]),
        ([25, 50, 75, 100, 3, 6], {"target": 952, "rules": "countdown", "first": True}, ["(100+3)*75*6/50+25"]),
    ],
)
def test_solve_takes_the_command_lines_options(cards, options, solutions):
    assert make24.solve(cards, **options) == solutions


def test_solve_counts_trees_in_the_order_given():
    assert len(make24.solve([1, 2, 3, 4], keep_order=True, distinct="none")) == 7


@pytest.mark.parametrize(
    "hand",
    ["3 3 8 8", "[3, 3, 8, 8]", (3, 3, 8, 8), ["3", "3", "8", "8"], [3.0, 3, 8, np.int8(8)], np.array([3, 3, 8, 8])],
    ids=repr,
)
@pytest.mark.parametrize("target", [24, 24.0, "24", np.int64(24), np.array(24)], ids=repr)
def test_a_puzzle_comes_in_any_usual_type(hand, target):
    assert make24.solve(hand, target) == ["8/(3-8/3)"]


@pytest.mark.parametrize(
    ("hand", "error"),
    [
        ([], ValueError),
        ([1] * 40, ValueError),
        ([-1_000_001, 2], ValueError),
        ([1_000_001], ValueError),
        ([2**32 + 3], ValueError),
        ([10**100], ValueError),
        ([2.5], ValueError),
        ([float("nan")], ValueError),
        ([float("inf")], ValueError),
        ("3 3 8 eight", ValueError),
        ("\ud800", ValueError),
        (iter(int, 1), ValueError),
        (None, TypeError),
        (24, TypeError),
        (b"3388", TypeError),
        ([True, 2], TypeError),
        ([[3, 3], [8, 8]], TypeError),
        ({3: 3, 8: 8}, TypeError),
    ],
    ids=ascii,
)
@pytest.mark.parametrize("call", [make24.solve, make24.rate, lambda hand: make24.check("1", hand)])
def test_a_bad_hand_raises(call, hand, error):
    with pytest.raises(error):
        call(hand)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": 10**9 + 1}, "target"),
        ({"target": 24.5}, "whole number, not 24.5"),
        ({"target": "many"}, 'whole number, not "many"'),
        ({"rules": "poker"}, "standard"),
        ({"rules": "countdown"}, "give `target`"),
        ({"use": "some"}, "any"),
        ({"limit": -1}, "limit"),
        ({"timeout": -1}, "timeout"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        make24.solve([1, 2, 3, 4], **options)


def test_nine_cards_point_to_first():
    with pytest.raises(ValueError, match="first=True"):
        make24.solve(range(1, 10))
    (solution,) = make24.solve(range(1, 10), first=True)
    assert make24.check(solution, range(1, 10))


def test_typed_answers_get_their_verdicts():
    rows = [json.loads(line) for line in TYPED_ANSWERS.read_text(encoding="utf-8").splitlines()]
    verdicts = [
        make24.check(row["answer"], row["cards"], row.get("target"), rules=row.get("rules", "standard")).verdict
        for row in rows
    ]
    assert verdicts == [row["verdict"] for row in rows]
    assert len(set(verdicts)) > 5


def test_a_judgement_has_an_exact_value_and_a_message():
    judgement = make24.check("7*7/2*1", [1, 2, 7, 7])
    assert (judgement.verdict, judgement.value, bool(judgement)) == ("wrong_value", Fraction(49, 2), False)
    assert judgement.message == "That makes 49/2, not 24."
    assert "49/2" in make24.check("7*7/2*1", [1, 2, 7, 7], lang="zh").message != judgement.message
    assert make24.check("1/(7-7)", [1, 7, 7]).value is None


def test_a_value_of_thousands_of_digits_is_exact():
    assert make24.check("9" * 5000, [1]).value == 10**5000 - 1


def test_results_survive_pickling():
    judgement = make24.check("So: \\boxed{8/(3-8/3)}", [3, 3, 8, 8], extract="auto", rules="classic", lang="zh")
    assert judgement.verdict == "forbidden_step"
    for result in (judgement, make24.check(None, [1]), make24.rate([3, 3, 8, 8])):
        assert pickle.loads(pickle.dumps(result)) == result


def test_a_batch_agrees_with_single_checks():
    answers, hands, targets = ["4*6", "4+6", "4+6", "4**6"] * 5000, [[4, 6]] * 20_000, [24, 24, 10, 24] * 5000
    assert make24.check_batch(answers, hands, targets) == list(map(make24.check, answers, hands, targets))
    assert list(map(bool, make24.check_batch(answers[:2], np.array(hands[:2]), 10))) == [False, True]


def test_a_batch_names_what_is_wrong():
    with pytest.raises(ValueError, match="row 1"):
        make24.check_batch(["1", "1"], [[1], [1_000_001]])
    for hands, targets in [([[1]], 1), ([[1]] * 3, 1), ([[1]] * 2, [1]), ([[1]] * 2, [1] * 3)]:
        with pytest.raises(ValueError, match="as many"):
            make24.check_batch(["1", "1"], hands, targets)
    with pytest.raises(TypeError, match="must be a list"):
        make24.check_batch("4*6", [[4, 6]] * 3)


def test_extract_takes_the_final_answer():
    output = "<think><answer>1+1</answer></think> \\boxed{2+2} <answer>4*6</answer>"
    assert [make24.extract(output), make24.extract(output, "boxed")] == ["4*6", "2+2"]
    assert make24.extract("4*6", "tag") is None


def test_rate_orders_hands_and_says_when_it_estimates():
    easy, hard = make24.rate([1, 2, 3, 4]), make24.rate([3, 3, 8, 8])
    assert easy.difficulty < hard.difficulty
    assert (easy.level, hard.level, hard.calibrated) == ("easy", "expert", True)
    assert not make24.rate([1, 2, 3, 4], 10).calibrated
    assert make24.rate([1, 1, 1, 1]) is None


def test_deal_is_seeded_and_its_solutions_are_right():
    options = {"range": (1, 100), "targets": range(10, 101), "unsolvable": 0.1, "split": {"train": 0.9, "test": 0.1}}
    rows = make24.deal(200, seed=1, **options)
    assert rows == make24.deal(200, seed=1, **options) != make24.deal(200, seed=2, **options)
    assert sum(not row["solvable"] for row in rows) == 20
    assert {row["split"] for row in rows} == {"train", "test"}
    assert all(make24.check(row["solution"] or "no solution", row["cards"], row["target"]) for row in rows)


def test_deal_leaves_out_other_hands_and_counts_what_is_left():
    test_set = make24.deal(1000, seed=1)
    rest = make24.deal(362, exclude=test_set)
    assert len({tuple(sorted(row["cards"])) for row in test_set + rest}) == 1362
    with pytest.raises(ValueError, match="362"):
        make24.deal(363, exclude=[row["cards"] for row in test_set])


def test_techniques_are_named_and_dealt():
    assert make24.check("(10-3-3)*6", [3, 3, 6, 10]).technique == "4x6"
    assert make24.check("no solution", [1, 1, 1, 1]).technique is None
    assert make24.rate([3, 3, 8, 8]).techniques == ["fraction"]
    assert make24.rate([1, 2, 3, 4, 5, 6, 7]).techniques is None
    for row in make24.deal(10, seed=1, technique="adjust-down", rules="junior"):
        assert make24.rate(row["cards"], rules="junior").techniques[0] == "adjust-down"


@pytest.mark.parametrize(("technique", "sign"), [("power", "^"), ("root", "√"), ("factorial", "!")])
def test_a_technique_brings_its_sign_to_a_deal(technique, sign):
    for row in make24.deal(3, seed=1, technique=technique):
        assert row["rules"] == f"standard --signs +-*/{sign}"
        assert make24.check(row["solution"], row["cards"], rules=row["rules"]).technique == technique
    with pytest.raises(ValueError, match=technique):
        make24.deal(1, technique=technique, signs="+-*/")


def test_adding_and_subtracting_leaves_a_deal_its_signs():
    options = {"seed": 1, "technique": "add-subtract"}
    assert make24.deal(40, **options) == make24.deal(40, signs="+-*/", **options)
