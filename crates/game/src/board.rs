//! Answering by merging: two tiles and an operation become one tile. A root or a factorial changes one.

use make24_engine::{
    CardUse, Expr, Finding, Judgement, Number, Op, Signs, Step, Technique, Way, check_steps,
    easiest_way, settle_numbers,
};

use crate::nearest::Declared;
use crate::{Puzzle, study};

/// A card, or the result of merging some.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tile {
    pub value: Number,
    /// The step that made it. `None` for a card.
    pub step: Option<Step>,
    formula: Expr,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// By their places on the board. The result takes the place of `right`, which is also `left`
    /// for a root or a factorial.
    Merge {
        left: usize,
        op: Op,
        right: usize,
    },
    Undo,
    Restart,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MoveFault {
    /// The places are not those of two tiles.
    NoSuchTiles,
    /// As `√1` or `2!` would.
    ChangesNothing(Box<Step>),
    Refused(Finding),
}

/// As 3 × 8 is 8 × 3.
pub(crate) fn is_same_sum(one: &Step, other: &Step) -> bool {
    let is_swapped = one.left == other.right && one.right == other.left;
    one == other || (is_swapped && one.op == other.op && one.op.commutes())
}

#[derive(Debug, Clone)]
pub struct Board {
    puzzle: Puzzle,
    /// The places before any merge, and after each.
    history: Vec<Vec<Option<Tile>>>,
    steps: Vec<Step>,
    nearest: Option<Declared>,
}

