//! Answers that are written as steps, or as a chain of equations.

use make24_engine::{CardUse, Finding, Rules, Verdict, check};

use crate::checking::{assert_all, card_faults, finding, numbers};
use crate::hand;

#[test]
fn reads_steps() {
    assert_all(
        Verdict::Correct,
        "1 5 5 5",
        &[
            "1/5=0.2, 5-0.2=4.8, 4.8*5=24",
            "1÷5=1/5；5−1/5=24/5；5×24/5=24",
            "1/5=.2\n5-.2=24/5\n(24/5)*5",
            "5-1/5=4.8, 5*4.8=24.",
            "\\frac{1}{5}=\\frac{1}{5} \\\\ 5-\\frac{1}{5}=\\frac{24}{5} \\\\ \\frac{24}{5}\\times5=24",
            "24/5=5-1/5;24=24/5*5",
        ],
    );
    assert_all(
        Verdict::Correct,
        "3 3 8 8",
        &[
            "8/3=8/3, 3-8/3=1/3, 8÷1/3=24",
            "8/3=8/3\r\n\r\n3-8/3=1/3\r\n8/(1/3)=24",
        ],
    );
    assert_all(
        Verdict::Correct,
        "1 2 4 12",
        &["2/4=2/4, 1-2/4=2/4, 12/(2/4)=24"],
    );
    assert_all(
        Verdict::Correct,
        "1 2 5 9",
        &["2-5=-3\n1-9=-8\n-3*-8=24", "2-5=-3, 1-9=-8, (-3)(-8)=24"],
    );
    // The second 3/2 is worked from the cards.
    assert_all(
        Verdict::Correct,
        "3 2 3 2 21",
        &["3/2=3/2, 3/2+3/2=3, 21+3=24"],
    );
    assert_all(
        Verdict::WrongCards,
        "8 2 6 1",
        &[
            "8/2=4, 12/3*6*1=24",
            "8/2=4, 4*6=24",
            "8/2=4, 1*6=6, 4*6=24, 4*6=24",
        ],
    );
    assert_all(
        Verdict::WrongValue,
        "3 3 8 8",
        &["8/3=2.667, 3-2.667=0.333, 8/0.333=24"],
    );
    assert_all(
        Verdict::WrongValue,
        "1 2 3 4",
        &["1*2*3*4=25", "1+2=4, 4+3=6, 6*4=24", "(1+3)*(2+4)=4*5=24"],
    );
}

#[test]
fn steps_may_be_parted_by_spaces_or_chinese_stops() {
    let steps = [
        "1+2=3 3+3=6 6×4=24",
        "1+2=3　3+3=6　6×4=24",
        "1+2=3、3+3=6、6×4=24",
        "1+2=3。3+3=6。6×4=24。",
    ];
    assert_all(Verdict::Correct, "1 2 3 4", &steps);
    assert_all(
        Verdict::Syntax,
        "1 2 3 4",
        &[
            "1*2*3*4=2 4",
            "1*2*3*4=2 4*1",
            "1 2*3*4=24",
            "1、2、3、4",
            "1除4*2*3",
        ],
    );
}

#[test]
fn working_may_grow_before_it_shrinks() {
    assert_all(
        Verdict::Correct,
        "3 3 8 8",
        &[
            "8/(3-8/3) = 8/(9/3-8/3) = 8/(1/3) = 24",
            "24 = 8/(3-8/3) = 8/(9/3-8/3)",
        ],
    );
    assert_all(
        Verdict::WrongValue,
        "3 3 8 8",
        &["8/(3-8/3) = 8/(9/3-7/3) = 24"],
    );
    let unchecked = format!("8/(3-8/3) = {}", ["1"; 33].join("+"));
    assert_all(
        Verdict::WrongCards,
        "3 3 8 8",
        &["3*8 = 8/(9/3-8/3) = 24", &unchecked],
    );
}

