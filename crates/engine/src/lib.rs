//! The exact engine of make24: the 24 game, Countdown, and any puzzle of numbers and `+ − × ÷ ^ √ !`.
//!
//! One [`Rules`] value governs the [`Solver`], the [checker](check()) and the dealer. Arithmetic is
//! exact. The crate does no I/O, reads no clock and draws no entropy.
//!
//! ```
//! use make24_engine::{Hand, Rules, Solver, check};
//!
//! let hand: Hand = "1 3 4 6".parse()?;
//! let rules = Rules::default();
//! let solution = Solver::new(rules).first(&hand)?.unwrap();
//! assert_eq!(solution.to_string(), "6/(1-3/4)");
//! assert!(check("6 ÷ (1 − 3 ÷ 4) = 24", &hand, &rules).is_correct());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs, clippy::missing_errors_doc)]

mod census;
mod check;
mod deal;
mod deck;
mod dice;
mod difficulty;
mod expr;
mod extract;
mod form;
mod hand;
mod identity;
mod judge;
pub mod limits;
mod names;
mod number;
mod ordering;
mod position;
mod read;
mod rule_options;
mod rules;
mod search_trace;
mod sieve;
mod sign_set;
mod solve;
mod technique;
mod text;
mod threads;
mod trace;
mod wide;
mod write;

pub use census::{Census, CensusError, census};
pub use check::{CardFaults, FalseStatement, Finding, Judgement, Verdict, check};
pub use deal::{Deal, DealError, Dealt, Rated, SplitError, Splits};
pub use deck::{Deck, DeckError};
#[cfg(feature = "fitting")]
#[doc(hidden)]
pub use difficulty::fitting;
pub use difficulty::{Level, Rating, Reason};
pub use expr::{Expr, Op, Step};
pub use extract::{
    ChatShape, ChatValue, Extraction, ThoughtTally, chat_replies, extract, extract_with,
    opens_thought, thought_after,
};
pub use hand::{Hand, HandError};
pub use identity::{Distinct, Identity};
pub use judge::{Asked, Expected, Judged, judge};
pub use names::UnknownName;
pub use number::Number;
pub use position::Position;
pub use read::{Place, SyntaxFault, is_claim};
pub use rules::{CardUse, Preset, Rules, StepFault, TargetError};
pub use search_trace::{SearchStyle, search_trace};
pub use sign_set::SignSet;
pub use solve::{Solutions, SolveError, Solver, Watch};
pub use technique::Technique;
pub use trace::{StepOutcome, Trace, TracedStep, trace};
pub use write::{Format, Signs};

// For make24's own front ends. These may change in any release.
#[doc(hidden)]
pub use {
    check::{
        Explained, OperandState, ParserMove, ParserRule, ParserState, Preview, Unfinished,
        check_steps, explain, preview,
    },
    dice::Dice,
    difficulty::{KeyStep, Way, easiest_way, settle_numbers},
    extract::find_answer,
    read::{tick, whole_number, whole_range},
    rule_options::{RuleOptions, RuleOptionsError},
    threads::allow_threads,
    write::push_sum,
};
