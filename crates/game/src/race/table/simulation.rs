//! Unequal people play whole games, with the handicap that the coach suggests from their solo rounds.
//!
//! The handicap knows nothing of how they think: two unlike kinds of mind are tried, each with its own pace.
//! `FAMILIES=300 cargo test -p make24-game --lib weaker -- --nocapture` prints the figures.

use jiff::Timestamp;
use jiff::civil::Date;
use make24_engine::Dice;

use super::handicap::Stock;
use super::*;
use crate::learn::Coach;
use crate::race::READY_TIME;
use crate::{Entry, GameInfo, Mode, Puzzle, Round, RoundOutcome};

const SOLO_ROUNDS: usize = 30;
const HANDS: usize = 7;
const GAMES: usize = 3;
const TIME: Duration = Duration::from_secs(60);
/// Each one's age, and about how able they are.
const PAIRS: [[(u8, f64); 2]; 4] = [
    [(6, -5.5), (40, 1.5)],
    [(8, -2.5), (40, 1.5)],
    [(6, -5.5), (11, 0.0)],
    [(10, -0.5), (40, 2.0)],
];

fn chance(dice: &mut Dice) -> f64 {
    (dice.roll(1 << 20) as f64 + 0.5) / f64::from(1 << 20)
}

fn normal(dice: &mut Dice) -> f64 {
    (0..12).map(|_| chance(dice)).sum::<f64>() - 6.0
}

struct Person {
    age: u8,
    skill: f64,
    /// The seconds that a hand as hard as `skill` takes.
    pace: f64,
    /// Solves any hand in the end. The other kind sees a way, or never does.
    is_dogged: bool,
}

impl Person {
    fn new((age, skill): (u8, f64), dice: &mut Dice) -> Self {
        let is_dogged = dice.roll(2) == 0;
        let pace = if is_dogged { 50.0 } else { 25.0 } * (0.35 * normal(dice)).exp();
        Self {
            age,
            skill: skill + 0.8 * normal(dice),
            pace,
            is_dogged,
        }
    }

    fn seconds_over(&self, puzzle: &Puzzle, dice: &mut Dice) -> f64 {
        let excess = puzzle.challenge().unwrap() - self.skill;
        let sees_a_way = self.is_dogged || chance(dice) < 1.0 / (1.0 + excess.exp());
        let slope = if self.is_dogged { 0.5 } else { 0.3 };
        if sees_a_way {
            2.0 + self.pace * (slope * excess + 0.7 * normal(dice)).exp()
        } else {
            1e6
        }
    }

    fn rating(&self, stock: &mut Stock, dice: &mut Dice) -> f64 {
        let (date, patience) = (Date::constant(2026, 3, 14), 45.0 + 75.0 * chance(dice));
        let play = |_| {
            let puzzle = stock.take(self.skill - 1.0 + 1.5 * normal(dice));
            let seconds = self.seconds_over(&puzzle, dice).min(patience);
            let outcome = if seconds < patience {
                RoundOutcome::Solved
            } else {
                RoundOutcome::Skipped
            };
            Entry {
                game_id: 0,
                game: GameInfo {
                    player: String::new(),
                    mode: Mode::Practice,
                    date,
                    planned_rounds: None,
                    course: None,
                },
                ended_at: Timestamp::UNIX_EPOCH,
                level: puzzle.level(),
                round: Round {
                    puzzle,
                    outcome,
                    score: 0,
                    time: Duration::from_secs_f64(seconds),
                    answer: None,
                    attempts: 1,
                    hints: 0,
                },
            }
        };
        let history = Vec::from_iter((0..SOLO_ROUNDS).map(play));
        Coach::of(&history, date, Some(self.age)).proven_ability()
    }
}

