use std::ops::RangeInclusive;
use std::path::PathBuf;

use make24_engine::{Deal, DealError, Dealt, Hand, Level, Splits, Technique};
use make24_game::{Lang, say};

use crate::args::{DeckArgs, choice};
use crate::dealt::{DealFormat, DealtSet, PackedRating};
use crate::destination::{Destination, spare_input};
use crate::failure::{Failure, Status};
use crate::progress::Progress;
use crate::tables::ColumnArgs;
use crate::{host, output, tables};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  make24 deal --count 20 --level easy\n  \
    make24 deal --count 10000 --seed 1 --range 1-100 --targets 10-100 --split train=0.9,test=0.1 --output set.jsonl")]
pub(crate) struct Args {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,
    /// The same seed and options deal the same puzzles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard the solvable puzzles are [default: any]
    #[arg(long, value_parser = choice(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Only puzzles that this technique solves, first those where it is the natural way
    #[arg(long, value_parser = choice(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    /// The share of puzzles that are proved to have no solution, from 0 to 1
    #[arg(
        long,
        value_name = "SHARE",
        default_value_t = 0.0,
        allow_negative_numbers = true
    )]
    unsolvable: f64,
    /// Named shares, such as train=0.9,test=0.1; a hand is only ever in one
    #[arg(long, value_name = "NAME=SHARE,…")]
    split: Option<Splits>,
    /// Leave out the hands of this file, in any order and with any target; may be repeated
    #[arg(id = "file", long = "exclude", value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Put each hand's cards in a random order, since sorted cards are a cue that a model learns
    #[arg(long)]
    shuffle: bool,
    /// Add each puzzle as a question for a language model, and shuffle its cards
    #[arg(long)]
    prompt: bool,
    /// Add each puzzle's level, difficulty and techniques
    #[arg(long)]
    rate: bool,
    /// How to write the puzzles [default: by the ending of --output, or else text]
    #[arg(long)]
    format: Option<DealFormat>,
    /// The same as --format jsonl
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Write to this file, which is replaced whole or not at all
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    columns: ColumnArgs,
}

/// Whether hands are one number too long to be dealt, and each ends in a target. They would leave nothing out.
fn may_end_in_targets(hands: &[Hand], largest: usize, targets: &RangeInclusive<i64>) -> bool {
    let ends_in_target = |hand: &Hand| {
        hand.cards()
            .last()
            .is_some_and(|&last| targets.contains(&last.into()))
    };
    hands.iter().map(|hand| hand.cards().len()).max() == Some(largest + 1)
        && hands.iter().all(ends_in_target)
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status, Failure> {
    let (mut smallest, sizes) = (args.deck.clone(), args.deck.cards.size.clone());
    smallest.cards.size = sizes.as_ref().map(|sizes| *sizes.start()..=*sizes.start());
    let practised = args.technique.filter(Technique::sets_signs_of_deal);
    let (deck, rules, targets) = smallest.resolve(practised)?;
    let seed = host::seed_or_fresh(args.seed)?;
    let largest = sizes.as_ref().map_or(deck.size(), |sizes| *sizes.end());
    let mut deal = Deal::new(deck, rules, seed)
        .with_targets(targets.clone())
        .with_level(args.level)
        .with_technique(args.technique)
        .with_unsolvable(args.unsolvable)
        .with_splits(args.split.clone())
        .with_shuffle(args.shuffle || args.prompt);
    if let Some(sizes) = sizes {
        deal = deal.with_sizes(sizes)?;
    }
    for path in &args.exclude {
        spare_input(path, args.output.as_deref(), lang)?;
        let hands = tables::hands_in(path, &args.columns, lang)?;
        if !args.columns.anyway && may_end_in_targets(&hands, largest, &targets) {
            return Err(Failure::reading(
                path,
                say!(lang, "table-target-last"),
                lang,
            ));
        }
        output::note(&say!(
            lang,
            "read-excluded",
            path = output::file_name(path),
            count = hands.len()
        ));
        deal = deal.without(hands);
    }
    let destination = Destination::open(args.output.as_deref())?;
    if destination.ends_in(&["xlsx", "xls", "ods", "parquet", "gz"]) {
        return Err(Failure::new(say!(lang, "deal-other-format")));
    }
    let puzzles = deal.puzzles(args.count, Some(&Progress::new(lang).follow()));
    let puzzles = puzzles.map_err(|error| Failure::new(lang.deal_error(&error)))?;
    let ratings = args.rate.then(|| rate(&deal, &puzzles, lang)).transpose();
    let ratings = ratings.map_err(|error| Failure::new(lang.deal_error(&error)))?;
    if args.seed.is_none() {
        output::note(&say!(lang, "deal-seed", seed = seed.to_string()));
    }
    let unverifiable = puzzles.iter().filter(|puzzle| puzzle.is_unverifiable);
    if let count @ 1.. = unverifiable.count() {
        output::note(&say!(lang, "deal-unverifiable", count = count));
    }
    if let Some(splits) = &args.split {
        note_short_splits(splits, &puzzles, lang);
    }
    let format = args
        .format
        .or(args.json.then_some(DealFormat::Jsonl))
        .or_else(|| DealFormat::of(destination.file()?));
    let set = DealtSet {
        puzzles,
        ratings,
        rules,
        has_splits: args.split.is_some(),
        prompts: args.prompt.then_some(lang),
    };
    set.write(format.unwrap_or(DealFormat::Text), &destination)?;
    Ok(Status::Success)
}

fn rate(deal: &Deal, puzzles: &[Dealt], lang: Lang) -> Result<Vec<PackedRating>, DealError> {
    const UNPACKED: usize = 100_000;
    let (progress, mut ratings) = (Progress::new(lang), Vec::with_capacity(puzzles.len()));
    let follow = progress.follow();
    for part in puzzles.chunks(UNPACKED) {
        let before = ratings.len() as f64;
        let watch = |done: f64| follow((before + done * part.len() as f64) / puzzles.len() as f64);
        ratings.extend(
            deal.rate(part, Some(&watch))?
                .into_iter()
                .map(PackedRating::of),
        );
    }
    Ok(ratings)
}

fn note_short_splits(splits: &Splits, puzzles: &[Dealt], lang: Lang) {
    for (name, asked) in splits.sizes(puzzles.len()) {
        let count = puzzles
            .iter()
            .filter(|puzzle| puzzle.split.as_deref() == Some(name))
            .count();
        if count < asked {
            output::note(&say!(
                lang,
                "deal-short-split",
                split = name,
                count = count,
                asked = asked
            ));
        }
    }
}
