use make24_engine::{Distinct, Format, Hand, Rules, Signs, SolveError, Solver, Watch};
use make24_game::{Lang, MAX_PLAYED_CARDS, say};

use crate::args::{RuleArgs, choice};
use crate::failure::{Failure, Status};
use crate::hands::{HandArgs, Report, weight_of};
use crate::output;
use crate::solved::{Found, Solved, Style};
use crate::tables::{BATCH_WEIGHT, ColumnArgs};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  make24 solve 3 3 8 8\n  make24 solve --rules countdown --target 952 25 50 75 100 3 6"
)]
pub(crate) struct Args {
    #[command(flatten)]
    hands: HandArgs,
    /// Stop at one solution; this works for up to 10 cards
    #[arg(long, conflicts_with_all = ["count", "limit"])]
    first: bool,
    /// Give only the number of solutions
    #[arg(long)]
    count: bool,
    /// List at most this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// When two solutions count as different
    #[arg(long, default_value_t, value_parser = choice(Distinct::ALL, Distinct::name))]
    distinct: Distinct,
    /// Use the cards in the order given
    #[arg(long)]
    keep_order: bool,
    /// If there is no solution, solve for the nearest value that can be made
    #[arg(long)]
    closest: bool,
    /// How to write each solution
    #[arg(long, default_value_t, value_parser = choice(Format::ALL, Format::name))]
    format: Format,
    /// Print one JSON object for each hand
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    columns: ColumnArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

/// Six cards can have millions of trees, and a batch is held until it is printed.
fn weight_of_every_tree(hand: &Hand) -> usize {
    match hand.cards().len() {
        ..=5 => weight_of(hand),
        _ => BATCH_WEIGHT / 4,
    }
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status, Failure> {
    let signs = output::signs(args.json);
    let style = Style {
        is_json: args.json,
        is_row: args.hands.file().is_some(),
        has_count: !args.first,
        has_list: !args.count,
        format: args.format,
        signs,
        lang,
    };
    let weigh = if args.distinct == Distinct::None && args.most_listed() == usize::MAX {
        weight_of_every_tree
    } else {
        weight_of
    };
    args.hands.run(
        &args.columns,
        &args.rules,
        lang,
        weigh,
        &|hand, rules, watch| {
            let solved = match args.solve(hand, rules, watch) {
                Ok(solved) => solved,
                Err(SolveError::Interrupted) => Solved::new(hand, rules, Found::Unknown),
                Err(error @ (SolveError::TooManyCardsForSigns | SolveError::CardsTooLarge)) => {
                    return Err(lang.solve_error(error));
                }
                Err(error) => {
                    return Err(say!(
                        lang,
                        "solve-use-first",
                        cause = lang.solve_error(error)
                    ));
                }
            };
            let (status, note) = match (solved.solvable(), &solved.closest) {
                (None, _) => (Status::CutShort, Some(say!(lang, "unknown"))),
                (Some(true), _) => (Status::Success, None),
                (Some(false), _) if style.is_json || style.is_row => (Status::Negative, None),
                (Some(false), Some(value)) => (
                    Status::Negative,
                    Some(say!(lang, "closest", value = value.as_str())),
                ),
                (Some(false), None) => (
                    Status::Negative,
                    args.leading_minus_note(hand, rules, signs, lang)
                        .or_else(|| lang.one_card_note(hand)),
                ),
            };
            let text = solved.into_text(style);
            Ok(Report { text, note, status })
        },
    )
}

impl Args {
    fn most_listed(&self) -> usize {
        match (self.first, self.count) {
            (true, _) => 1,
            (_, true) => 0,
            _ => self.limit.unwrap_or(usize::MAX),
        }
    }

    fn solve(&self, hand: &Hand, rules: &Rules, watch: &dyn Watch) -> Result<Solved, SolveError> {
        let find = |solver: &Solver| {
            if self.first {
                solver.first(hand).map(Found::First)
            } else {
                solver.simplest(hand, self.most_listed()).map(Found::List)
            }
        };
        let solver = Solver::new(*rules)
            .with_distinct(self.distinct)
            .with_order_kept(self.keep_order)
            .with_watch(watch);
        let mut solved = Solved::new(hand, rules, find(&solver)?);
        if self.closest
            && solved.solvable() == Some(false)
            && let Some(closest) = solver.closest(hand)?
        {
            solved.found = find(&closest)?;
            solved.closest = Some(closest.goal().to_string());
        }
        Ok(solved)
    }

    fn leading_minus_note(
        &self,
        hand: &Hand,
        rules: &Rules,
        signs: Signs,
        lang: Lang,
    ) -> Option<String> {
        let is_quick = hand.cards().len() <= MAX_PLAYED_CARDS;
        let solution = Solver::new(rules.before_minus(hand).filter(|_| is_quick)?)
            .with_order_kept(self.keep_order)
            .first(hand)
            .ok()??
            .text(Format::Infix, signs);
        Some(say!(
            lang,
            "no-solution-but-minus",
            solution = format!("-({solution})")
        ))
    }
}
