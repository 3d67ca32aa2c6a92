//! Positions that are played on, and searches that are written out.

use std::collections::BTreeSet;

use make24_engine::{
    Asked, CardUse, Dice, Extraction, Hand, Number, Position, Preset, Rules, SearchStyle, Signs,
    Step, StepOutcome, Verdict, judge, search_trace, trace,
};
use num_rational::BigRational;

use crate::brute_force::{results, values};
use crate::{hand, standard, with_effort};

fn puzzle(dice: &mut Dice, most_cards: u64) -> (Hand, Rules) {
    let cards = Vec::from_iter((0..=dice.roll(most_cards)).map(|_| dice.roll(10) as i32));
    let rules = Rules::new(Preset::ALL[dice.roll(Preset::ALL.len() as u64) as usize]);
    (
        Hand::new(&cards).unwrap(),
        rules.with_target(dice.pick(&(-3..=24))).unwrap(),
    )
}

fn exact(numbers: &[Number]) -> Vec<BigRational> {
    Vec::from_iter(
        numbers
            .iter()
            .map(|number| number.to_string().parse().unwrap()),
    )
}

/// Every list of numbers that one step leaves, in order.
fn next_positions(left: &[BigRational], rules: &Rules) -> BTreeSet<Vec<BigRational>> {
    let mut all = BTreeSet::new();
    for first in 0..left.len() {
        for second in 0..left.len() - 1 {
            let mut rest = left.to_vec();
            let (one, other) = (rest.remove(first), rest.remove(second));
            for (_, result) in results(rules, &one, &other) {
                let mut next = [&rest[..], &[result]].concat();
                next.sort();
                all.insert(next);
            }
        }
    }
    all
}

fn is_won(left: &[BigRational], rules: &Rules) -> bool {
    (left.len() == 1 || rules.card_use() == CardUse::Any)
        && left.contains(&BigRational::from_integer(rules.target().into()))
}

fn can_win(left: &[BigRational], rules: &Rules) -> bool {
    is_won(left, rules)
        || next_positions(left, rules)
            .iter()
            .any(|next| can_win(next, rules))
}

#[test]
fn a_position_agrees_with_a_brute_force_and_with_a_trace_on_random_play() {
    let mut dice = Dice::new(23);
    for _ in 0..with_effort(150) {
        let (hand, rules) = puzzle(&mut dice, 4);
        let mut position = Position::new(hand, rules);
        let mut history = vec![position.left()];
        for _ in 0..6 {
            let left = exact(&position.left());
            assert_eq!(
                position.is_solvable(),
                Some(can_win(&left, &rules)),
                "{position:?}"
            );
            assert_eq!(position.is_solved(), is_won(&left, &rules), "{position:?}");
            let (moves, mut reached) = (position.moves(), BTreeSet::new());
            let mut sums = Vec::new();
            position.visit_moves(|left, op, right| {
                sums.push(Step::new(left.clone(), op, right.clone()).unwrap())
            });
            assert_eq!(sums, moves);
            for step in &moves {
                let mut sum = String::new();
                step.write_sum(Signs::Ascii, &mut sum);
                let [short, long] = [sum, step.text(Signs::Print)].map(|text| {
                    let played = position.play(&text);
                    assert!(position.undo());
                    (played.outcome, played.left)
                });
                assert_eq!(short, long, "{step:?} in {position:?}");
                reached.insert(exact(&short.1));
            }
            assert_eq!(reached, next_positions(&left, &rules), "{position:?}");
            if moves.is_empty() || dice.roll(4) == 0 {
                assert_eq!(position.undo(), history.len() > 1);
                history.truncate((history.len() - 1).max(1));
            } else {
                let played = position
                    .play(&moves[dice.roll(moves.len() as u64) as usize].text(Signs::Ascii));
                let chain = Vec::from_iter(position.steps()).join("\n");
                let traced = trace(&chain, &hand, &rules, false);
                // A trace takes a right formula after the target is made for the final answer.
                assert!(
                    traced.steps.last() == Some(&played) || traced.is_finished(&rules),
                    "{chain}"
                );
                history.push(played.left);
            }
            assert_eq!(Some(&position.left()), history.last());
        }
    }
}

