//! One formula: how it may be spelt, and the verdict on each kind of fault.

use make24_engine::{
    Finding, Number, Preset, Rules, StepFault, SyntaxFault, Verdict, check, preview,
};
use serde_json::Value;

use crate::hand;

pub(crate) fn finding(cards: &str, answer: &str) -> Finding {
    check(answer, &hand(cards), &Rules::default()).finding
}

#[track_caller]
pub(crate) fn assert_all(verdict: Verdict, cards: &str, answers: &[&str]) {
    for answer in answers {
        assert_eq!(
            finding(cards, answer).verdict(),
            verdict,
            "{answer:?}: {:?}",
            finding(cards, answer)
        );
    }
}

pub(crate) fn numbers(values: &[i64]) -> Vec<Number> {
    values.iter().map(|&value| value.into()).collect()
}

/// The missing, repeated and foreign numbers.
pub(crate) fn card_faults(cards: &str, answer: &str) -> [Vec<Number>; 3] {
    let Finding::WrongCards(faults) = finding(cards, answer) else {
        panic!("{answer}")
    };
    [faults.missing, faults.repeated, faults.foreign]
}

#[test]
fn typed_answers_get_their_verdicts() {
    for line in include_str!("../data/typed-answers.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let preset: Preset = row["rules"].as_str().unwrap_or("standard").parse().unwrap();
        let rules = Rules::new(preset)
            .with_target(row["target"].as_i64().unwrap_or(24))
            .unwrap();
        let judgement = check(
            row["answer"].as_str().unwrap(),
            &hand(row["cards"].as_str().unwrap()),
            &rules,
        );
        assert_eq!(judgement.verdict().name(), row["verdict"], "{line}");
    }
}

#[test]
fn reads_every_sign_bracket_and_wrapper() {
    assert_all(
        Verdict::Correct,
        "1 2 3 4",
        &[
            "【1＋2＋3】＊4",
            "{1+2+3}X4",
            "［1+2+3］·4。",
            "(A+2+3)x4.",
            "４（１+２+３)＝２４",
            "(1+2+3)4",
            "24＝(1+2+3)*4.",
            "(1+2+3)\n*\t4\u{3000}\r\n= 24\n",
            "4／1*2*3",
            "4*(3–(−1−2))",
            "-4*-(1+2+3)",
            "(1+3)*(2+4) = 4*6 = 24",
            "1*2*3*4,",
            "\\(4\\cdot(1+2+3)\\)",
            "\\[ \\dfrac{4}{1} \\times 2 \\times 3 \\]",
            "$$4\\div1\\,\\times2\\times3$$.",
            "4.0*3*2*1",
            "1\\*2\\*3\\*4 == 24",
            "\\fbox{\\bigl(1+2+3\\bigr)4}",
            ",1*2*3*4",
            "1*2\n(3*4)",
            "24=1*2*\n3*4",
            "\\boxed{(1+2+3)\\times4=24}",
            "(1+2+3)*4=\\boxed{24}",
            "\\left\\{1+2+3\\right\\}4",
            "\\boxed{1+2+3}*4",
            "$\\boxed{1*2*3*4.}$",
            "2\\frac{3*4}{1}",
            "\\frac{4}{1}(2*3)",
            "（1加2加3）乘以4等于24",
            "4除以1乘2乘3",
            "4*(1——(减2减3))",
        ],
    );
    assert_all(Verdict::Correct, "A J Q K", &["(K-J)xQxA", "Ｑ(ｋ-ｊ)/a"]);
}

#[test]
fn two_stars_are_emphasis_only_at_the_ends_of_an_equations_sides() {
    assert_all(
        Verdict::Correct,
        "4 6",
        &["**4*6** = 24", "4*6 = **24**", "4*6** = 24", "4*6 = **24"],
    );
    assert_all(
        Verdict::ForbiddenOperator,
        "4 6",
        &["4**6 = 24", "4*6**", "**4*6", "4*6// = 24"],
    );
}

