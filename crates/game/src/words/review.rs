//! What is shown after a round.

use make24_engine::{Expr, Format, Signs, Step};

use crate::nearest::Declared;
use crate::{Debrief, Lang, Mode, Puzzle, Round, RoundOutcome, say};

/// A formula as people read it.
pub fn printed(expr: &Expr) -> String {
    expr.text(Format::Infix, Signs::Print)
}

/// A solution as `4 × 6 = 24`.
pub fn equation(solution: &Expr, puzzle: &Puzzle) -> String {
    format!("{} = {}", printed(solution), puzzle.rules().target())
}

impl Puzzle {
    /// An answer with what it makes, as `4 × 6 = 24`.
    pub fn worked(&self, answer: &str) -> Option<String> {
        let judgement = self.check(answer);
        Some(format!(
            "{} = {}",
            printed(&judgement.expr?),
            judgement.value?
        ))
    }

    pub fn simplest_equation(&self) -> Option<String> {
        Some(equation(&self.simple_solution()?, self))
    }
}

impl Round {
    /// The player's solution or declaration, if they made one, as `4 × 6 = 24`.
    pub fn own_equation(&self) -> Option<String> {
        if let Some(declared) = self.declared() {
            return Some(format!(
                "{} = {}",
                printed(&self.answer_expr()?),
                declared.value
            ));
        }
        Some(equation(&self.own_solution()?, &self.puzzle))
    }
}

/// As many solutions as there is room for.
pub struct Listing {
    pub shown: Vec<Expr>,
    /// That there are more, or that the puzzle has none.
    pub note: Option<String>,
}

/// A [`Debrief`] in words.
pub struct DebriefText {
    /// The player's steps, each with whether the target could still be made after it.
    pub own: Vec<(String, bool)>,
    /// Why the last of those went wrong, if it did.
    pub fault: Option<String>,
    pub heading: String,
    pub onward: Vec<String>,
}

impl DebriefText {
    /// For a terminal.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.own.is_empty() {
            let marked = |(step, is_good): &(String, bool)| {
                format!("{step} {}", if *is_good { '✓' } else { '✗' })
            };
            let steps = Vec::from_iter(self.own.iter().map(marked));
            lines.push(say!(lang, "debrief-own", steps = steps.join("   ")));
        }
        lines.extend(self.fault.clone());
        lines.extend([self.heading.clone(), self.onward.join(",  ")]);
        lines
    }
}

impl Lang {
    pub fn debrief(self, debrief: &Debrief, round: &Round) -> DebriefText {
        let text = |step: &Step| step.text(Signs::Print);
        let mut own = Vec::from_iter(debrief.good.iter().map(|step| (text(step), true)));
        let mut fault = None;
        if let Some((step, left)) = &debrief.wrong {
            own.push((text(step), false));
            let id = if left.len() == 1 {
                "debrief-wrong-end"
            } else {
                "debrief-dead-end"
            };
            let target = round.puzzle.rules().target();
            fault = Some(say!(
                self,
                id,
                step = text(step),
                tiles = self.list(left),
                target = target
            ));
        }
        let id = match (debrief.good.is_empty(), debrief.wrong.is_some()) {
            _ if round.outcome.is_won() => "debrief-lessons-way",
            (true, _) => "debrief-from-start",
            (false, true) => "debrief-from-last-good",
            (false, false) => "debrief-on-track",
        };
        DebriefText {
            own,
            fault,
            heading: say!(
                self,
                id,
                technique = self.technique(debrief.onward.technique)
            ),
            onward: debrief.onward.steps.iter().map(text).collect(),
        }
    }

    /// The technique of the player's solution, or else the hand's natural way.
    pub fn round_technique(self, round: &Round) -> Option<String> {
        match round.technique() {
            Some(technique) => Some(self.by_technique(technique)),
            None => {
                let natural = self.technique(*round.puzzle.techniques().first()?);
                Some(say!(self, "natural-technique", technique = natural))
            }
        }
    }

    /// How a round ended. Learn says nothing of points or time.
    pub fn round_result_in(self, mode: Mode, round: &Round) -> String {
        match round.outcome {
            _ if mode != Mode::Learn => self.round_result(round),
            RoundOutcome::Skipped => say!(self, "learn-look"),
            RoundOutcome::Solved | RoundOutcome::TrueNo if round.hints > 0 => {
                say!(self, "learn-right-with-hint")
            }
            outcome => self.name_of("outcome", outcome),
        }
    }

    /// How a round ended, with its points and time.
    pub fn round_result(self, round: &Round) -> String {
        let points = say!(
            self,
            "points-and-time",
            points = round.score,
            time = self.round_time(round.time)
        );
        let outcome = match round.declared() {
            Some(declared) => say!(
                self,
                "declared-near",
                value = declared.value.to_string(),
                distance = declared.distance(&round.puzzle).to_string()
            ),
            // Only the classic game pays for the "yes" before it.
            None if round.outcome == RoundOutcome::OutOfAttempts && round.score == 0 => {
                say!(self, "outcome-wrong")
            }
            None => self.name_of("outcome", round.outcome),
        };
        self.paragraph([outcome, points])
    }

    /// A number that has been declared, in a sentence that suits whoever made it.
    pub fn declaration(self, declared: &Declared, puzzle: &Puzzle) -> String {
        let (value, distance) = (
            declared.value.to_string(),
            declared.distance(puzzle).to_string(),
        );
        match declared.is_exact(puzzle) {
            true => say!(self, "race-declared-exact", value = value),
            false => say!(self, "race-declared", value = value, distance = distance),
        }
    }

    /// The nearest that anyone could have come. `own` is what a player declared, which may be as near.
    pub fn best_possible(self, puzzle: &Puzzle, own: Option<Declared>) -> String {
        if let Some(solution) = puzzle.simplest_equation() {
            return say!(self, "best-possible", solution = solution);
        }
        let Some((value, way)) = puzzle.best_possible() else {
            return say!(self, "reveal-none");
        };
        if own.is_some_and(|own| own.distance(puzzle) == puzzle.distance_of(&value)) {
            return say!(self, "none-nearer");
        }
        say!(
            self,
            "nearest-possible",
            target = puzzle.rules().target(),
            solution = format!("{} = {value}", printed(&way))
        )
    }

    /// After a round of Nearest wins in which the target was not made.
    pub fn best_after(self, round: &Round) -> String {
        self.best_possible(&round.puzzle, round.declared())
    }

    pub fn listing(
        self,
        puzzle: &Puzzle,
        solutions: impl ExactSizeIterator<Item = Expr>,
        most: usize,
    ) -> Listing {
        let note = match solutions.len() {
            0 if !puzzle.is_solvable() => Some(self.reveal(puzzle)),
            count => (count > most).then(|| say!(self, "and-more", count = count - most)),
        };
        Listing {
            shown: solutions.take(most).collect(),
            note,
        }
    }

    /// A solution, or that there is none, and then any that needs fractions.
    pub fn reveal(self, puzzle: &Puzzle) -> String {
        if let Some(solution) = puzzle.simplest_equation() {
            say!(self, "reveal-solution", solution = solution)
        } else if let Some(solution) = puzzle.with_fractions().simplest_equation() {
            say!(self, "reveal-only-fractions", solution = solution)
        } else {
            self.paragraph(
                [say!(self, "reveal-none")]
                    .into_iter()
                    .chain(self.one_card_note(puzzle.hand())),
            )
        }
    }
}
