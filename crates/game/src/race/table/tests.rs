use make24_engine::{Op, Rules};

use super::floor::{EARLY_BAR, TIME_TO_BEGIN, TIME_TO_FINISH};
use super::*;
use crate::race::READY_TIME;
use crate::{Puzzle, RoundOutcome};

const TIME: Duration = Duration::from_secs(60);

/// Ann, Bo and Cy have two hands of 2 3 4, and two more to decide a tie.
fn setup(format: Format) -> TableSetup {
    let hand = Puzzle::new("2 3 4".parse().unwrap(), Rules::default()).unwrap();
    let names = ["Ann", "Bo", "Cy"].map(String::from).into_iter();
    TableSetup {
        format,
        names: names.take(*format.sides().end()).collect(),
        hands: vec![vec![hand.into()]; 4],
        rounds: 2,
        time: TIME,
        worth: Worth::One,
        waits: None,
    }
}

/// A table whose first hand has just been dealt.
fn begin(setup: TableSetup) -> Table {
    let mut table = Table::new(setup, 8).unwrap();
    wait(&mut table, READY_TIME);
    table
}

fn wait(table: &mut Table, time: Duration) {
    table.tick(table.now + time);
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn act(table: &mut Table, action: TableAction) -> Reply {
    table.play(table.now, table.race.round, action)
}

/// Merges the cards from left to right. Two × make 24.
fn merge(table: &mut Table, side: usize, ops: &[Op]) {
    for (left, &op) in ops.iter().enumerate() {
        act(
            table,
            TableAction::Move(
                side,
                Move::Merge {
                    left,
                    op,
                    right: left + 1,
                },
            ),
        );
    }
}

fn take(table: &mut Table, side: usize) {
    act(table, TableAction::Buzz(side));
    merge(table, side, &[Op::Multiply; 2]);
}

fn deal_next(table: &mut Table) {
    act(table, TableAction::Next);
    wait(table, READY_TIME);
}

fn scores(table: &Table) -> Vec<u32> {
    table.sides().map(|side| table.side(side).score).collect()
}

fn outcomes(table: &Table) -> Vec<(usize, RoundOutcome)> {
    let played = &table.rounds().last().unwrap().played;
    played
        .iter()
        .map(|(side, round)| (*side, round.outcome))
        .collect()
}

#[test]
fn the_first_to_press_has_the_board_and_a_miss_lets_the_others_go_on() {
    let mut table = begin(setup(Format::Buzz));
    merge(&mut table, 0, &[Op::Multiply; 2]);
    wait(&mut table, seconds(10));
    act(&mut table, TableAction::Buzz(1));
    take(&mut table, 0);
    assert_eq!((table.holder(), scores(&table)), (Some(1), vec![0, 0, 0]));

    wait(&mut table, seconds(5));
    merge(&mut table, 1, &[Op::Add; 2]);
    assert_eq!(table.clock(), Some((seconds(50), TIME)), "it stood still");
    take(&mut table, 1);
    assert_eq!(table.holder(), None, "Bo is shut out");
    take(&mut table, 2);
    assert_eq!(
        (table.race.stage, scores(&table)),
        (Stage::Reveal, vec![0, 0, 1])
    );
    assert_eq!(
        outcomes(&table),
        [(1, RoundOutcome::OutOfAttempts), (2, RoundOutcome::Solved)],
        "Ann has missed nothing"
    );
    let (_, missed) = &table.rounds()[0].played[0];
    assert_eq!(
        crate::Lang::En.round_result(missed),
        "A wrong answer. 0 points in 10.0 s."
    );
}

#[test]
fn the_floor_is_lost_by_not_beginning_and_by_not_finishing() {
    let mut table = begin(setup(Format::Buzz));
    act(&mut table, TableAction::Buzz(0));
    assert_eq!(table.until_change(), Some(TIME_TO_BEGIN));
    wait(&mut table, TIME_TO_BEGIN);
    assert_eq!(
        (table.holder(), table.side(0).exit),
        (None, Some(Exit::TooSlow))
    );

    act(&mut table, TableAction::Buzz(1));
    merge(&mut table, 1, &[Op::Multiply]);
    wait(&mut table, TIME_TO_FINISH - seconds(1));
    assert_eq!(table.holder(), Some(1));
    wait(&mut table, seconds(21));
    assert_eq!(
        (table.holder(), table.clock()),
        (None, Some((seconds(40), TIME)))
    );
    wait(&mut table, seconds(40));
    assert_eq!(
        outcomes(&table),
        [0, 1, 2].map(|side| (side, RoundOutcome::TimedOut))
    );
}

#[test]
fn a_press_before_the_cards_show_gains_nothing() {
    let mut table = Table::new(setup(Format::Buzz), 8).unwrap();
    table.play(
        READY_TIME - Duration::from_millis(1),
        1,
        TableAction::Buzz(0),
    );
    table.play(READY_TIME, 1, TableAction::Buzz(0));
    assert_eq!((table.race.stage, table.holder()), (Stage::Playing, None));
    wait(&mut table, EARLY_BAR);
    act(&mut table, TableAction::Buzz(0));
    assert_eq!(table.holder(), Some(0));
}

#[test]
fn a_head_start_lasts_while_its_side_is_in_and_follows_the_score() {
    let waits = Some([0, 20, 30].map(seconds).into());
    let mut table = begin(TableSetup {
        waits,
        ..setup(Format::Buzz)
    });
    wait(&mut table, seconds(5));
    take(&mut table, 1);
    assert_eq!((table.holder(), table.wait_left(1)), (None, seconds(15)));
    act(&mut table, TableAction::Buzz(0));
    act(&mut table, TableAction::Stop(0));
    assert_eq!(
        [1, 2].map(|side| table.wait_left(side)),
        [0, 5].map(seconds)
    );
    wait(&mut table, EARLY_BAR);
    take(&mut table, 1);
    assert!(scores(&table) == [0, 1, 0] && table.waits()[1] > seconds(20));
}

#[test]
fn side_by_side_each_has_its_own_board_and_hand() {
    let mut setup = setup(Format::SideBySide);
    let own = Puzzle::new("8 8 8".parse().unwrap(), Rules::default()).unwrap();
    setup.hands[0].push(own.into());
    let mut table = begin(setup);
    merge(&mut table, 0, &[Op::Add; 2]);
    assert_eq!(
        [0, 1].map(|side| table.board(side).unwrap().merges()),
        [2, 0]
    );
    assert_eq!(table.side(0).status, Status::Thinking, "it may undo");
    merge(&mut table, 1, &[Op::Add; 2]);
    assert_eq!(
        (scores(&table), outcomes(&table)),
        (vec![0, 1], vec![(1, RoundOutcome::Solved)])
    );
    assert_eq!(table.rounds()[0].played[0].1.puzzle, own);
}

#[test]
fn only_those_who_tie_play_the_deciding_hand() {
    let mut table = begin(setup(Format::Buzz));
    for side in [0, 1] {
        take(&mut table, side);
        deal_next(&mut table);
    }
    take(&mut table, 2);
    assert_eq!(
        (table.race.stage, table.side(2).exit),
        (Stage::Playing, Some(Exit::NotTied))
    );
    take(&mut table, 1);
    deal_next(&mut table);
    assert_eq!(
        (table.race.stage, table.leaders()),
        (Stage::Podium, vec![1])
    );
}

#[test]
fn where_the_nearest_wins_a_later_side_must_come_nearer() {
    let near = |format| {
        let mut table = begin(TableSetup {
            worth: Worth::Nearest,
            ..setup(format)
        });
        for side in [0, 1] {
            act(&mut table, TableAction::Buzz(side));
            merge(&mut table, side, &[Op::Add, Op::Multiply]);
            act(&mut table, TableAction::Stop(side));
        }
        table
    };
    assert_eq!(scores(&near(Format::SideBySide)), [7, 7]);
    let mut table = near(Format::Buzz);
    let mut timed_out = table.clone();
    wait(&mut timed_out, TIME);
    take(&mut table, 2);
    assert_eq!(
        [scores(&timed_out), scores(&table)],
        [[7, 0, 0], [0, 0, 10]]
    );
}

#[test]
fn a_teacher_gives_a_point_once_takes_it_back_and_says_when_a_hand_is_over() {
    let mut table = begin(setup(Format::Final));
    let award = |round, side, is_given| TableAction::Award {
        round,
        side,
        is_given,
    };
    wait(&mut table, 2 * TIME);
    assert_eq!((table.race.stage, table.clock()), (Stage::Playing, None));
    for action in [
        award(1, 0, true),
        award(1, 0, true),
        award(2, 1, true),
        TableAction::Reveal,
    ] {
        act(&mut table, action);
    }
    deal_next(&mut table);
    for action in [
        award(2, 0, true),
        award(2, 1, true),
        TableAction::Reveal,
        TableAction::Next,
    ] {
        act(&mut table, action);
    }
    assert_eq!(
        (table.race.stage, scores(&table), table.has_next()),
        (Stage::Podium, vec![2, 1, 0], false)
    );
    act(&mut table, award(1, 0, false));
    deal_next(&mut table);
    assert_eq!(
        (scores(&table), &table.rounds()[2].contenders),
        (vec![1, 1, 0], &vec![0, 1])
    );
}

#[test]
fn a_hand_is_worth_its_difficulty_and_fits_the_weakest() {
    let dealt = Hands::Dealt(RaceSetup::undealt(TIME, Scoring::First));
    for hands in dealt.deal(1, Format::Buzz, 20, Worth::Difficulty).unwrap() {
        assert_eq!(
            hands[0].worth,
            (hands[0].puzzle.level().unwrap() as u32 + 1).min(3)
        );
    }
    let abilities = [Strength::Starting.ability(), Strength::Expert.ability()];
    let fitted = |format| {
        Hands::Fitted(&abilities)
            .deal(1, format, 7, Worth::Difficulty)
            .unwrap()
    };
    let cards = |one: &RaceQuestion| one.puzzle.hand().cards().len();
    assert!(
        fitted(Format::Buzz)
            .iter()
            .all(|hands| hands.len() == 1 && cards(&hands[0]) == 3)
    );
    for hands in fitted(Format::SideBySide) {
        assert!(cards(&hands[0]) < cards(&hands[1]) && hands[0].worth == hands[1].worth);
    }
}

#[test]
fn with_a_handicap_the_same_cards_are_always_worth_the_same() {
    let mut worths = std::collections::HashMap::new();
    for (seed, format) in (0..6).zip([Format::Buzz, Format::SideBySide].into_iter().cycle()) {
        for hands in Hands::Fitted(&[-5.6, 1.5])
            .deal(seed, format, 7, Worth::Difficulty)
            .unwrap()
        {
            let known = worths
                .entry(hands[0].puzzle.sorted())
                .or_insert(hands[0].worth);
            assert!(hands.iter().all(|hand| hand.worth == *known));
        }
    }
    assert!(worths.values().any(|&worth| worth > 1));
}
