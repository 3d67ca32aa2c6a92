//! The puzzles that `deal` dealt, and how they are written.

use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use make24_engine::{Dealt, Level, Rated, RuleOptions, Rules, Technique};
use make24_game::Lang;
use make24_table::{CsvWriter, looks_like_date};
use serde::{Serialize, Serializer};

use crate::destination::Destination;
use crate::failure::Failure;
use crate::output;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum DealFormat {
    Text,
    Csv,
    #[value(alias = "json")]
    Jsonl,
    /// For a file whose name ends in .json, which is expected to hold one value.
    #[value(skip)]
    JsonList,
}

impl DealFormat {
    /// The one that a file's name asks for.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            ending if ending.eq_ignore_ascii_case("json") => Some(Self::JsonList),
            ending => Self::from_str(ending, true).ok(),
        }
    }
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
    rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt: Option<String>,
}

/// A [`Rated`] in a quarter of the memory, as a deal may have millions.
pub(crate) struct PackedRating {
    /// `None` if there is no solution, and so no difficulty.
    level: Option<Level>,
    difficulty: f64,
    /// A bit for each of [`Technique::ALL`].
    techniques: Option<u16>,
}

impl PackedRating {
    pub(crate) fn of(
        Rated {
            rating, techniques, ..
        }: Rated,
    ) -> Self {
        Self {
            level: rating.as_ref().map(|rating| rating.level),
            difficulty: rating.map_or(0.0, |rating| rating.difficulty),
            techniques: techniques.map(|all| all.into_iter().map(|one| 1 << one as u16).sum()),
        }
    }
}

#[derive(Serialize)]
struct Rating {
    level: Option<&'static str>,
    difficulty: Option<f64>,
    techniques: Option<Vec<&'static str>>,
}

impl Rating {
    const HEADINGS: [&str; 3] = ["level", "difficulty", "techniques"];

    fn new(packed: &PackedRating) -> Self {
        let names = |bits: u16| {
            let own = Technique::ALL
                .iter()
                .filter(|&&one| bits >> one as u16 & 1 == 1);
            own.map(|one| one.name()).collect()
        };
        Self {
            level: packed.level.map(Level::name),
            difficulty: packed.level.map(|_| packed.difficulty),
            techniques: packed.techniques.map(names),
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
            .chain(self.rules.clone())
            .chain(self.prompt.clone())
    }
}

pub(crate) struct DealtSet {
    pub(crate) puzzles: Vec<Dealt>,
    /// One for each puzzle, if they were asked for.
    pub(crate) ratings: Option<Vec<PackedRating>>,
    pub(crate) rules: Rules,
    pub(crate) has_splits: bool,
    /// The language of the prompts, if they were asked for.
    pub(crate) prompts: Option<Lang>,
}

impl DealtSet {
    pub(crate) fn write(
        &self,
        format: DealFormat,
        destination: &Destination,
    ) -> Result<(), Failure> {
        destination.write(|out| match format {
            DealFormat::Text => self.write_text(out),
            DealFormat::Csv => self.write_csv(destination.csv(out)?),
            DealFormat::Jsonl => self
                .rows()
                .try_for_each(|row| out.write_all(output::json_line(&row).as_bytes())),
            DealFormat::JsonList => {
                serde_json::Serializer::new(&mut *out).collect_seq(self.rows())?;
                writeln!(out)
            }
        })
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let rules = RuleOptions::text_for(&self.rules);
        self.puzzles
            .iter()
            .enumerate()
            .map(move |(place, puzzle)| Row {
                cards: puzzle.hand.cards(),
                target: puzzle.target,
                solvable: puzzle.solution.is_some(),
                solution: puzzle.solution.as_deref(),
                split: puzzle.split.as_deref(),
                rating: self.ratings.as_ref().map(|all| Rating::new(&all[place])),
                rules: rules.clone(),
                prompt: self
                    .prompts
                    .map(|lang| lang.prompt(&puzzle.hand, &puzzle.rules(self.rules))),
            })
    }

    /// Of [`Row::extra_cells`].
    fn extra_headings(&self) -> Vec<&'static str> {
        let mut headings = Vec::from_iter(self.has_splits.then_some("split"));
        headings.extend(self.ratings.iter().flat_map(|_| Rating::HEADINGS));
        headings.extend(RuleOptions::text_for(&self.rules).map(|_| "rules"));
        headings.extend(self.prompts.map(|_| "prompt"));
        headings
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let headings = [vec!["cards", "target", "solution"], self.extra_headings()];
        writeln!(out, "{}", headings.concat().join("\t"))?;
        for (row, puzzle) in self.rows().zip(&self.puzzles) {
            // In English whatever the language, as it is an answer for programs to read back.
            let solution = row.solution.unwrap_or("no solution");
            write!(out, "{}\t{}\t{solution}", puzzle.hand, row.target)?;
            row.extra_cells()
                .try_for_each(|cell| write!(out, "\t{cell}"))?;
            writeln!(out)?;
        }
        Ok(())
    }

    fn write_csv(&self, mut csv: CsvWriter<impl Write>) -> io::Result<()> {
        csv.row(
            [
                vec!["cards", "target", "solvable", "solution"],
                self.extra_headings(),
            ]
            .concat(),
        )?;
        for (row, puzzle) in self.rows().zip(&self.puzzles) {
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