/// Each presses as soon as they have a way and may. One try in ten goes wrong on the board.
fn play_hand(table: &mut Table, people: &[Person; 2], dice: &mut Dice) {
    table.tick(table.now + READY_TIME);
    let (round, dealt_at) = (table.race.round, table.now);
    let mut done_at = [0, 1].map(|side| {
        let thinking = people[side].seconds_over(table.board(side).unwrap().puzzle(), dice);
        let (unseen, tapping) = match table.setup.format {
            Format::SideBySide => (
                table.wait_left(side),
                if people[side].age < 9 { 8.0 } else { 5.0 },
            ),
            _ => (Duration::ZERO, 0.0),
        };
        dealt_at + unseen + Duration::from_secs_f64(thinking + tapping)
    });
    while table.race.stage == Stage::Playing {
        let now = table.now + Duration::from_millis(500);
        table.tick(now);
        let side = usize::from(done_at[1] < done_at[0]);
        for side in [side, 1 - side] {
            if now < done_at[side]
                || !table.wait_left(side).is_zero()
                || table.race.stage != Stage::Playing
            {
                continue;
            }
            table.play(now, round, TableAction::Buzz(side));
            if dice.roll(10) == 0 {
                done_at[side] = now + Duration::from_secs(8);
                if table.holder() == Some(side) {
                    table.play(now, round, TableAction::Stop(side));
                }
                continue;
            }
            for step in table.board(side).unwrap().easiest_way(None).unwrap().steps {
                let merge = table.board(side).unwrap().merge_for(&step);
                merge.map(|merge| table.play(now, round, TableAction::Move(side, merge)));
            }
        }
    }
    table.play(table.now, round, TableAction::Next);
}

/// The share of the win that goes to the first of the two.
fn play_game(
    format: Format,
    people: &[Person; 2],
    hands: Hands,
    waits: &mut Option<Vec<Duration>>,
    dice: &mut Dice,
) -> f64 {
    let setup = TableSetup {
        format,
        names: vec!["child".into(), "elder".into()],
        hands: hands
            .deal(dice.roll(u64::MAX), format, HANDS, Worth::One)
            .unwrap(),
        rounds: HANDS,
        time: TIME,
        worth: Worth::One,
        waits: waits.clone(),
    };
    let mut table = Table::new(setup, 8).unwrap();
    while table.race.stage != Stage::Podium {
        play_hand(&mut table, people, dice);
    }
    if let Some(waits) = waits {
        waits.copy_from_slice(table.waits());
    }
    f64::from(u8::from(table.leaders().contains(&0))) / table.leaders().len() as f64
}

#[test]
fn with_the_suggested_handicap_the_weaker_wins_about_half_of_the_games() {
    let families = std::env::var("FAMILIES").map_or(12, |count| count.parse().unwrap());
    let mut dice = Dice::new(2);
    for format in [Format::Buzz, Format::SideBySide] {
        let (mut fair, mut plain) = (0.0, 0.0);
        for pair in PAIRS {
            let (mut wins, mut unaided, stock) = ([0.0; GAMES], 0.0, Stock::new(&mut dice));
            for _ in 0..families {
                let people = pair.map(|kind| Person::new(kind, &mut dice));
                let ratings = people
                    .each_ref()
                    .map(|person| person.rating(&mut stock.clone(), &mut dice));
                let mut waits = Some(first_waits(format, &ratings));
                for wins in &mut wins {
                    *wins += play_game(
                        format,
                        &people,
                        Hands::Fitted(&ratings),
                        &mut waits,
                        &mut dice,
                    ) / families as f64;
                }
                let usual = Hands::Dealt(RaceSetup::undealt(TIME, Scoring::First));
                unaided +=
                    play_game(format, &people, usual, &mut None, &mut dice) / families as f64;
            }
            println!(
                "{format}, ages {} and {}: {wins:.2?} of the first games; with no handicap {unaided:.2}",
                pair[0].0, pair[1].0
            );
            fair += wins.iter().sum::<f64>() / (GAMES * PAIRS.len()) as f64;
            plain += unaided / PAIRS.len() as f64;
        }
        assert!(
            (0.35..=0.65).contains(&fair) && plain < 0.15,
            "{format}: {fair}, {plain}"
        );
    }
}
