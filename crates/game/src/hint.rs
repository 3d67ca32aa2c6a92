//! Hints, in three stages, along the easiest way from the board as it stands.

use make24_engine::{Number, Op, SignSet, Step, Technique, Way};

use crate::Board;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    Aim(Technique, Aim),
    FirstStep(Step),
    Solution(Vec<Step>),
    /// A tile already is the target.
    AlreadyThere,
    /// The merges so far lead nowhere.
    Undo,
    NoSolution,
}

/// What is still to be made. A number that is on the table is never among it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Aim {
    /// Only + and − are needed, but for any spare cards.
    Sums(Option<Spare>),
    /// Both numbers of this step.
    Both(Step),
    /// One number of the step is `kept` from the table. `is_another` if the table has one like the
    /// `wanted` number too, which goes into making it.
    Partner {
        step: Step,
        kept: Number,
        wanted: Number,
        is_another: bool,
    },
    /// The target is on the table, or both numbers of this step are. The other cards must go.
    Rest(Option<Step>, Spare),
    /// One step is all that is left.
    LastStep,
    /// A power, a root or a factorial.
    NewSign(Step),
}

/// How cards that are not needed are got rid of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spare {
    /// 1 or 0.
    pub idle: i64,
    pub is_on_table: bool,
}

impl Hint {
    pub const STAGES: u32 = 3;

    /// The hint of a stage, from 1.
    pub(crate) fn new(board: &Board, stage: u32, preferred: Option<Technique>) -> Self {
        let Some(way) = board.easiest_way(preferred) else {
            return if board.puzzle().is_solvable() {
                Self::Undo
            } else {
                Self::NoSolution
            };
        };
        // Where + and − are all that there is, naming the technique would tell nothing.
        let has_techniques = board.puzzle().rules().signs() != SignSet::SUMS;
        match (stage, way.steps.first()) {
            (_, None) => Self::AlreadyThere,
            (1, _) if has_techniques => Self::Aim(way.technique, Aim::of(&way, &board.pile())),
            (1 | 2, Some(first)) => Self::FirstStep(first.clone()),
            _ => Self::Solution(way.steps),
        }
    }
}

impl Aim {
    /// The step that it works towards, if it names one.
    pub(crate) fn step(&self) -> Option<&Step> {
        match self {
            Self::Both(step)
            | Self::NewSign(step)
            | Self::Partner { step, .. }
            | Self::Rest(Some(step), _) => Some(step),
            _ => None,
        }
    }

    /// The way has a step.
    fn of(way: &Way, table: &[Number]) -> Self {
        let last = &way.steps[way.steps.len() - 1];
        let idle = i64::from(matches!(last.op, Op::Multiply | Op::Divide));
        let spare = Spare {
            idle,
            is_on_table: table.contains(&idle.into()),
        };
        if let Some(step) = way.steps.iter().find(|step| !Op::ALL.contains(&step.op)) {
            return Self::NewSign(step.clone());
        } else if table.len() == 2 {
            return Self::LastStep;
        }
        let Some(key) = way.key_step else {
            return Self::Rest(None, spare);
        };
        let (step, is_last) = (
            way.steps[key.place].clone(),
            key.place + 1 == way.steps.len(),
        );
        let (kept, wanted) = match (key.has_left, key.has_right) {
            (true, true) if !is_last => return Self::Rest(Some(step), spare),
            _ if way.technique == Technique::AddSubtract => {
                return Self::Sums((!is_last).then_some(spare));
            }
            // Where cards may be left over, one step on two of them can be all that is needed.
            (true, true) => return Self::LastStep,
            (false, false) => return Self::Both(step),
            (true, false) => (step.left.clone(), step.right.clone()),
            (false, true) => (step.right.clone(), step.left.clone()),
        };
        let on_table = table.iter().filter(|&number| *number == wanted).count();
        Self::Partner {
            is_another: on_table > usize::from(kept == wanted),
            step,
            kept,
            wanted,
        }
    }
}