#[test]
fn an_answer_in_whole_numbers_is_also_one_formula() {
    let formula = |answer| {
        check(answer, &hand("1 2 3 4"), &Rules::default())
            .expr
            .map(|expr| expr.to_string())
    };
    assert_eq!(formula("1+2=3, 3+3=6, 6*4=24").unwrap(), "(1+2+3)*4");
    assert_eq!(formula("-1+2").unwrap(), "(-1)+2");
    assert_eq!(formula("-(-1)+2").unwrap(), "1+2");
    assert_eq!(formula("1.5*2"), None);
    assert_eq!(formula("1.5*2=3, 3+3"), None);
}

#[test]
fn a_sum_of_over_32_numbers_is_not_worked_out() {
    let judge = |count: i32| {
        let sum = Vec::from_iter((5..5 + count).map(|number| number.to_string())).join("+");
        let judgement = check(&sum, &hand("1 2 3 4"), &Rules::default());
        let Finding::WrongCards(faults) = judgement.finding else {
            panic!()
        };
        (
            judgement.value,
            judgement.expr.is_some(),
            faults.foreign.len(),
        )
    };
    assert_eq!(judge(32), (Some(656.into()), true, 32));
    assert_eq!(judge(33), (None, false, 32));
}

#[test]
fn names_missing_repeated_and_foreign_cards() {
    assert_eq!(
        card_faults("1 2 3 4", "2*2*2*3+0*7"),
        [numbers(&[1, 4]), numbers(&[2]), numbers(&[0, 7])]
    );
    assert_eq!(
        card_faults("1", "1+4294967295+4294967297")[2],
        numbers(&[4_294_967_295, 4_294_967_297])
    );
    assert_eq!(
        card_faults("2 3", "2*3=6, 6+6+5"),
        [vec![], numbers(&[6]), numbers(&[5])]
    );
    assert_all(
        Verdict::WrongCards,
        "1 2 3 4",
        &[
            "24",
            "24=24",
            "2*3*4",
            "1*2*3*4*1",
            "4294967297*2*3*4",
            "1.5*2*3*4",
        ],
    );
}

#[test]
fn nothing_is_truncated_or_rounded() {
    assert_eq!(
        check("7*7/2*1", &hand("1 2 7 7"), &Rules::default())
            .value
            .unwrap()
            .to_string(),
        "49/2"
    );
    assert_eq!(finding("3 3 8 8", "8/(3-8/3)"), Finding::Solution);
    let nearly = check(
        "24+1/1000000/1000000/1000000/1000000",
        &hand("24 1 1000000 1000000 1000000 1000000"),
        &Rules::default(),
    );
    assert_eq!(
        nearly.finding,
        Finding::WrongValue(nearly.value.clone().unwrap())
    );
    assert_eq!(
        nearly.value.unwrap().to_string(),
        format!("24{}1/1{}", "0".repeat(23), "0".repeat(24))
    );
}

#[test]
fn points_at_what_is_unreadable() {
    use SyntaxFault::*;
    for (answer, fault, position, text) in [
        ("1+2)", Unopened, 3, ")"),
        ("（1+2]", Unopened, 4, "]"),
        ("４×（1+(2+3)", Unclosed, 2, "（"),
        ("1++2", NumberExpected, 2, "+"),
        ("--1", NumberExpected, 1, "-"),
        ("()", NumberExpected, 1, ")"),
        ("=24", NumberExpected, 0, "="),
        ("1+2*", Unfinished, 3, "*"),
        ("1+2=", Unfinished, 3, "="),
        ("1 23", SignExpected, 2, "23"),
        ("1+two", Unknown, 2, "two"),
        ("1+\\pi", Unknown, 2, "\\pi"),
        ("1. +2", Unknown, 1, "."),
        ("8/2(1+2)", Ambiguous, 3, "("),
        ("8/-(2)(1+2)", Ambiguous, 6, "("),
        ("2\\frac{1}{2}", Ambiguous, 1, "\\frac"),
        ("1+2, 3*4=12", ResultExpected, 3, ","),
    ] {
        let Finding::Syntax(found, place) = finding("1 2 3 4", answer) else {
            panic!("{answer}")
        };
        assert_eq!(
            (found, place.position, place.text.as_str()),
            (fault, position, text),
            "{answer}"
        );
    }
}

