//! The page's marking form: a file and the teacher's choices go in, and the report and what was understood come out.

use std::sync::Arc;

use data_encoding::BASE64;
use make24_engine::{Distinct, Preset, RuleOptions, Watch};
use make24_game::{Lang, say};
use make24_table::{
    Answers, Correction, End, Entry, Fault, Opened, Outline, ReadOptions, TextEncoding,
};
use serde::{Deserialize, Serialize};

use super::checked::{CheckedTable, Stop};
use super::fixes::{ColumnRole, Fix};
use super::job::{Job, RowRules};
use super::markbook::Markbook;
use super::report_view::{ReportForm, ReportView};
use super::reports::class::ClassReport;
use super::results::Results;
use super::scheme::{Scoring, SetPaper};
use super::source::Submission;
use super::words::brief;
use crate::chooser::{number, target};
use crate::refusal::{Reason, Refusal};
use crate::wire::Named;

/// Numbers are text, as they were typed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(crate) struct MarkForm {
    /// In Base64.
    file: String,
    /// A saved sheet, a code or a link.
    paper: Option<String>,
    version: Option<char>,
    rules: Option<Named<Preset>>,
    signs: Option<String>,
    target: Option<String>,
    points: Option<String>,
    penalty: Option<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional = nullable))]
    distinct: Named<Distinct>,
    every: Option<String>,
    sheet: Option<String>,
    encoding: Option<Named<TextEncoding>>,
    mixed_sizes: Option<String>,
    target_at: Option<Named<End>>,
    header_row: Option<u64>,
    anyway: Option<String>,
    /// By the column's place.
    #[serde(default)]
    corrections: Vec<Option<ColumnRole>>,
    #[serde(flatten)]
    report: ReportForm,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MarkView {
    /// Why there is no report.
    problem: Option<String>,
    fixes: Vec<Fix>,
    /// What was taken for what.
    understood: Vec<String>,
    columns: Vec<ColumnView>,
    /// The header's line, and the lines that might be the header instead, each with its cells.
    header_row: Option<u32>,
    first_rows: Vec<(u32, String)>,
    /// To choose from, if several hold a table.
    sheets: Vec<String>,
    /// Of the paper.
    versions: usize,
    report: Option<ReportView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ColumnView {
    heading: String,
    example: String,
    /// `None` if the columns could not be planned.
    role: Option<ColumnRole>,
}

/// Why there is no report.
enum Problem {
    Stopped(Stop),
    Said(String),
    Refused(Refusal),
}

impl MarkView {
    fn show(&mut self, outline: &Outline, corrections: &[Option<ColumnRole>]) {
        for (place, (heading, example)) in
            outline.headings.iter().zip(&outline.examples).enumerate()
        {
            let role = corrections.get(place).cloned().flatten();
            self.columns.push(ColumnView {
                heading: brief(heading),
                example: brief(example),
                role,
            });
        }
        self.header_row = outline.header_row.map(|line| line as u32);
        let rows = outline.first_rows.iter();
        self.first_rows = rows
            .map(|(line, cells)| (*line as u32, brief(&cells.join(" | "))))
            .collect();
    }
}

impl MarkForm {
    pub(crate) fn mark(&self, watch: &dyn Watch, lang: Lang) -> Result<MarkView, Refusal> {
        let file = BASE64.decode(self.file.as_bytes());
        let file = file.map_err(|error| Reason::BadMessage.with_detail(lang, error))?;
        let mut view = MarkView::default();
        let job = self.job(&mut view, watch, lang)?;
        let opened = match Opened::read(&file[..], None, self.read_options(&job)) {
            Ok(opened) => opened,
            Err(fault) => {
                view.problem = Some(job.voice.explain(&fault));
                if let Fault::SeveralSheets(names) | Fault::NoSuchSheet(names) = fault {
                    view.sheets = names;
                }
                return Ok(view);
            }
        };
        let outline = opened.outline();
        view.show(&outline, &self.corrections);
        match self.report(opened, &outline.headings, &job, &mut view, watch) {
            Ok(report) => view.report = Some(report),
            Err(Problem::Refused(refusal)) => return Err(refusal),
            Err(Problem::Said(problem)) => view.problem = Some(problem),
            Err(Problem::Stopped(stop)) => {
                view.problem = Some(stop.explain(job.voice));
                view.fixes = Fix::all_for(&stop, &outline.headings, lang);
            }
        }
        Ok(view)
    }

    /// Whether or not there is a report, the view gets what was understood.
    fn report(
        &self,
        opened: Opened,
        headings: &[String],
        job: &Job,
        view: &mut MarkView,
        watch: &dyn Watch,
    ) -> Result<ReportView, Problem> {
        let lang = job.voice.lang;
        let corrections = self.corrections(headings, lang).map_err(Problem::Said)?;
        let mut table = CheckedTable::new(opened, corrections, job).map_err(Problem::Stopped)?;
        let empty = match self.report.wants_results() {
            true => Markbook::parting_namesakes(),
            false => Markbook::default(),
        };
        let book = marked_rows(empty, &mut table, job, watch);
        view.understood = table.notes().into();
        let roles = table
            .readings()
            .iter()
            .take(1)
            .flat_map(|first| &first.choices.roles);
        for (column, &role) in view.columns.iter_mut().zip(roles) {
            column.role.get_or_insert(ColumnRole::of(role));
        }
        let book = book?;
        if self.report.wants_results() {
            return Ok(ReportView::of_results(
                &Results::of(&book, job, watch).map_err(Problem::Refused)?,
            ));
        }
        ReportView::of(
            ClassReport::new(&book, job, table.readings(), watch),
            self.report,
            lang,
        )
        .map_err(Problem::Refused)
    }

    fn read_options(&self, job: &Job) -> ReadOptions {
        ReadOptions {
            sheet: self.sheet.clone(),
            encoding: self.encoding.map(|named| named.0),
            mixed_sizes: self.mixed_sizes.is_some(),
            target_at: self.target_at.map(|named| named.0),
            header_row: self.header_row,
            ..job.read_options(Answers::OfAPupil)
        }
    }

    fn corrections(&self, headings: &[String], lang: Lang) -> Result<Vec<Correction>, String> {
        let mut corrections = Vec::new();
        for (place, (heading, given)) in headings.iter().zip(&self.corrections).enumerate() {
            let Some(given) = given else { continue };
            let unclear = || say!(lang, "report-which-puzzle", name = brief(heading));
            // Rows of JSON may have their fields in any order.
            let is_shared = headings
                .iter()
                .filter(|other| other.eq_ignore_ascii_case(heading))
                .count()
                > 1;
            let role = given.read(heading).ok_or_else(unclear)?;
            corrections.push(Correction {
                heading: heading.clone(),
                place: is_shared.then_some(place),
                role,
            });
        }
        Ok(corrections)
    }

    fn job(&self, view: &mut MarkView, watch: &dyn Watch, lang: Lang) -> Result<Job, Refusal> {
        let mut paper = None;
        if let Some(text) = &self.paper {
            let whole = crate::worksheet::read_paper(text, watch, lang)?;
            view.versions = whole.versions();
            paper = Some(Arc::new(
                SetPaper::new(&whole, self.version, lang).map_err(Refusal::bad_input)?,
            ));
        }
        let options = RuleOptions {
            preset: self.rules.map(|named| named.0),
            signs: crate::chooser::signs(self.signs.as_deref().map(str::trim), lang)?,
            target: target(self.target.as_deref(), lang)?,
            ..RuleOptions::default()
        };
        let points =
            |typed: &Option<String>, label| number(typed.as_deref(), Scoring::RANGE, label, lang);
        let scoring = Scoring {
            points: points(&self.points, "page-mark-points")?,
            penalty: points(&self.penalty, "page-mark-penalty")?.unwrap_or(0),
            distinct: self.distinct.0,
            counts_every_solution: self.every.is_some(),
        };
        Ok(Job {
            rules: RowRules::new(options).map_err(|_| Refusal::bad_input(lang.target_error()))?,
            paper,
            scoring,
            overrules_evidence: self.anyway.is_some(),
            ..self.report.job(lang)
        })
    }
}

fn marked_rows(
    mut book: Markbook,
    table: &mut CheckedTable,
    job: &Job,
    watch: &dyn Watch,
) -> Result<Markbook, Problem> {
    let lang = job.voice.lang;
    while let Some(Entry { line, row, done }) = table.next_entry().map_err(Problem::Stopped)? {
        if !watch.proceed(done.unwrap_or_default()) {
            return Err(Problem::Said(say!(lang, "page-stopped")));
        }
        match row.and_then(|row| Ok((row, Submission::of_row(job, line, row)?.mark(job, true)?))) {
            Ok((row, marked)) => {
                book.add(job, row.groups(), &marked)
                    .map_err(|limit| Problem::Said(limit.explain(lang)))?;
            }
            Err(fault) => book.note_unread(line, &job.voice.explain(&fault), lang),
        }
    }
    if book.works.is_empty() {
        let sentences = [say!(lang, "report-no-answers")]
            .into_iter()
            .chain(book.unread.first().cloned());
        return Err(Problem::Said(lang.paragraph(sentences)));
    }
    Ok(book)
}