#[test]
fn of_two_sides_that_could_be_the_work_the_nearer_to_right_is_taken() {
    assert_all(
        Verdict::Correct,
        "1 2 3 4",
        &["1+2=1+1+1=3, 3+3=2+2+2=6, 6*4=24"],
    );
    assert_eq!(
        card_faults("1 2 3 4", "1*2*3*4*9 = 1*2*3*4*9*8*7"),
        [vec![], vec![], numbers(&[9])]
    );
    assert_eq!(
        card_faults("1 2 3 4", "2*3*4 = 1*2*3*4*3*4"),
        [numbers(&[1]), vec![], vec![]]
    );
}

/// Trying each of its 1,024 readings would outlast the test run.
#[test]
fn steps_with_vast_numbers_are_not_read_in_every_way() {
    let vast =
        Vec::from_iter((1..=16).map(|n| format!("{}{n}/{}{n}1", "7".repeat(298), "3".repeat(297))))
            .join("+");
    assert_all(
        Verdict::WrongCards,
        "1 5 5 5",
        &[&*("1/5=1/5,".repeat(12) + &vast); 30],
    );
}

#[test]
fn a_fraction_names_a_result_only_as_people_would_write_it() {
    assert_all(
        Verdict::Correct,
        "1 5 5 5",
        &["1/5=0.2, 5-1/5=4.8, 24/5*5=24"],
    );
    assert_all(
        Verdict::Correct,
        "1 2 3 4 3 4 12",
        &["1/2=1/2, 3/4=3/4, 1/2+3/4+3/4=2, 2*12=24"],
    );
    assert_all(
        Verdict::WrongCards,
        "1 2 48",
        &[
            "1/2=1/2, 2/4*48=24",
            "1/2=0.5, 1*2*48=24",
            "1/2=0.5, 0.1/0.2*48=24",
        ],
    );
    assert_all(Verdict::WrongCards, "2 3 4", &["2*3=6, 6/1*4=24"]);
    assert_all(Verdict::WrongCards, "1 4 96", &["1/4=0.25, 0.5/2*96=24"]);
    assert_all(Verdict::WrongCards, "5 2 60", &["5/2=2.5, 60/(1/0.4)=24"]);
}

#[test]
fn wrong_steps_get_their_kindest_reading() {
    assert_all(
        Verdict::WrongValue,
        "1 5 5 5",
        &["1/5=1/5, 5-1/5=24/5, 24/5*5=25"],
    );
    assert_eq!(
        card_faults("1 5 5 5 7", "1/5=1/5, 5-1/5=24/5, 24/5*5=24"),
        [numbers(&[7]), vec![], vec![]]
    );
    assert_eq!(
        card_faults("1 5 5 5", "1/5=1/5, 5-1/5=24/5, 24/5*5*9=24"),
        [vec![], vec![], numbers(&[9])]
    );
    assert_eq!(
        card_faults("1 5 5 5", "1/5=1/5, 5-1/5=24/5, 24/5*5*1=24"),
        [vec![], numbers(&[1]), vec![]]
    );
    assert_eq!(
        card_faults("3 2 3 2 21", "3/2=3/2, 3/2+3/2=3, 21+3+9=33"),
        [vec![], vec![], numbers(&[9])]
    );
}

#[test]
fn steps_have_a_value_only_if_the_earlier_ones_are_true() {
    let value = |answer| check(answer, &hand("1 2 3 4"), &Rules::default()).value;
    assert_eq!(value("1+2=3, 3+3=6, 6+4=24"), Some(10.into()));
    assert_eq!(value("1+2=4, 4+3=7, 7*4=28"), None);
    assert_eq!(value("1+2=3, 3+3=7, 7*4=28"), None);
    assert_eq!(value("1/0=3, 3+3=6, 6*4=24"), None);
    let Finding::FalseStatement(first) = finding("1 2 3 4", "1+2=4, 4+3=6, 6*4=24") else {
        panic!()
    };
    assert_eq!(
        (first.work.as_str(), first.stated, first.actual),
        ("1+2", 4.into(), 3.into())
    );
}

#[test]
fn a_step_that_leads_nowhere_is_a_card_left_out() {
    let answer = "1+2=3, 4*6=24";
    assert_eq!(
        card_faults("1 2 4 6", answer),
        [numbers(&[3]), vec![], vec![]]
    );
    assert!(
        check(
            answer,
            &hand("1 2 4 6"),
            &Rules::default().with_card_use(CardUse::Any)
        )
        .is_correct()
    );
}
