//! A paper as the page shows it, with all that can be printed of it.

use make24_engine::Watch;
use make24_game::{Lang, say};
use maud::html;
use serde::Serialize;

use super::{Certificate, Pages, Paper, WorksheetError};
use crate::marking::report_document;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PaperView {
    title: String,
    /// What tells it from the others in a list.
    tag: String,
    about: String,
    code: String,
    /// For the device to keep. It brings the paper back without a deal.
    saved: String,
    /// The sheets and the keys.
    html: String,
    cards: String,
    /// A page of blank ones.
    certificates: String,
    warning: Option<String>,
}

impl PaperView {
    pub(crate) fn of(paper: &Paper, watch: &dyn Watch, lang: Lang) -> Result<Self, WorksheetError> {
        let (questions, words) = (paper.questions(0), paper.recipe.lang.for_teachers());
        let first = questions[0].puzzle;
        let certificate = Certificate {
            name: "",
            reasons: vec![say!(words, "certificate-for")],
            occasion: paper.title(),
        };
        let certificate = certificate.html(paper.recipe.lang);
        Ok(Self {
            title: paper.title(),
            tag: paper.tag(),
            about: say!(
                lang.for_teachers(),
                "paper-about",
                count = questions.len(),
                rules = lang.name_of("web-rules", first.rules().preset()),
                hand = first.hand().to_string()
            ),
            cards: paper.html(Pages::Cards, watch)?,
            certificates: report_document(
                &paper.title(),
                "blank-certificates",
                html! { (certificate) (certificate) },
                paper.recipe.lang,
            ),
            code: paper.code().to_owned(),
            saved: paper.saved(),
            html: paper.html(Pages::All, watch)?,
            warning: paper.warning(lang),
        })
    }
}
