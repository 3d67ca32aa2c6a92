//! What a history says about a player.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use jiff::civil::Date;
use make24_engine::Hand;
use serde::{Deserialize, Serialize};

use super::demand::Demand;
use super::rating::{KEPT_TRIES, Ratings, Try, fingerprint};
use super::reviews::{self, days_between};
use super::{Course, Lesson, Rating, SITTING_HANDS, Skill, State, WINS_TO_PASS};
use crate::{Entry, Puzzle, Round, RoundOutcome};

/// Anyone younger or older counts as the nearest of these.
pub const AGES: RangeInclusive<u8> = 6..=13;
/// The rating that is expected at each of the [`AGES`], until results say otherwise. It is set by hand.
const FIRST_GUESSES: [f64; 8] = [-5.6, -4.4, -2.6, -1.0, -0.3, 0.2, 0.6, 1.0];
const USUAL_AGE: u8 = 9;

/// A weakness is named at this chance, once so many of its latest hands were missed or took a hint.
const LIKELY: f64 = 0.5;
const TELLING_MISSES: usize = 3;
/// Below this chance, a weakness is ruled out for now.
const UNLIKELY: f64 = 0.1;
/// What a win earns after no hint and after one, of 10.
const AFTER_HINTS: [u8; 2] = [10, 1];

/// All that the coach knows of a player. It is far smaller than their history, so a saved game holds it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Coach {
    age: Option<u8>,
    /// In the order of [`Lesson::ALL`].
    pub skills: [Skill; Lesson::ALL.len()],
    /// The latest, oldest first.
    pub(super) tries: Vec<Try>,
    /// The hands that are due to come back, the most pressing first.
    pub due: Vec<Puzzle>,
    /// How many of them have not been solved since they were missed.
    pub(super) still_missed: usize,
    pub has_sat_today: bool,
    /// How many rounds it has counted.
    pub rounds: usize,
    /// The player has solved a hand since they last called a solvable one impossible.
    pub(super) is_discerning: bool,
    #[serde(skip)]
    ratings: OnceLock<Ratings>,
}

/// The rounds that the lessons have to do with, each with what it asked and whether its hand had been missed before.
fn counted(entries: &[Entry]) -> Vec<(&Entry, Demand, bool)> {
    let (mut known, mut missed) = (HashMap::new(), HashSet::new());
    let mut count = |entry: &Entry| {
        let (round, key) = (&entry.round, entry.round.puzzle.sorted());
        let demand = known
            .entry(key)
            .or_insert_with(|| Demand::of(&round.puzzle, || entry.level));
        let is_repeat = if round.outcome.is_won() {
            missed.contains(&key)
        } else {
            !missed.insert(key)
        };
        demand
            .filter(|_| entry.game.mode != crate::Mode::Nearest)
            .map(|demand| (demand, is_repeat))
    };
    let with_demand = |entry| count(entry).map(|(demand, is_repeat)| (entry, demand, is_repeat));
    entries.iter().filter_map(with_demand).collect()
}

impl Coach {
    /// From one player's rounds in every mode, oldest first.
    pub fn of(entries: &[Entry], today: Date, age: Option<u8>) -> Self {
        let counted = counted(entries);
        let mut coach = Self {
            age,
            ..Self::default()
        };
        for &(Entry { round, game, .. }, demand, is_repeat) in &counted {
            coach.add(
                round,
                demand,
                game.course,
                days_between(game.date, today),
                is_repeat,
            );
        }
        let is_in_reach = |puzzle: &Puzzle| {
            puzzle
                .challenge()
                .is_none_or(|challenge| challenge < coach.ability().mean)
        };
        let due = reviews::due(counted.iter().map(|&(entry, ..)| entry), today).into_iter();
        let due = Vec::from_iter(
            due.filter(|review| !review.is_stubborn() || is_in_reach(&review.puzzle))
                .take(SITTING_HANDS),
        );
        coach.still_missed = due.iter().filter(|review| review.misses > 0).count();
        coach.due = due.iter().map(|review| review.puzzle).collect();
        coach
    }

    /// The general rating on the last day of play in each week, for the latest `weeks` that had any.
    pub fn growth(entries: &[Entry], age: Option<u8>, weeks: usize) -> Vec<(Date, Rating)> {
        let week_of =
            |entry: &Entry| days_between(Date::constant(2024, 1, 1), entry.game.date).div_euclid(7);
        let counted = counted(entries);
        let by_week =
            Vec::from_iter(counted.chunk_by(|(one, ..), (next, ..)| week_of(one) >= week_of(next)));
        let (mut end, mut growth) = (0, Vec::new());
        for (place, week) in by_week.iter().enumerate() {
            end += week.len();
            if place + weeks >= by_week.len() {
                let (day, mut coach) = (
                    counted[end - 1].0.game.date,
                    Self {
                        age,
                        ..Self::default()
                    },
                );
                for &(Entry { round, game, .. }, demand, is_repeat) in
                    &counted[end.saturating_sub(KEPT_TRIES)..end]
                {
                    coach.add(round, demand, None, days_between(game.date, day), is_repeat);
                }
                growth.push((day, coach.ability()));
            }
        }
        growth
    }

