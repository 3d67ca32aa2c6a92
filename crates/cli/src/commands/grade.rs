use std::path::PathBuf;

use make24_app::marking::{
    ClassReport, ContestReport, Facet, Job, MarkedAnswer, Voice, repeated_note,
};
use make24_engine::Extraction;
use make24_game::{Lang, say};
use make24_table::{Answers, ReadOptions};

use crate::args::{self, RuleArgs, choice};
use crate::destination::spare_input;
use crate::failure::{Failure, Status};
use crate::grading::class::{self, ClassArgs};
use crate::grading::{Collector, MarkedRows, mark_rows};
use crate::output;
use crate::progress::Progress;
use crate::tables::{ColumnArgs, Rows};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  make24 grade class.xlsx --paper sheet.html --report report.xlsx\n  \
    make24 grade outputs.jsonl --extract tag --json\n  make24 grade papers.csv --contest --cards \"2 4 6 8\""
)]
pub(crate) struct Args {
    /// CSV, TSV, xlsx, xls, ods, JSON or JSON Lines; - is standard input
    file: PathBuf,
    /// Where the answer is in a model's output
    #[arg(long, value_name = "HOW", default_value_t, value_parser = choice(Extraction::ALL, Extraction::name))]
    extract: Extraction,
    /// The prompt opened a thought, so an output that never closes it has no answer [default: as the prompts or most outputs show]
    #[arg(long, conflicts_with = "contest", overrides_with = "no_thinking")]
    thinking: bool,
    /// It did not
    #[arg(long)]
    no_thinking: bool,
    /// Judge each step too, and say at which step and why chains go wrong
    #[arg(long, conflicts_with = "contest")]
    trace: bool,
    /// Give a summary for each value of this column, or for each size, level or technique; may be repeated
    #[arg(long, value_name = "COLUMN")]
    by: Vec<String>,
    /// The values of k for pass@k [default: powers of two, where puzzles repeat]
    #[arg(long, value_name = "K,…", value_delimiter = ',', conflicts_with = "contest", value_parser = clap::value_parser!(u64).range(1..))]
    pass_at: Vec<u64>,
    /// Mark "write every solution" papers: +1 for each distinct solution, -1 for each wrong or repeated one
    #[arg(long)]
    contest: bool,
    /// The hand of every row, for a file that does not give it
    #[arg(long, value_name = "HAND", conflicts_with_all = ["cards_column", "pattern"])]
    cards: Option<String>,
    /// Write each row with its marks to this .csv, .tsv, .xlsx, .json or .jsonl file; - is standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object for each row; or with --output, for each part of the summary
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    columns: ColumnArgs,
    /// The column with the answer; in a contest, may be repeated
    #[arg(long, value_name = "COLUMN")]
    answer_column: Vec<String>,
    #[command(flatten)]
    class: ClassArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status, Failure> {
    let hand = args
        .cards
        .as_deref()
        .map(|cards| args::hand(cards, lang))
        .transpose()?;
    // Papers are marked by pupil, so there each group needs its column.
    let mut facets: Vec<Facet> = Vec::new();
    let mut groups = Vec::new();
    for asked in &args.by {
        let names = Vec::from_iter(asked.split(','));
        let own = Vec::from_iter(names.iter().filter_map(|name| name.parse::<Facet>().ok()));
        if own.is_empty() || args.contest || args.class.is_class() {
            groups.push(asked.clone());
        } else {
            groups.extend(names.into_iter().map(String::from));
            facets.extend(own);
        }
    }
    let optional_groups = facets.iter().map(ToString::to_string).collect();
    let job = Job {
        hand,
        rules: args.rules.for_rows()?,
        extraction: args.extract,
        thinking: args::switch(args.thinking, args.no_thinking),
        is_traced: args.trace,
        facets,
        paper: args.class.paper(lang)?,
        scoring: args.class.scoring(args.contest),
        is_class: args.class.is_class(),
        shows_ranks: args.class.shows_ranks(),
        voice: Voice::of_command(lang),
        ..Job::default()
    };
    let answers = if job.is_scored() {
        Answers::OfAPupil
    } else {
        Answers::One
    };
    let options = ReadOptions {
        answer: args.answer_column.clone(),
        groups,
        optional_groups,
        ..args.columns.options(&job, answers)
    };
    spare_input(&args.file, args.output.as_deref(), lang)?;
    let report_file = args
        .class
        .report_file(&args.file, args.output.as_deref(), lang)?;
    let mut rows = Rows::open(&args.file, &args.columns, options, &job)?;
    let marks = if args.contest {
        &ContestReport::FIELDS[..]
    } else if args.trace {
        &MarkedAnswer::FIELDS[..]
    } else {
        &MarkedAnswer::FIELDS[..3]
    };
    let out = MarkedRows::open(
        args.output.as_deref(),
        args.json,
        marks,
        rows.table.has_varied_rows(),
        lang,
    )?;
    let is_alone = !out.as_ref().is_some_and(MarkedRows::is_printed);
    let is_json = args.json && is_alone;

    let mut collector = Collector::new(&job, &args.pass_at, out);
    mark_rows(&job, &mut rows, &mut collector)?;
    rows.note(collector.scoreboard.notes(lang));
    rows.note(Vec::from_iter(repeated_note(&collector.book, lang)));
    let has_results = !collector.scoreboard.is_empty() && !rows.lacks_a_column();
    let (readings, ending) = rows.finish();
    if !has_results {
        let path = output::file_name(&args.file);
        return ending.and(Err(Failure::new(say!(lang, "grade-no-rows", path = path))));
    }
    // Half of the rows must not replace a whole file.
    let writes_a_file = report_file.is_some() || collector.out.is_some() && is_alone;
    if ending.is_err() && writes_a_file {
        return ending.map(|_| Status::BadInput);
    }
    let mut summary = collector.finish(is_json, &readings)?;
    collector.out.take().map(MarkedRows::finish).transpose()?;
    if job.is_class {
        let report = ClassReport::new(
            &collector.book,
            &job,
            &readings,
            &Progress::new(lang).follow(),
        );
        if let Some(file) = &report_file {
            class::write_report(&report, file)?;
        }
        if !is_json {
            summary = report.text();
        }
    }
    if is_alone {
        output::print(&summary)?;
    } else {
        output::note(summary.trim_end());
    }
    match ending? {
        0 => Ok(Status::Success),
        count => Err(Failure::new(say!(lang, "grade-unread", count = count))),
    }
}
