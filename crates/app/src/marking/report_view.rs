//! A class's report as the page gets it.

use data_encoding::BASE64;
use jiff::civil::DateTime;
use make24_engine::Watch;
use make24_game::race::{RaceRound, Scoring};
use make24_game::{Lang, say};
use serde::{Deserialize, Serialize};

use super::job::Job;
use super::markbook::Markbook;
use super::reports::class::ClassReport;
use super::results::Results;
use super::source::Submission;
use crate::refusal::{Reason, Refusal};
use crate::wire;

/// How a report is wanted.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
pub struct ReportForm {
    #[cfg_attr(test, ts(optional))]
    wants_workbook: Option<bool>,
    /// The marks, for a class book.
    #[cfg_attr(test, ts(optional))]
    wants_results: Option<bool>,
    /// Or else bands. `None` leaves it to the language.
    pub(crate) ranks: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportView {
    pub(crate) title: String,
    /// The HTML; or as was asked, a workbook in Base64 or the results.
    pub(crate) content: String,
    /// The query of a worksheet for the weak techniques.
    pub(crate) follow_up: Option<String>,
    /// Or else bands. `None` for a document that has neither.
    pub(crate) shows_ranks: Option<bool>,
}

impl ReportForm {
    pub(crate) fn job(self, lang: Lang) -> Job {
        Job {
            shows_ranks: self.ranks,
            ..Job::of_class(lang)
        }
    }

    pub(super) fn wants_results(self) -> bool {
        self.wants_results == Some(true)
    }

    pub(crate) fn content(
        self,
        html: impl Fn() -> String,
        workbook: impl Fn() -> std::io::Result<Vec<u8>>,
        lang: Lang,
    ) -> Result<String, Refusal> {
        if self.wants_workbook != Some(true) {
            return Ok(html());
        }
        Ok(BASE64.encode(&workbook().map_err(|error| Reason::Failed.with_detail(lang, error))?))
    }
}

impl ReportView {
    pub(crate) fn page(title: String, content: String) -> Self {
        Self {
            title,
            content,
            follow_up: None,
            shows_ranks: None,
        }
    }

    pub(crate) fn of(report: ClassReport, form: ReportForm, lang: Lang) -> Result<Self, Refusal> {
        Ok(Self {
            content: form.content(|| report.html(), || report.workbook(), lang)?,
            shows_ranks: Some(report.shows_ranks),
            title: report.title,
            follow_up: report.follow_up,
        })
    }

    pub(super) fn of_results(results: &Results) -> Self {
        Self::page(results.title.clone(), wire::encode(results))
    }
}

/// What tells one race's report from another's.
pub struct RaceHeading<'h> {
    /// It may be empty.
    pub title: &'h str,
    pub code: &'h str,
    /// In local time.
    pub opened_at: DateTime,
    pub scoring: Scoring,
}

pub fn race_report(
    heading: &RaceHeading,
    rounds: Vec<RaceRound>,
    form: ReportForm,
    watch: &dyn Watch,
    lang: Lang,
) -> Result<ReportView, Refusal> {
    let job = form.job(lang);
    let mut book = Markbook::default();
    for round in rounds {
        for answer in &round.answers {
            book.mark_and_add(
                &job,
                ("player", &answer.player),
                Submission::of_race(&job, &round, answer),
                true,
            )?;
        }
    }

    let [date, time] = ["%F", "%R"].map(|part| heading.opened_at.strftime(part).to_string());
    if form.wants_results() {
        let title = match heading.title {
            "" => say!(lang.for_teachers(), "book-race", code = heading.code),
            title => say!(lang.for_teachers(), "book-race-of", title = title),
        };
        return Ok(ReportView::of_results(&Results {
            title,
            date: Some(date),
            ..Results::of(&book, &job, watch)?
        }));
    }
    let mut report = ClassReport::new(&book, &job, &[], watch);
    report.title = match heading.title {
        "" => say!(lang, "report-title-race-on", date = date),
        title => say!(lang, "report-title-race-of", title = title, date = date),
    };
    let room = say!(lang, "report-room", code = heading.code, time = time);
    report.occasion = Some(lang.paragraph([room, lang.race_scoring(heading.scoring)]));
    ReportView::of(report, form, lang)
}
