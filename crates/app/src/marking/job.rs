//! What is the same for every row, and the puzzle that it makes of each.

use std::sync::Arc;

use make24_engine::{Extraction, Hand, Preset, RuleOptions, RuleOptionsError, Rules, TargetError};
use make24_game::Lang;
use make24_table::{Answers, Fault, ReadOptions, Row};

use super::facets::Facet;
use super::scheme::{Scoring, SetPaper};
use super::words::Voice;
use crate::worksheet::Question;

#[derive(Clone, Default)]
pub struct Job {
    /// The hand of every row, for a table that does not give it.
    pub hand: Option<Hand>,
    pub rules: RowRules,
    /// Only the hands are wanted, as of a set to leave out.
    pub ignores_targets: bool,
    pub extraction: Extraction,
    /// Whether each output begins inside a thought. `None` leaves it to the prompts, and then to the outputs.
    pub thinking: Option<bool>,
    /// Each output's steps are judged too.
    pub is_traced: bool,
    pub facets: Vec<Facet>,
    pub voice: Voice,
    /// Its questions' own rules, tasks and points apply to the rows that answer them.
    pub paper: Option<Arc<SetPaper>>,
    pub scoring: Scoring,
    /// The answers are pupils', for a class's report.
    pub is_class: bool,
    /// Whether that report has ranks, or bands. `None` leaves it to the language.
    pub shows_ranks: Option<bool>,
    /// The rows are marked as they are read, whatever their answers suggest.
    pub overrules_evidence: bool,
}

impl Job {
    /// For a class's report on the page.
    pub(crate) fn of_class(lang: Lang) -> Self {
        Self {
            voice: Voice {
                lang,
                is_on_page: true,
            },
            is_class: true,
            ..Self::default()
        }
    }

    /// What the table reader needs to know of the job.
    pub fn read_options(&self, answers: Answers) -> ReadOptions {
        let paper = self.paper.as_ref();
        ReadOptions {
            answers,
            is_hand_given: self.hand.is_some(),
            is_target_given: self.ignores_targets
                || paper.is_some()
                || self.rules.given_target().is_some(),
            usual_target: self.rules.usual_target(),
            paper: paper
                .map(|paper| paper.versions.clone())
                .unwrap_or_default(),
            ..ReadOptions::default()
        }
    }

    /// The row's hand and rules, and the paper's question that they are.
    pub fn puzzle(&self, row: &Row) -> Result<(Hand, Rules, Option<&Question>), Fault> {
        let hand = self.hand.map_or_else(|| row.hand(), Ok)?;
        let rules = match self.rules.of(row) {
            Err(_) if self.ignores_targets => Rules::default(),
            rules => rules?,
        };
        // `1158` is a puzzle of one card only if that is also its target.
        if let &[card] = hand.cards()
            && i64::from(card) != rules.target()
            && self.voice.lang.one_card_note(&hand).is_some()
        {
            return Err(Fault::OneCard(hand));
        }
        let paper = self.paper.as_ref();
        let set = paper.and_then(|paper| paper.question(&hand, rules.target(), row.question()));
        Ok((hand, set.map_or(rules, |set| *set.puzzle.rules()), set))
    }

    /// Whether each pupil's answers are kept, to be given points.
    pub fn is_scored(&self) -> bool {
        self.is_class || self.scoring.counts_every_solution
    }
}

/// The rules for each row: those of the options, with the row's own target if it has one, and its own
/// rule set and signs unless the options give those.
#[derive(Clone, Copy, Default)]
pub struct RowRules(RuleOptions);

impl RowRules {
    pub fn new(options: RuleOptions) -> Result<Self, TargetError> {
        options
            .for_dealing(Preset::default())
            .map(|_| Self(options))
    }

    pub fn given_target(&self) -> Option<i64> {
        self.0.target
    }

    /// The one that was given, or else the rule set's.
    pub(super) fn usual_target(&self) -> Option<i64> {
        Some(self.0.for_one_target().ok()?.target())
    }

    pub(super) fn takes_presets_from_rows(&self) -> bool {
        self.0.preset.is_none()
    }

    pub(super) fn takes_signs_from_rows(&self) -> bool {
        self.0.signs.is_none()
    }

    pub fn of(&self, row: &Row) -> Result<Rules, Fault> {
        let target = match row.target() {
            Err(Fault::Empty(_)) if self.0.target.is_some() => self.0.target,
            own => own?.or(self.0.target),
        };
        let mut options = RuleOptions { target, ..self.0 };
        if self.takes_signs_from_rows() {
            options.signs = row.signs()?;
        }
        if self.takes_presets_from_rows()
            && let Some(own) = row.rules()?
        {
            options = options.over(own);
        }
        options.for_one_target().map_err(|error| match error {
            RuleOptionsError::Target(_) => {
                Fault::NotATarget(target.unwrap_or_default().to_string())
            }
            RuleOptionsError::NoTarget(_) => Fault::NoTarget,
        })
    }
}
