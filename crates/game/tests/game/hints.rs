//! Hints, typed steps, and the look back after a miss.

use std::collections::HashSet;

use make24_engine::{Deck, Dice, Number, Op, Preset, Rules};
use make24_game::{Aim, Game, Hint, Input, Lang, Mode, Move, RoundOutcome, Setup};

use crate::{at, begin, reply, setup};

fn practise(hand: &str) -> Game {
    begin(setup(Mode::Practice, &[hand]))
}

fn types(game: &mut Game, text: &str) -> String {
    reply(game, 1, Input::Text(text))
}

#[test]
fn hints_speak_in_techniques() {
    for (hand, steps, hint) in [
        ("4 6 7 7", "", "Hint: add and subtract. You need no × or ÷."),
        (
            "8 8 8 1",
            "",
            "Hint: add and subtract. Remember that × 1 changes nothing.",
        ),
        ("1 2 4 4", "", "Hint: make 3 × 8. Some cards make"),
        (
            "1 1 2 8",
            "",
            "Hint: make 3 × 8. Keep the 8, and make 3 from the other cards.",
        ),
        (
            "3 3 8 8",
            "",
            "Hint: use a fraction. Aim for 8 ÷ (1/3). Keep the 8, and make 1/3 from the other cards.",
        ),
        (
            "4 6 9 9",
            "",
            "Hint: save 6 × 4 for later. Turn spare cards into a ",
        ),
        (
            "4 6 9 9",
            "4*6=24",
            "Hint: now get rid of the spare cards. Turn spare cards into a ",
        ),
        (
            "1 2 7 7",
            "7*7=49, 49-1=48",
            "Hint: one more step is enough.",
        ),
    ] {
        let mut game = practise(hand);
        types(&mut game, steps);
        let said = types(&mut game, "hint");
        assert!(said.starts_with(hint), "{hand}: {said}");
    }
}

#[test]
fn no_first_hint_asks_for_a_number_that_is_on_the_table() {
    for hand in Deck::new(Preset::Standard).hands() {
        let mut game = begin(Setup {
            hands: vec![hand],
            ..setup(Mode::Sprint, &[])
        });
        let table = game.board().unwrap().pile();
        game.play(at(1), Input::Hint);
        match game.standing_hint().unwrap() {
            Hint::Aim(_, Aim::Both(step)) => assert!(
                !(table.contains(&step.left) && table.contains(&step.right))
                    || step.left == step.right,
                "{hand}"
            ),
            Hint::Aim(
                _,
                Aim::Partner {
                    kept,
                    wanted,
                    is_another,
                    ..
                },
            ) => {
                assert!(
                    table.contains(&kept)
                        && (is_another || wanted == kept || !table.contains(&wanted)),
                    "{hand}"
                );
            }
            Hint::Aim(_, Aim::Rest(_, spare) | Aim::Sums(Some(spare))) => {
                assert_eq!(spare.is_on_table, table.contains(&Number::from(spare.idle)));
            }
            _ => {}
        }
    }
}

#[test]
fn the_same_words_are_never_paid_for_twice() {
    let mut dice = Dice::new(24);
    for seed in 0..150 {
        let mut game = begin(Setup {
            seed,
            ..setup(Mode::Sprint, &[])
        });
        let mut said = HashSet::new();
        for _ in 0..12 {
            let (left, right) = (dice.roll(4) as usize, dice.roll(4) as usize);
            let op = Op::ALL[dice.roll(4) as usize];
            let action = match game.board().unwrap().merges() {
                0 => Move::Merge { left, op, right },
                1 if dice.roll(2) == 0 => Move::Merge { left, op, right },
                _ => Move::Undo,
            };
            game.play(at(1), Input::Move(action));
            for _ in 0..dice.roll(3) {
                said.insert(reply(&mut game, 1, Input::Hint));
            }
        }
        game.play(at(1), Input::Skip);
        assert!(game.rounds()[0].hints as usize <= said.len(), "{said:?}");
    }
}

