use make24_engine::{Op, Preset, Rules};
use make24_game::{
    Board, Game, Input, Lang, Mode, Move, MoveFault, Phase, Puzzle, RoundOutcome, Setup,
};

use crate::{at, begin, reply, setup};

fn round_for(target: i64) -> Game {
    begin(Setup {
        targets: target..=target,
        ..setup(Mode::Nearest, &["100 75 3 5 10 11"])
    })
}

fn merge(left: usize, op: Op, right: usize) -> Move {
    Move::Merge { left, op, right }
}

#[test]
fn a_typed_formula_scores_by_its_distance() {
    for (answer, total) in [
        ("100+75", "10/10"),
        ("100+75+5", "7/10"),
        ("100+75=175, 175-5=170", "7/10"),
        ("100+75+11-5", "5/10"),
        ("100+75-10", "5/10"),
        ("100+75+11", "0/10"),
    ] {
        let mut game = round_for(175);
        game.play(at(29), Input::Text(answer));
        assert_eq!(
            (game.phase(), &*game.total()),
            (Phase::Over, total),
            "{answer}"
        );
    }
}

#[test]
fn a_faulty_formula_declares_nothing() {
    let mut game = round_for(175);
    for answer in [
        "100+76",
        "100+75=174",
        "100+75+(3-5)",
        "100+75+3/5",
        "175",
        "no solution",
        "hint",
    ] {
        assert!(
            !reply(&mut game, 1, Input::Text(answer)).is_empty(),
            "{answer}"
        );
    }
    game.tick(at(30));
    assert_eq!(
        (game.rounds()[0].outcome, game.score()),
        (RoundOutcome::TimedOut, 0)
    );
}

#[test]
fn the_nearest_merge_stands_when_the_time_is_up() {
    let mut game = round_for(178);
    for action in [
        merge(0, Op::Add, 1),
        merge(1, Op::Multiply, 2),
        Move::Restart,
    ] {
        game.play(at(5), Input::Move(action));
    }
    game.tick(at(31));
    let round = &game.rounds()[0];
    assert_eq!((round.outcome, round.score), (RoundOutcome::Near, 7));
    assert!(
        Lang::En
            .round_result(round)
            .starts_with("You made 175, which is 3 away.")
    );
    assert_eq!(round.own_equation().unwrap(), "100 + 75 = 175");
}

#[test]
fn the_best_possible_may_fall_short_of_the_target() {
    let rules = Rules::new(Preset::Countdown).with_target(100).unwrap();
    let puzzle = Puzzle::new("1 1 2 2 3 3".parse().unwrap(), rules).unwrap();
    assert!(Lang::En.best_possible(&puzzle, None).ends_with("= 81"));
}

#[test]
fn a_last_tile_stays_in_play_while_a_factorial_can_finish_it() {
    let rules = Rules::default().with_signs("+-!".parse().unwrap());
    let mut board = Board::new(Puzzle::new("1 3".parse().unwrap(), rules).unwrap());
    assert!(matches!(
        board.apply(merge(0, Op::Factorial, 0)),
        Err(MoveFault::ChangesNothing(_))
    ));
    assert_eq!(
        board.apply(merge(0, Op::Factorial, 1)),
        Err(MoveFault::NoSuchTiles)
    );
    assert!(matches!(
        board.apply(merge(0, Op::Multiply, 1)),
        Err(MoveFault::Refused(_))
    ));
    assert_eq!(
        board.clone().apply(merge(1, Op::Subtract, 0)),
        Ok(Some("3-1".into()))
    );
    assert_eq!(board.apply(merge(0, Op::Add, 1)), Ok(None));
    assert_eq!(
        board.apply(merge(1, Op::Factorial, 1)),
        Ok(Some("(1+3)!".into()))
    );
}

#[test]
fn a_number_as_near_as_any_is_not_shown_another() {
    for (answer, is_best) in [("4+4+6", true), ("4-4+6", true), ("4+4-6", false)] {
        let (rules, targets) = (Rules::new(Preset::Starter), Preset::Starter.targets());
        let mut game = begin(Setup {
            rules,
            targets,
            ..setup(Mode::Nearest, &["4 4 6"])
        });
        game.play(at(1), Input::Text(answer));
        let words = Lang::En.best_after(&game.rounds()[0]);
        assert_eq!(
            words == "Nobody could have come nearer.",
            is_best,
            "{words}"
        );
    }
}
