use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

use make24_app::chooser::Chosen;
use make24_app::marking::{Job, Voice};
use make24_app::puzzles::own_puzzles;
use make24_app::worksheet::{Asks, Pages, Paper, Recipe, Section, SectionForm};
use make24_engine::{Hand, Level, Technique, Watch};
use make24_game::{Lang, Puzzle, SetupError, say};
use serde_json::{Map, Value};

use crate::args::{DeckArgs, choice};
use crate::destination::{Destination, spare_input};
use crate::failure::{Failure, Status};
use crate::progress::Progress;
use crate::tables::{self, ColumnArgs};
use crate::{host, output, papers};

#[derive(clap::Args)]
// The flags for columns go with either kind of table.
#[command(group(clap::ArgGroup::new("file").multiple(true)))]
#[command(after_help = "Examples:\n  make24 worksheet --output sheet.html\n  \
    make24 worksheet --rules classic --level easy --versions 4 --title \"Class 4B\" --output sheets.html")]
pub(crate) struct Args {
    /// Puzzles on a sheet [default: your own hands, or else 12]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// A hand of your own, such as "3 3 8 8" or "2 5 7 = 17"; repeat it for more, in order
    #[arg(long, value_name = "HAND")]
    hand: Vec<String>,
    /// Take your own hands from the rows of a file; - is standard input
    #[arg(id = "own", long = "file", value_name = "FILE", group = "file")]
    file: Option<PathBuf>,
    /// Deal none of the hands of this saved sheet or table; may be repeated
    #[arg(long, value_name = "FILE", group = "file")]
    exclude: Vec<PathBuf>,
    /// Deal hands that are solved this way
    #[arg(long, value_parser = choice(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    /// The share of dealt hands that have no solution, from 0 to 1
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "0.25", allow_negative_numbers = true)]
    unsolvable: Option<f64>,
    /// What to ask: one solution in steps or as a formula, as many as possible, or which hands are impossible
    #[arg(long, default_value_t, value_parser = choice(Asks::ALL, Asks::name))]
    task: Asks,
    /// Points for each puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    points: u32,
    /// A further section, such as "task=many count=4 level=easy points=2"; may be repeated
    #[arg(long, value_name = "NAME=VALUE …")]
    section: Vec<String>,
    /// Make an earlier paper again, from the code on its key or its saved sheet
    #[arg(long, value_name = "CODE", conflicts_with_all = [
        "count", "hand", "own", "exclude", "technique", "unsolvable", "task", "points", "section", "seed", "level",
        "versions", "title", "size", "range", "targets", "target", "rules", "signs", "large",
        "dense", "example",
    ])]
    paper: Option<String>,
    /// The same seed and options make the same sheets [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard the puzzles are [default: from easy to expert]
    #[arg(long, value_parser = choice(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Sheets with different puzzles of matched difficulty
    #[arg(long, value_name = "N", default_value_t = 1)]
    versions: usize,
    /// Smaller boxes, and two sheets to a page where they fit
    #[arg(long)]
    dense: bool,
    /// Put a worked example at the top
    #[arg(long)]
    example: bool,
    /// What to write: the sheets and the keys, one of those, or cards to cut out
    #[arg(long, value_name = "NAME", default_value_t, value_parser = choice(Pages::ALL, Pages::name))]
    pages: Pages,
    /// The heading of each sheet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Write to this file, which is replaced whole or not at all [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    columns: ColumnArgs,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status, Failure> {
    let destination = Destination::open(args.output.as_deref())?;
    if let Some(path) = destination.file()
        && path.extension().is_some()
        && !papers::is_sheet(path)
    {
        return Err(Failure::new(say!(lang, "sheet-other-format")));
    }
    for path in args.file.iter().chain(&args.exclude) {
        spare_input(path, args.output.as_deref(), lang)?;
    }
    let progress = Progress::new(lang);
    let paper = match &args.paper {
        Some(paper) => papers::read(paper, lang)?,
        None => args.new_paper(&|done| progress.follow()(done / 2.0), lang)?,
    };
    let html = paper
        .html(args.pages, &|done| progress.follow()(0.5 + done / 2.0))
        .map_err(|error| Failure::new(error.message(lang)))?;
    drop(progress);
    if let Some(warning) = paper.warning(lang) {
        output::note(&warning);
    }
    destination.write(|out| out.write_all(html.as_bytes()))?;
    match destination.file() {
        Some(path) => output::note(&say!(lang, "sheet-saved", path = output::file_name(path))),
        None if stdout().is_terminal() => output::note(&say!(lang, "sheet-not-saved")),
        None => {}
    }
    Ok(Status::Success)
}

