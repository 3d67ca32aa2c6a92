use make24_engine::{Preset, Rules, Verdict, check_steps};

use crate::hand;

fn left(text: &str, cards: &str, rules: Rules) -> Result<String, Verdict> {
    let so_far = check_steps(text, &hand(cards), &rules).map_err(|fault| fault.verdict())?;
    Ok(Vec::from_iter(so_far.left.iter().map(ToString::to_string)).join(" "))
}

#[test]
fn steps_that_the_checker_cannot_read_are_unreadable() {
    let so_far = left("8/3=8/3; 2-8/3(2)", "3 3 8 8", Rules::default());
    assert_eq!(so_far, Err(Verdict::Syntax));
}

#[test]
fn unfinished_steps_leave_numbers() {
    for (text, cards, expected) in [
        ("", "3 6 7 9", "3 6 7 9"),
        ("3*7", "3 6 7 9", "6 9 21"),
        ("3×7=21，9-6=3", "3 6 7 9", "21 3"),
        ("(9-6)*3=9", "3 6 7 9", "7 9"),
        ("6-9=-3, -3*7=-21", "3 6 7 9", "3 -21"),
        ("8/3=8/3, 3-8/3=1/3", "3 3 8 8", "8 1/3"),
    ] {
        assert_eq!(left(text, cards, Rules::default()).as_deref(), Ok(expected));
    }
}

#[test]
fn an_unsound_step_gets_the_checkers_verdict() {
    for (text, verdict) in [
        ("3*7=22", Verdict::WrongValue),
        ("3*8=24", Verdict::WrongCards),
        ("3*7=21, 3+6=9", Verdict::WrongCards),
        ("6-9=-3", Verdict::ForbiddenStep),
        ("9-6=3, 3-3=0, 7/0", Verdict::DivisionByZero),
        ("3*", Verdict::Syntax),
    ] {
        assert_eq!(
            left(text, "3 6 7 9", Rules::new(Preset::Junior)),
            Err(verdict),
            "{text}"
        );
    }
}
