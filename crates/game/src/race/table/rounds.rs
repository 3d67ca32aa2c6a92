//! What each hand came to: the points, and each side's round for its player's history.

use std::time::Duration;

use make24_engine::Verdict;

use super::{Exit, Format, Stage, Table, handicap, seat};
use crate::race::RaceRound;
use crate::round::FULL_SCORE;
use crate::{Round, RoundOutcome};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableRound {
    /// By side.
    pub points: Vec<u32>,
    /// The sides that are in it. Only those who tie play a deciding hand.
    pub contenders: Vec<usize>,
    /// Once it is over, the rounds of the sides that made the hand or missed it.
    pub played: Vec<(usize, Round)>,
}

impl TableRound {
    pub(super) fn new(sides: usize, contenders: Vec<usize>) -> Self {
        Self {
            points: vec![0; sides],
            contenders,
            played: Vec::new(),
        }
    }
}

impl Table {
    /// Each that has begun.
    pub fn rounds(&self) -> &[TableRound] {
        &self.rounds
    }

    pub(super) fn award(&mut self, round: u32, side: usize, is_given: bool) {
        let is_unseen = round == self.race.round && self.race.stage == Stage::Ready;
        let place = (round as usize).wrapping_sub(1);
        if self.setup.format == Format::Final
            && !is_unseen
            && let Some(played) = self.rounds.get_mut(place)
            && played.contenders.contains(&side)
        {
            let points = if is_given {
                self.setup.hands[place][0].worth
            } else {
                0
            };
            let before = std::mem::replace(&mut played.points[side], points);
            self.race
                .players
                .entry(seat(side))
                .and_modify(|player| player.score = player.score - before + points);
        }
    }

    /// Takes note of a round that the race has just ended.
    pub(super) fn close_round(&mut self) {
        let Some(ended) = self
            .race
            .take_finished()
            .pop()
            .filter(|_| self.setup.format != Format::Final)
        else {
            return;
        };
        let played = self
            .sides()
            .filter_map(|side| Some((side, self.own_round(side, &ended)?)))
            .collect();
        let points = Vec::from_iter(self.sides().map(|side| self.side(side).points));
        if self.setup.waits.is_some() {
            let scores = Vec::from_iter(self.sides().map(|side| self.side(side).score));
            handicap::adjust(&mut self.waits, &points, &scores, self.setup.time);
        }
        if let Some(round) = self.rounds.last_mut() {
            (round.points, round.played) = (points, played);
        }
    }

    /// `None` if the side had no full chance: another was first, or the hand was ended early.
    fn own_round(&self, side: usize, ended: &RaceRound) -> Option<Round> {
        let (player, race) = (self.side(side), &self.race);
        let puzzle = race.deal_of(seat(side)).question.puzzle;
        let answers = Vec::from_iter(
            ended
                .answers
                .iter()
                .filter(|one| one.player == player.name && one.time.is_some()),
        );
        let (last, lasted) = (answers.last(), race.now.saturating_sub(race.dealt_at));
        let (outcome, score) = match (&player.declared, player.exit) {
            _ if last.is_some_and(|last| last.verdict == Verdict::Correct) => {
                (RoundOutcome::Solved, FULL_SCORE)
            }
            (Some(declared), _) => (RoundOutcome::Near, declared.points(&puzzle)),
            (_, Some(Exit::NotTied)) => return None,
            (_, Some(Exit::TooSlow)) => (RoundOutcome::TimedOut, 0),
            (_, Some(Exit::GaveUp)) => (RoundOutcome::Skipped, 0),
            (_, Some(Exit::FalseNo)) => (RoundOutcome::FalseNo, 0),
            (_, Some(Exit::FalseYes)) => (RoundOutcome::FalseYes, 0),
            (_, Some(Exit::NoAnswersLeft)) => (RoundOutcome::OutOfAttempts, 0),
            _ if lasted >= race.setup.time => (RoundOutcome::TimedOut, 0),
            _ => return None,
        };
        let unseen = match self.setup.format {
            Format::SideBySide => self.waits[side],
            Format::Buzz | Format::Final => Duration::ZERO,
        };
        let time = last
            .filter(|_| outcome != RoundOutcome::TimedOut && outcome != RoundOutcome::Skipped)
            .and_then(|last| last.time)
            .unwrap_or(lasted.min(race.setup.time));
        Some(Round {
            puzzle,
            outcome,
            score,
            time: time.checked_sub(unseen).unwrap_or(time),
            answer: last.map(|last| last.text.clone()),
            attempts: answers.len() as u32,
            hints: 0,
        })
    }
}
