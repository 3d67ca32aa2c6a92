//! A month of simulated learners. `docs/performance.md` has the figures, from
//! `LEARNERS=200 cargo test -p make24-game --test game simulation -- --nocapture`.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use make24_engine::Technique;
use make24_game::learn::{Coach, Course, Lesson, SITTING_HANDS};
use make24_game::{Entry, Game, Hint, Mode, Setup};

use crate::learner::{BY_WAY, Learner};
use crate::{begin, entries, learn};

const MONTH: i32 = 30;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Dealer {
    Coach,
    /// Any hand of each technique in turn. The coach still reads the results.
    InTurn,
}

#[derive(Default)]
struct Month {
    history: Vec<Entry>,
    /// After each sitting, the weakness that is named.
    named: Vec<Option<Lesson>>,
    /// The most days of play that a missed hand waited to come back.
    longest_wait: usize,
}

fn month_of(learner: &mut Learner, dealer: Dealer, most_sittings: usize) -> Month {
    let (mut month, mut missed) = (Month::default(), HashMap::new());
    let mut days = (0..MONTH).map(|day| date(2026, 3, 1) + day.days());
    while let Some(today) = days.next().filter(|_| month.named.len() < most_sittings) {
        if learner.skips_the_day() {
            continue;
        }
        let (sitting, mut game) = (
            month.named.len(),
            sitting(learner, dealer, &month.history, today),
        );
        month.longest_wait = missed
            .values()
            .map(|since| sitting - since)
            .fold(month.longest_wait, usize::max);
        let mut returned = Vec::new();
        learner.play(&mut game, |puzzle| {
            returned.extend(missed.remove_entry(&puzzle.hand().sorted()))
        });
        for round in game
            .rounds()
            .iter()
            .filter(|round| !round.outcome.is_won() || round.hints >= Hint::STAGES)
        {
            // One that is missed again and again may wait until the learner is ready.
            let times = month
                .history
                .iter()
                .filter(|entry| entry.round.puzzle == round.puzzle)
                .count();
            missed.extend((times < 2).then_some((round.puzzle.hand().sorted(), sitting)));
        }
        month.history.extend(entries(&game));
        let coach = game.tutor().map_or_else(
            || Coach::of(&month.history, today, learner.age),
            |tutor| tutor.coach.clone(),
        );
        month.named.push(coach.weakest());
    }
    month
}

fn sitting(learner: &mut Learner, dealer: Dealer, history: &[Entry], today: Date) -> Game {
    if dealer == Dealer::Coach {
        return learn(
            Course::Sitting,
            Coach::of(history, today, learner.age),
            learner.dice.roll(u64::MAX),
            today,
        );
    }
    let turns = BY_WAY
        .values()
        .cycle()
        .skip(history.len())
        .take(SITTING_HANDS);
    let puzzles = turns
        .map(|hands| hands[learner.dice.roll(hands.len() as u64) as usize])
        .collect();
    begin(Setup {
        puzzles,
        ..Setup::new(Mode::Practice, 0, today)
    })
}

/// Shares of the learners, but for the last two.
#[derive(Debug, Default)]
struct Figures {
    named_in_30: f64,
    named_in_50: f64,
    falsely_told: f64,
    hands_won: f64,
    longest_wait: usize,
}

/// So many learners with one weakness or two, and as many with none.
fn simulate(learners: u64, dealer: Dealer) -> Figures {
    let (mut figures, share) = (Figures::default(), 1.0 / learners as f64);
    // The coach was tuned on other seeds.
    for seed in 2000..2000 + learners {
        let mut weak = Learner::new(2 * seed, 1 + seed as usize % 2);
        let is_whole_month = seed % 4 < 2 && dealer == Dealer::Coach;
        let month = month_of(
            &mut weak,
            dealer,
            if is_whole_month { usize::MAX } else { 5 },
        );
        let is_true = |named: &Option<Lesson>| {
            named
                .and_then(Lesson::technique)
                .is_some_and(|named| weak.weaknesses.contains(&named))
        };
        figures.named_in_30 += share * f64::from(month.named[..3].iter().any(is_true));
        figures.named_in_50 += share * f64::from(month.named[..5].iter().any(is_true));

        let sound = month_of(&mut Learner::new(2 * seed + 1, 0), dealer, usize::MAX);
        figures.falsely_told += share * f64::from(sound.named.iter().any(Option::is_some));
        let won = sound
            .history
            .iter()
            .filter(|entry| entry.round.outcome.is_won());
        figures.hands_won += share * won.count() as f64 / sound.history.len() as f64;
        figures.longest_wait = figures
            .longest_wait
            .max(month.longest_wait)
            .max(sound.longest_wait);
    }
    figures
}

#[test]
fn a_weakness_is_named_soon_and_seldom_falsely_and_misses_come_back() {
    let learners = std::env::var("LEARNERS").map_or(12, |count| count.parse().unwrap());
    let [coached, in_turn] = std::thread::scope(|scope| {
        [Dealer::Coach, Dealer::InTurn]
            .map(|dealer| scope.spawn(move || simulate(learners, dealer)))
            .map(|run| run.join().unwrap())
    });
    println!("{learners} learners of each kind\ncoached: {coached:.3?}\nin turn: {in_turn:.3?}");
    // A small sample may stray by two learners.
    let slack = if learners < 100 {
        2.0 / learners as f64
    } else {
        0.0
    };
    assert!(coached.named_in_50 >= 0.9 - slack);
    assert!(coached.falsely_told <= 0.1 + slack && coached.longest_wait <= 7);
}

#[test]
fn a_perfect_player_is_dealt_no_technique_in_over_two_fifths_of_five_sittings() {
    let mut largest_share = 0.0_f64;
    for age in [9, 13] {
        let history = month_of(&mut Learner::perfect(age), Dealer::Coach, usize::MAX).history;
        let natural = |entry: &Entry| entry.round.puzzle.techniques().first().copied();
        let ways = Vec::from_iter(history.iter().map(natural));
        for sittings in ways.windows(5 * SITTING_HANDS).step_by(SITTING_HANDS) {
            for &technique in Technique::ALL {
                let count = sittings
                    .iter()
                    .filter(|&&way| way == Some(technique))
                    .count();
                largest_share = largest_share.max(count as f64 / sittings.len() as f64);
            }
        }
    }
    println!("largest share: {largest_share}");
    assert!(largest_share <= 0.4);
}