impl Board {
    pub fn new(puzzle: Puzzle) -> Self {
        let tile = |&card: &i32| {
            Some(Tile {
                value: i64::from(card).into(),
                step: None,
                formula: Expr::card(card),
            })
        };
        Self {
            puzzle,
            history: vec![puzzle.hand().cards().iter().map(tile).collect()],
            steps: Vec::new(),
            nearest: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A place for each card of the hand. It is empty once its tile has been merged away.
    pub fn places(&self) -> &[Option<Tile>] {
        &self.history[self.merges()]
    }

    pub fn merges(&self) -> usize {
        self.history.len() - 1
    }

    /// The nearest that any merge has come to the target, with every card that must be used. Undoing leaves it.
    pub fn nearest(&self) -> Option<&Declared> {
        self.nearest.as_ref()
    }

    /// The number that a typed answer makes, if nothing is wrong with it but that it may not be the target.
    pub fn declare(&self, typed: &str) -> Result<Declared, Finding> {
        let (answer, judgement) = self.judge(typed);
        match (judgement.finding, judgement.value) {
            (Finding::Solution | Finding::WrongValue(_), Some(value)) => {
                // A wrong value hides any lesser fault.
                check_steps(&answer, self.puzzle.hand(), self.puzzle.rules())?;
                Ok(Declared { value, answer })
            }
            (Finding::TrueClaim | Finding::WrongClaim | Finding::Unverified, _) => {
                Err(Finding::NoAnswer)
            }
            (finding, _) => Err(finding),
        }
    }

    /// The value of each tile.
    pub fn pile(&self) -> Vec<Number> {
        self.places()
            .iter()
            .flatten()
            .map(|tile| tile.value.clone())
            .collect()
    }

    /// From the tiles as they stand. `None` if they cannot make the target.
    pub(crate) fn easiest_way(&self, preferred: Option<Technique>) -> Option<Way> {
        if self.merges() == 0
            && preferred.is_none()
            && let Some(way) = study::recall(&self.puzzle, |study| study.way.clone())
        {
            return way;
        }
        let tiles = self.places().iter().flatten();
        let formulas = Vec::from_iter(tiles.map(|tile| tile.formula.clone()));
        easiest_way(&formulas, self.puzzle.rules(), preferred)
    }

    /// The merges so far, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The merges so far, as the beginning of a typed answer.
    pub fn written_steps(&self) -> String {
        String::from_iter(self.steps.iter().map(|step| step.text(Signs::Ascii) + ", "))
    }

    /// The merge that makes a step. Of equal tiles, one that was made is taken, as by the checker.
    pub fn merge_for(&self, step: &Step) -> Option<Move> {
        let find = |value: &Number, taken: Option<usize>| {
            let tiles = self.places().iter().enumerate();
            let equal = tiles.filter_map(|(place, tile)| {
                let tile = tile.as_ref()?;
                (tile.value == *value && Some(place) != taken)
                    .then_some((tile.step.is_none(), place))
            });
            equal.min().map(|(_, place)| place)
        };
        let left = find(&step.left, None)?;
        Some(Move::Merge {
            left,
            op: step.op,
            right: if step.op.takes_one() {
                left
            } else {
                find(&step.right, Some(left))?
            },
        })
    }

    /// `None` if the tiles or the rules do not allow the step.
    pub(crate) fn take(&mut self, step: &Step) -> Option<()> {
        let taken = self.apply(self.merge_for(step)?);
        matches!(taken, Ok(_) | Err(MoveFault::ChangesNothing(_))).then_some(())
    }

    /// Makes typed steps as merges: all of them, or none.
    pub(crate) fn take_typed(&mut self, typed: &str) -> Result<(), Finding> {
        let text = self.written_steps() + typed;
        let so_far = check_steps(&text, self.puzzle.hand(), self.puzzle.rules())?;
        let mut board = self.clone();
        for step in so_far.steps.iter().skip(self.merges()) {
            // All that the checker reads and a board cannot do is to put a minus before a number.
            board.take(step).ok_or(Finding::ForbiddenMinus)?;
        }
        *self = board;
        Ok(())
    }

    /// Judges a typed answer, which may go on from the merges so far. It comes back whole, with its judgement.
    pub(crate) fn judge(&self, typed: &str) -> (String, Judgement) {
        let alone = self.puzzle.check(typed);
        if !self.steps.is_empty() {
            let steps = self.written_steps();
            let continued = self.puzzle.check(&format!("{steps}{typed}"));
            if continued.verdict() > alone.verdict() {
                return (steps + typed, continued);
            }
        }
        (typed.to_owned(), alone)
    }

    /// Makes a move. If that completes an answer, right or wrong, it is returned for the checker.
    pub fn apply(&mut self, action: Move) -> Result<Option<String>, MoveFault> {
        match action {
            Move::Merge { left, op, right } => return self.merge(left, op, right),
            Move::Undo => self.history.truncate(self.merges().max(1)),
            Move::Restart => self.history.truncate(1),
        }
        self.steps.truncate(self.merges());
        Ok(None)
    }

    fn merge(&mut self, left: usize, op: Op, right: usize) -> Result<Option<String>, MoveFault> {
        let mut places = self.places().to_vec();
        let mut take = |place: usize| {
            places
                .get_mut(place)
                .and_then(Option::take)
                .ok_or(MoveFault::NoSuchTiles)
        };
        let first = take(left)?;
        let second = if op.takes_one() && left == right {
            first.clone()
        } else {
            take(right)?
        };
        if op.takes_one() && left != right {
            return Err(MoveFault::NoSuchTiles);
        }
        let rules = self.puzzle.rules();
        let step = rules
            .step(first.value, op, second.value)
            .map_err(MoveFault::Refused)?;
        if op.takes_one() && step.result == step.left {
            return Err(MoveFault::ChangesNothing(Box::new(step)));
        }

        let formula = first.formula.join(op, &second.formula);
        let is_last = places.iter().all(Option::is_none);
        let mut answer = None;
        if is_last || rules.card_use() == CardUse::Any {
            let reached = Declared {
                value: step.result.clone(),
                answer: formula.to_string(),
            };
            // A root or a factorial may yet make the target of a last tile.
            let is_stuck =
                || settle_numbers(std::slice::from_ref(&step.result), rules) != Some(true);
            if step.result == rules.target().into() || is_last && is_stuck() {
                answer = Some(reached.answer.clone());
            }
            let distance = |one: &Declared| one.distance(&self.puzzle);
            if self
                .nearest
                .as_ref()
                .is_none_or(|nearest| distance(&reached) < distance(nearest))
            {
                self.nearest = Some(reached);
            }
        }
        self.steps.push(step.clone());
        places[right] = Some(Tile {
            value: step.result.clone(),
            step: Some(step),
            formula,
        });
        self.history.push(places);
        Ok(answer)
    }
}