impl Args {
    fn new_paper(&self, watch: &dyn Watch, lang: Lang) -> Result<Paper, Failure> {
        let seed = host::seed_or_fresh(self.seed)?;
        let mut sections = vec![self.first_section(seed, lang)?];
        for text in &self.section {
            let section = section_form(text, lang).and_then(|form| {
                form.section(sections[0].rules.preset(), seed, lang)
                    .map_err(|refusal| refusal.message)
            });
            sections.push(section.map_err(|cause| {
                Failure::new(say!(
                    lang,
                    "sheet-bad-section",
                    section = output::inert(text),
                    cause = cause
                ))
            })?);
        }
        let mut excluded = Vec::new();
        for path in &self.exclude {
            excluded.extend(self.hands_in(path, lang)?);
        }
        let recipe = Recipe {
            title: self.title.clone().unwrap_or_default(),
            lang,
            versions: self.versions,
            seed,
            sections,
            is_dense: self.dense,
            has_example: self.example,
        };
        Paper::new(recipe, &excluded, watch).map_err(|error| Failure::new(error.message(lang)))
    }

    fn first_section(&self, seed: u64, lang: Lang) -> Result<Section, Failure> {
        let (deck, rules, targets) = self.deck.resolve(self.technique)?;
        let chosen = Chosen {
            deck,
            rules,
            targets,
            level: self.level,
            technique: self.technique,
        };
        let mut own = own_puzzles(self.hand.iter().map(String::as_str), &chosen, seed, lang)
            .map_err(|refusal| Failure::new(refusal.message))?;
        if let Some(path) = &self.file {
            own.extend(self.own_in(path, lang)?);
        }
        Section::of(chosen, &own)
            .asking(self.task, self.points)
            .filled(self.count, self.unsolvable)
            .map_err(|error| Failure::new(error.message(lang)))
    }

    fn own_in(&self, path: &Path, lang: Lang) -> Result<Vec<Puzzle>, Failure> {
        let rules = self.deck.rules.for_rows()?;
        let puzzles = tables::puzzles_in(
            path,
            &self.columns,
            &Job {
                rules,
                voice: Voice::of_command(lang),
                ..Job::default()
            },
        )?;
        let too_large = || Failure::new(lang.setup_error(SetupError::TooManyCards));
        puzzles
            .into_iter()
            .map(|(hand, rules)| Puzzle::new(hand, rules).ok_or_else(too_large))
            .collect()
    }

    fn hands_in(&self, path: &Path, lang: Lang) -> Result<Vec<Hand>, Failure> {
        if papers::is_sheet(path) {
            return Ok(papers::read_file(path, lang)?
                .puzzles()
                .map(|puzzle| *puzzle.hand())
                .collect());
        }
        tables::hands_in(path, &self.columns, lang)
    }
}

/// Words such as `task=many hands=3,3,8,8;1,5,5,5`.
fn section_form(text: &str, lang: Lang) -> Result<SectionForm, String> {
    let mut fields = Map::new();
    for word in text.split_whitespace() {
        match word.split_once('=') {
            Some((name, value)) if SectionForm::FIELDS.contains(&name) => {
                fields.insert(name.into(), value.into())
            }
            _ => {
                return Err(format!(
                    "{}: {}=…",
                    output::inert(word),
                    SectionForm::FIELDS.join("=…, ")
                ));
            }
        };
    }
    serde_json::from_value(Value::Object(fields))
        .map_err(|error| lang.with_detail(say!(lang, "sheet-bad-value"), error))
}
