//! A teacher's flags: the paper that was set, the points, and the class's report.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use make24_app::marking::{ClassReport, Scoring, SetPaper};
use make24_engine::Distinct;
use make24_game::{Lang, say};

use crate::args::{choice, switch};
use crate::destination::{Destination, spare_input};
use crate::failure::Failure;
use crate::papers;

#[derive(clap::Args)]
#[command(next_help_heading = "For a class", group = clap::ArgGroup::new("scored").args(["contest", "paper", "report"]).multiple(true))]
pub(crate) struct ClassArgs {
    /// The saved worksheet that was set, or its code; for columns such as Q3, and for its rules and points
    #[arg(long, value_name = "SHEET.html")]
    paper: Option<PathBuf>,
    /// Which version of the paper was set, if no column says
    #[arg(long, value_name = "LETTER", requires = "paper")]
    paper_version: Option<char>,
    /// Write the pupils' ranking, their mistakes and the weak techniques to this .xlsx, .html or .json file
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Rank the pupils [default: yes, but not in Chinese]
    #[arg(long, requires = "scored", conflicts_with = "bands")]
    ranks: bool,
    /// Give each pupil a band in place of a rank, and keep the file's order
    #[arg(long, requires = "scored")]
    bands: bool,
    /// For a right answer [default: the paper's, or else 1]
    #[arg(long, value_name = "N", requires = "scored", value_parser = clap::value_parser!(i64).range(Scoring::RANGE))]
    points: Option<i64>,
    /// What a wrong answer costs [default: 0, or 1 in a contest]
    #[arg(long, value_name = "N", requires = "scored", value_parser = clap::value_parser!(i64).range(Scoring::RANGE))]
    penalty: Option<i64>,
    /// When two solutions count as different
    #[arg(long, default_value_t, requires = "scored", value_parser = choice(Distinct::ALL, Distinct::name))]
    distinct: Distinct,
}

impl ClassArgs {
    pub(crate) fn is_class(&self) -> bool {
        self.paper.is_some() || self.report.is_some()
    }

    pub(crate) fn shows_ranks(&self) -> Option<bool> {
        switch(self.ranks, self.bands)
    }

    pub(crate) fn scoring(&self, is_contest: bool) -> Scoring {
        let penalty = self.penalty.unwrap_or(is_contest.into());
        Scoring {
            points: self.points,
            penalty,
            distinct: self.distinct,
            counts_every_solution: is_contest,
        }
    }

    pub(crate) fn paper(&self, lang: Lang) -> Result<Option<Arc<SetPaper>>, Failure> {
        let Some(named) = &self.paper else {
            return Ok(None);
        };
        let paper = papers::read(&named.to_string_lossy(), lang)?;
        let paper = SetPaper::new(&paper, self.paper_version, lang).map_err(Failure::new)?;
        Ok(Some(Arc::new(paper)))
    }

    /// Fails now if the report could not be written, or would replace one of the run's other files.
    pub(crate) fn report_file(
        &self,
        input: &Path,
        rows_file: Option<&Path>,
        lang: Lang,
    ) -> Result<Option<Destination<'_>>, Failure> {
        if let Some(paper) = &self.paper {
            spare_input(paper, rows_file, lang)?;
        }
        let Some(path) = self.report.as_deref() else {
            return Ok(None);
        };
        for read in [Some(input), self.paper.as_deref()].into_iter().flatten() {
            spare_input(read, Some(path), lang)?;
        }
        if rows_file
            .is_some_and(|other| std::path::absolute(other).ok() == std::path::absolute(path).ok())
        {
            return Err(Failure::new(say!(lang, "report-is-output")));
        }
        let destination = Destination::open(Some(path))?;
        if !destination.ends_in(&["xlsx", "html", "htm", "json"]) {
            return Err(Failure::new(say!(lang, "report-other-format")));
        }
        Ok(Some(destination))
    }
}

pub(crate) fn write_report(report: &ClassReport, destination: &Destination) -> Result<(), Failure> {
    destination.write(|out| {
        if destination.ends_in(&["xlsx"]) {
            out.write_all(&report.workbook()?)
        } else if destination.ends_in(&["json"]) {
            serde_json::to_writer(&mut *out, report)?;
            writeln!(out)
        } else {
            out.write_all(report.html().as_bytes())
        }
    })
}