    pub(super) fn add(
        &mut self,
        round: &Round,
        demand: Demand,
        course: Option<Course>,
        days_ago: i32,
        is_repeat: bool,
    ) {
        self.rounds += 1;
        self.has_sat_today |= course == Some(Course::Sitting) && days_ago == 0;
        match round.outcome {
            // Whoever says "no" to every hand is right about some.
            RoundOutcome::TrueNo if !self.is_discerning => return,
            RoundOutcome::Solved => self.is_discerning = true,
            RoundOutcome::FalseNo => {
                self.is_discerning = false;
                self.skills[Lesson::NoSolution as usize].add(round);
            }
            _ => {}
        }
        self.skills[demand.lesson as usize].add(round);
        if demand.needs_one_or_zero {
            self.skills[Lesson::OneOrZero as usize].add(round);
        }
        self.waive_lessons_before(
            demand.lesson,
            course == Some(Course::Test) && round.is_clean_win(),
        );

        let earned = AFTER_HINTS
            .get(round.hints as usize)
            .filter(|_| round.outcome.is_won());
        self.tries.push(Try {
            lesson: demand.lesson,
            challenge: (10.0 * demand.challenge).round() as i8,
            earned: earned.copied().unwrap_or(0),
            days_ago: days_ago.clamp(0, u16::MAX.into()) as u16,
            hand: fingerprint(round.puzzle.hand()),
            is_repeat,
        });
        if self.tries.len() > KEPT_TRIES {
            self.tries.remove(0);
        }
        self.ratings.take();
    }

    /// A hand of the test passes all up to its own lesson. Any lesson passes the earlier ones of three cards.
    fn waive_lessons_before(&mut self, lesson: Lesson, is_tested: bool) {
        let has_wins =
            self.skill(lesson).clean_wins >= WINS_TO_PASS && lesson != Lesson::NoSolution;
        for &earlier in Lesson::ALL.iter().filter(|&&earlier| earlier <= lesson) {
            self.skills[earlier as usize].is_waived |=
                is_tested || has_wins && earlier < lesson && earlier <= Lesson::ThreeCards;
        }
    }

    fn first_guess(&self) -> f64 {
        let age = self
            .age
            .unwrap_or(USUAL_AGE)
            .clamp(*AGES.start(), *AGES.end());
        FIRST_GUESSES[usize::from(age - AGES.start())]
    }

    fn ratings(&self) -> &Ratings {
        self.ratings
            .get_or_init(|| Ratings::of(&self.tries, self.first_guess()))
    }

    /// The ability that a handicap goes by. A few wins with no clock say little of a race, so it leaves what is
    /// usual at the player's age only as the rating becomes sure.
    pub fn proven_ability(&self) -> f64 {
        let (ability, guess) = (self.ability(), self.first_guess());
        guess + ability.sureness().powi(2) * (ability.mean - guess)
    }

    /// The player's general rating.
    pub fn ability(&self) -> Rating {
        self.ratings().general
    }

    pub fn rating(&self, lesson: Lesson) -> Rating {
        self.ratings().lessons[lesson as usize].0
    }

    pub fn skill(&self, lesson: Lesson) -> &Skill {
        &self.skills[lesson as usize]
    }

    pub(super) fn has_met(&self, hand: &Hand) -> bool {
        let print = fingerprint(hand);
        self.tries.iter().any(|one| one.hand == print)
    }

    /// The chance that the lesson is a weakness.
    pub(super) fn suspicion(&self, lesson: Lesson) -> f64 {
        self.ratings().lessons[lesson as usize].1
    }

    pub fn is_weak(&self, lesson: Lesson) -> bool {
        self.suspicion(lesson) >= LIKELY && self.skill(lesson).misses() >= TELLING_MISSES
    }

    /// Whether there is too little to go on, either to call it a weakness or to rule that out.
    pub fn is_unsure(&self, lesson: Lesson) -> bool {
        let is_open = self.skill(lesson).rounds() < WINS_TO_PASS as usize
            || self.suspicion(lesson) >= UNLIKELY;
        is_open && !self.is_weak(lesson)
    }

    pub fn weakest(&self) -> Option<Lesson> {
        let weak = Lesson::ALL
            .iter()
            .copied()
            .filter(|&lesson| self.is_weak(lesson));
        weak.max_by(|&one, &other| self.suspicion(one).total_cmp(&self.suspicion(other)))
    }

    pub fn state(&self, lesson: Lesson) -> State {
        let skill = self.skill(lesson);
        // A lesson that was never played is taken on trust only until its own hands say otherwise.
        let is_trusted =
            skill.is_waived && (skill.rounds() < 2 || 2 * skill.won() >= skill.rounds());
        if (skill.has_star || is_trusted) && !self.is_weak(lesson) {
            State::Mastered
        } else if skill.rounds() == 0 {
            State::New
        } else {
            State::Learning
        }
    }
}
