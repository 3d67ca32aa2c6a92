use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::ValueEnum;
use make24_engine::{Deal, Dealt, Hand, Level, Rated, RuleOptions, Rules, Splits, Technique};
use make24_game::{Lang, say};
use make24_table::looks_like_date;
use serde::{Serialize, Serializer};

use crate::args::{DeckArgs, choice};
use crate::destination::Destination;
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
    format: Option<Layout>,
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

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    Text,
    Csv,
    #[value(alias = "json")]
    Jsonl,
    /// For a file whose name ends in .json, which is expected to hold one value.
    #[value(skip)]
    JsonList,
}

#[derive(Serialize)]
struct Row<'p> {
    cards: &'p [i32],
    target: i64,
    solvable: bool,
    solution: Option<&'p str>,
    split: Option<&'p str>,
    #[serde(flatten)]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'p str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt: Option<String>,
}

#[derive(Serialize)]
struct Rating {
    level: Option<&'static str>,
    difficulty: Option<f64>,
    techniques: Option<Vec<&'static str>>,
}

impl Rating {
    const HEADINGS: [&str; 3] = ["level", "difficulty", "techniques"];

    fn new(rated: &Rated) -> Self {
        let (rating, techniques) = (&rated.rating, &rated.techniques);
        Self {
            level: rating.as_ref().map(|rating| rating.level.name()),
            difficulty: rating.as_ref().map(|rating| rating.difficulty),
            techniques: techniques
                .as_ref()
                .map(|all| all.iter().map(|technique| technique.name()).collect()),
        }
    }

    fn cells(&self) -> [String; 3] {
        [
            self.level.unwrap_or_default().into(),
            self.difficulty
                .map(|difficulty| format!("{difficulty:.3}"))
                .unwrap_or_default(),
            self.techniques.as_deref().unwrap_or_default().join(" "),
        ]
    }
}

impl Row<'_> {
    /// The cells that only some deals have.
    fn extra_cells(&self) -> impl Iterator<Item = String> {
        let split = self.split.map(String::from);
        split
            .into_iter()
            .chain(self.rating.iter().flat_map(Rating::cells))
            .chain(self.rules.map(String::from))
            .chain(self.prompt.clone())
    }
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
    // A technique only adds a sign here. Taking × and ÷ away would change the hands that a seed deals.
    let practised = args
        .technique
        .filter(|technique| technique.sign().is_some());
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
        tables::spare_input(path, args.output.as_deref(), lang)?;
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
    let mut ratings = Vec::new();
    if args.rate {
        let rated = deal.rate(&puzzles, Some(&Progress::new(lang).follow()));
        ratings = rated.map_err(|error| Failure::new(lang.deal_error(&error)))?;
    }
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
    destination.write(|out| args.write(&puzzles, &ratings, rules, lang, &destination, out))?;
    Ok(Status::Success)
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

impl Args {
    fn layout(&self) -> Layout {
        let ending = self
            .output
            .as_ref()
            .and_then(|path| path.extension()?.to_str());
        let by_ending = || match ending? {
            ending if ending.eq_ignore_ascii_case("json") => Some(Layout::JsonList),
            ending => Layout::from_str(ending, true).ok(),
        };
        self.format
            .or(self.json.then_some(Layout::Jsonl))
            .or_else(by_ending)
            .unwrap_or(Layout::Text)
    }

    fn write(
        &self,
        puzzles: &[Dealt],
        ratings: &[Rated],
        rules: Rules,
        lang: Lang,
        destination: &Destination,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let rules_text = RuleOptions::text_for(&rules);
        let mut rows = puzzles.iter().enumerate().map(|(place, puzzle)| Row {
            cards: puzzle.hand.cards(),
            target: puzzle.target,
            solvable: puzzle.solution.is_some(),
            solution: puzzle.solution.as_deref(),
            split: puzzle.split.as_deref(),
            rating: ratings.get(place).map(Rating::new),
            rules: rules_text.as_deref(),
            prompt: self
                .prompt
                .then(|| lang.prompt(&puzzle.hand, &puzzle.rules(rules))),
        });
        let mut extra_headings = Vec::from_iter(self.split.as_ref().map(|_| "split"));
        if self.rate {
            extra_headings.extend(Rating::HEADINGS);
        }
        extra_headings.extend(rules_text.as_ref().map(|_| "rules"));
        extra_headings.extend(self.prompt.then_some("prompt"));
        match self.layout() {
            Layout::Jsonl => {
                rows.try_for_each(|row| out.write_all(output::json_line(&row).as_bytes()))
            }
            Layout::JsonList => {
                serde_json::Serializer::new(&mut *out).collect_seq(rows)?;
                writeln!(out)
            }
            Layout::Text => {
                let headings = [&["cards", "target", "solution"], &extra_headings[..]].concat();
                writeln!(out, "{}", headings.join("\t"))?;
                for (row, puzzle) in rows.zip(puzzles) {
                    // In English whatever the language, as it is an answer for programs to read back.
                    let solution = row.solution.unwrap_or("no solution");
                    write!(out, "{}\t{}\t{solution}", puzzle.hand, row.target)?;
                    row.extra_cells()
                        .try_for_each(|cell| write!(out, "\t{cell}"))?;
                    writeln!(out)?;
                }
                Ok(())
            }
            Layout::Csv => {
                let mut csv = destination.csv(out)?;
                csv.row(
                    ["cards", "target", "solvable", "solution"]
                        .into_iter()
                        .chain(extra_headings),
                )?;
                for (row, puzzle) in rows.zip(puzzles) {
                    let solution = match row.solution.unwrap_or_default() {
                        // A spreadsheet would turn `12-3-4` or `8/2` into a date, but leaves it alone in brackets.
                        solution if looks_like_date(solution) => format!("({solution})"),
                        solution => solution.into(),
                    };
                    let cells = [
                        puzzle.hand.to_string(),
                        row.target.to_string(),
                        row.solvable.to_string(),
                        solution,
                    ];
                    csv.row(cells.into_iter().chain(row.extra_cells()))?;
                }
                csv.finish().map(drop)
            }
        }
    }
}