#[test]
fn practice_says_which_rule_bars_a_hand() {
    for (cards, cause) in [
        ("3 3 8 8", "only with fractions"),
        ("1 1 1 9 = -6", "only by going below zero"),
        ("1 1 1 1", "there is no solution"),
    ] {
        let mut game = begin(Setup {
            rules: make24_engine::Rules::new(Preset::Junior),
            ..setup(Mode::Practice, &[])
        });
        let said = types(&mut game, cards);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn steps_are_typed_one_at_a_time() {
    let mut game = practise("3 6 7 9");
    for (line, said) in [
        ("3*7=22", "3*7 makes 21, not 22."),
        (
            "3*8=24",
            "8 is not one of the cards. Use each card exactly once.",
        ),
        ("3*7=21", "Left: 6, 21, 9"),
        ("21-9=12", "Left: 6, 12"),
        ("12+6=18", "That makes 18, not 24."),
        ("撤销", "Left: 6, 21, 9"),
        ("9－6＝3", "Left: 3, 21"),
        ("21+3=24", ""),
    ] {
        assert_eq!(types(&mut game, line), said, "{line}");
    }
    let round = &game.rounds()[0];
    assert_eq!((round.outcome, round.attempts), (RoundOutcome::Solved, 2));
    assert_eq!(
        Lang::En.round_technique(round).unwrap(),
        "Technique: multiply or divide, then add."
    );
}

#[test]
fn typed_steps_pass_through_fractions() {
    let mut game = practise("3 3 8 8");
    assert_eq!(types(&mut game, "8/3=8/3"), "Left: 8/3, 3, 8");
    assert_eq!(types(&mut game, "3-8/3=1/3"), "Left: 1/3, 8");
    types(&mut game, "8/(1/3)=24");
    assert_eq!(game.score(), 10);
}

#[test]
fn in_the_classic_game_a_step_is_still_an_attempt() {
    let mut game = begin(setup(Mode::Classic, &["3 6 7 9"]));
    types(&mut game, "3*7=21");
    assert_eq!(game.attempts_left(), Some(2));
}

fn debrief_after(lines: &[&str]) -> Option<String> {
    let mut game = practise("1 2 7 7");
    for line in lines.iter().chain(&["give up"]) {
        types(&mut game, line);
    }
    let text = Lang::En.debrief(&game.debrief()?, &game.rounds()[0]);
    Some(text.lines(Lang::En).join("\n"))
}

#[test]
fn a_miss_shows_where_the_steps_left_the_path() {
    let expected = "Your steps: 7 × 7 = 49 ✓   49 + 1 = 50 ✗
After 49 + 1 = 50 you had 50, 2, which cannot make 24.
Go back to your last good step, and go on like this (divide last):
49 − 1 = 48,  48 ÷ 2 = 24";
    for lines in [
        &["7*7=49", "49+1=50"][..],
        &["7*7=49", "49+1=50", "restart"],
        &["(7*7+1)/2"],
    ] {
        assert_eq!(debrief_after(lines).unwrap(), expected);
    }
    assert!(
        debrief_after(&["7*7=49"])
            .unwrap()
            .contains("You were on the right track!")
    );
    assert!(
        debrief_after(&["1+2=3"])
            .unwrap()
            .ends_with("7 × 7 = 49,  49 − 1 = 48,  48 ÷ 2 = 24")
    );
    assert_eq!(debrief_after(&[]), None);
}

#[test]
fn with_only_plus_and_minus_the_first_hint_is_a_step() {
    let (rules, targets) = (Rules::new(Preset::Starter), Preset::Starter.targets());
    let mut game = begin(Setup {
        rules,
        targets,
        ..setup(Mode::Practice, &["7 5 2"])
    });
    game.play(at(1), Input::Hint);
    assert!(matches!(game.standing_hint(), Some(Hint::FirstStep(_))));
}