#[test]
fn the_gravest_fault_wins() {
    let deep = |depth| format!("{}1{}*2*3*4", "(".repeat(depth), ")".repeat(depth));
    let long = |length: usize| format!("1*2*3*4{}", "\u{3000}".repeat(length - 7));
    assert_all(Verdict::Correct, "1 2 3 4", &[&deep(200), &long(10_000)]);
    assert_all(
        Verdict::TooLong,
        "1 2 3 4",
        &[&deep(201), &long(10_001), &format!("?^{}", deep(201))],
    );
    assert_all(
        Verdict::NoAnswer,
        "1 2 3 4",
        &["", " \n", "$$", "\\boxed{}"],
    );
    assert_all(
        Verdict::ForbiddenOperator,
        "1 2 3 4",
        &[
            "1+) 2^3",
            "sqrt 4",
            "f(4)",
            "\\sqrt{4}",
            "3²",
            "√4",
            "4＊＊2",
            "4！",
            "4\\%3",
            "4\\*\\*2",
        ],
    );
    assert_all(
        Verdict::WrongCards,
        "1 2 3 4",
        &[
            "1/0",
            &"1/7+"
                .repeat(2000)
                .replace("7+1/7+", "7+1/11+")
                .trim_end_matches('+')[..7999],
        ],
    );
    assert_all(
        Verdict::DivisionByZero,
        "1 2 3 4",
        &["4/(1+2-3)", "1+2=4, 4-4=0, 3/0=24", "1*2*3*4=24/0"],
    );
    assert_eq!(
        check("1/2+3+4", &hand("1 2 3 4"), &Rules::new(Preset::Classic)).verdict(),
        Verdict::WrongValue
    );
}

#[test]
fn names_the_first_forbidden_step() {
    let countdown = Rules::new(Preset::Countdown).with_target(24).unwrap();
    for (answer, fault, result) in [
        ("3/2*16", StepFault::Fraction, "3/2"),
        ("2-3+25", StepFault::Negative, "-1"),
        ("3-3+24", StepFault::Zero, "0"),
    ] {
        let Finding::ForbiddenStep(step, found) =
            check(answer, &hand("2 3 3 16 24 25"), &countdown).finding
        else {
            panic!()
        };
        assert_eq!((found, step.result.to_string().as_str()), (fault, result));
    }
    assert_eq!(
        check("-1+25", &hand("1 25"), &countdown).finding,
        Finding::ForbiddenMinus
    );
    assert!(
        check(
            "3-3+24",
            &hand("3 3 24"),
            &Rules::default().with_negatives(false)
        )
        .is_correct()
    );
    assert!(check("3-3+24", &hand("3 3 24"), &countdown.with_negatives(true)).is_correct());
}

#[test]
fn an_override_changes_one_rule_and_keeps_the_preset() {
    let classic = Rules::new(Preset::Classic);
    let verdicts = |rules: Rules| {
        ["3/2*16", "(2-16)*3"].map(|answer| check(answer, &hand("2 3 16"), &rules).finding)
    };
    assert_eq!(verdicts(classic.with_fractions(true))[0], Finding::Solution);
    assert_eq!(
        verdicts(classic.with_negatives(true))[0].verdict(),
        Verdict::ForbiddenStep
    );
    let negative = classic.with_target(-42).unwrap();
    assert_eq!(
        verdicts(negative.with_fractions(true))[1],
        Finding::Solution
    );
    assert_eq!(
        verdicts(negative.with_negatives(false))[1].verdict(),
        Verdict::ForbiddenStep
    );
    assert_eq!(negative.with_fractions(true).preset(), Preset::Classic);
}

#[test]
fn previews_an_unfinished_answer() {
    for (typed, value, used) in [
        ("", None, [false; 4]),
        ("8/(3-", Some("8/3"), [true, false, true, false]),
        ("8/3=8/3, 3-", Some("3"), [true, true, true, false]),
        ("8/(3-3", None, [true, true, true, false]),
        ("8?8", None, [false, false, true, false]),
        ("8?+3", None, [true, false, true, false]),
        ("8++3", None, [false, false, true, false]),
        ("8+3=11, =3", None, [true, false, true, false]),
    ] {
        let preview = preview(typed, &hand("3 3 8 8"));
        assert_eq!(
            (
                preview.value.map(|value| value.to_string()).as_deref(),
                &preview.used[..]
            ),
            (value, &used[..]),
            "{typed}"
        );
    }
}