#[test]
fn a_faulty_step_changes_nothing() {
    let mut position = Position::new(hand("3 3 8 8"), standard(24));
    assert_eq!(position.play("Step 1: 8 ÷ 3 (left: 8/3 3 8)").text, "8 ÷ 3");
    let left = position.left();
    for (text, verdict) in [
        ("", "no_answer"),
        ("8*8", "wrong_cards"),
        ("8*3=25", "wrong_value"),
        ("8^3", "forbidden_operator"),
        ("8*", "syntax"),
        ("8*3, 5*5", "syntax"),
        ("no solution", "syntax"),
        (&"1+".repeat(9000), "too_long"),
    ] {
        assert_eq!(
            (position.play(text).outcome.name(), position.left()),
            (verdict, left.clone()),
            "{text}"
        );
    }
    assert_eq!(position.play("8/(3-8/3)").outcome, StepOutcome::Correct);
    assert_eq!(
        Vec::from_iter(position.steps()),
        ["8 ÷ 3=8/3", "8/(3-8/3)=24"]
    );
    assert!(position.is_solved());
}

fn by_last_path(text: &str, hand: &Hand, rules: &Rules) -> Verdict {
    let asked = Asked {
        extraction: Extraction::Search,
        ..Asked::default()
    };
    judge(text, hand, rules, asked)
        .next()
        .unwrap()
        .judgement
        .verdict()
}

#[test]
fn a_search_ends_in_the_truth_and_earns_nothing_before_that() {
    let mut dice = Dice::new(24);
    for seed in 0..u64::from(with_effort(300)) {
        let (hand, rules) = puzzle(&mut dice, 4);
        let is_solvable = values(hand.cards(), &rules, false)
            .contains(&BigRational::from_integer(rules.target().into()));
        for &style in SearchStyle::ALL {
            let text = search_trace(&hand, &rules, seed, style).unwrap();
            assert_eq!(text.ends_with("No solution found."), !is_solvable, "{text}");
            assert_eq!(
                by_last_path(&text, &hand, &rules),
                Verdict::Correct,
                "{rules:?} {text}"
            );
            let end = if is_solvable {
                text.rfind('=').unwrap()
            } else {
                text.len()
            };
            for (cut, _) in text[..end].match_indices('\n') {
                assert_ne!(
                    by_last_path(&text[..cut], &hand, &rules),
                    Verdict::Correct,
                    "{}",
                    &text[..cut]
                );
            }
        }
    }
}

#[test]
fn a_search_is_seeded_and_leaves_only_what_is_lost() {
    let countdown = Rules::new(Preset::Countdown).with_target(952).unwrap();
    for (cards, rules) in [
        ("1 5 5 5", standard(24)),
        ("2 5 7 8", standard(24)),
        ("25 50 75 100 3 6", countdown),
    ] {
        let (hand, mut texts) = (hand(cards), BTreeSet::new());
        for seed in 0..8 {
            let text = search_trace(&hand, &rules, seed, SearchStyle::Plain).unwrap();
            assert_eq!(
                search_trace(&hand, &rules, seed, SearchStyle::Plain).unwrap(),
                text
            );
            let mut position = Position::new(hand, rules);
            for line in text.lines().skip(1).filter(|&line| line != "Dead end.") {
                let left = |position: &Position| {
                    Vec::from_iter(position.left().iter().map(Number::to_string)).join(" ")
                };
                if let Some(numbers) = line.strip_prefix("Back to ") {
                    while format!("{}.", left(&position)) != numbers {
                        assert!(
                            position.is_solvable() == Some(false) && position.undo(),
                            "{line} in {text}"
                        );
                    }
                } else {
                    position.play(line);
                    assert!(
                        line.ends_with(&format!("(left: {})", left(&position))),
                        "{line} in {text}"
                    );
                }
            }
            assert!(position.is_solved() && text.contains("Back to"), "{text}");
            texts.insert(text);
        }
        assert_eq!(texts.len(), 8);
    }
    assert_eq!(
        search_trace(&hand("1 2 3 4 5 6 7"), &standard(24), 0, SearchStyle::Plain),
        None
    );
}
