//! The parser at work, as a student is shown it.

use make24_engine::{Signs, Verdict, explain};

fn states(text: &str) -> Vec<String> {
    let states = explain(text, Signs::Ascii).states.into_iter();
    let line = |token: Option<String>, stack: Vec<String>, output: Vec<String>| {
        format!(
            "{}|{}|{}",
            token.unwrap_or_default(),
            stack.join(" "),
            output.join(" ")
        )
    };
    states
        .map(|state| line(state.token, state.stack, state.output))
        .collect()
}

#[test]
fn the_parser_is_shown_after_each_token() {
    assert_eq!(
        states("-2(1.5+K)"),
        [
            "-|neg|",
            "2|neg|2",
            "(|* (|2 neg",
            "3/2|* (|2 neg 3/2",
            "+|* ( +|2 neg 3/2",
            "13|* ( +|2 neg 3/2 13",
            ")|*|2 neg 3/2 13 +",
            "||2 neg 3/2 13 + *"
        ]
    );
    assert_eq!(explain("-2(1.5+K)", Signs::Ascii).value, Some((-29).into()));
}

#[test]
fn an_explanation_goes_as_far_as_the_fault() {
    let verdict = |text: &str| {
        explain(text, Signs::Ascii)
            .fault
            .map(|fault| fault.verdict())
    };
    assert_eq!(states("1+*2"), ["1||1", "+|+|1"]);
    assert_eq!(verdict("1+*2"), Some(Verdict::Syntax));
    assert_eq!(verdict("1/(2-2)"), Some(Verdict::DivisionByZero));
    assert_eq!(verdict(&["1"; 32].join("+")), None);
    assert_eq!(verdict(&["1"; 33].join("+")), Some(Verdict::TooLong));
}

#[test]
fn a_result_that_is_stated_falsely_is_a_fault() {
    for (text, is_false) in [
        ("1+2=4", true),
        ("1+2=4, 4*6=24", true),
        ("4=1+2", true),
        ("1+2=3, 3*8=24", false),
    ] {
        let fault = explain(text, Signs::Ascii).fault;
        assert_eq!(
            fault.map(|fault| fault.verdict().name()),
            is_false.then_some("wrong_value"),
            "{text}"
        );
    }
}
