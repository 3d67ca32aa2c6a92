//! What a teacher asks of the page. It is apart from [`crate::device`], so that a browser can load it
//! only when it is wanted.

use std::collections::BTreeMap;

use make24_engine::Watch;
use make24_game::{Lang, say};
use serde::Deserialize;

use crate::classes::request::ClassRequest;
use crate::lectern::Teach;
use crate::marking::REPORT_STYLE;
use crate::marking::form::MarkForm;
use crate::together::{TableMenu, TableRequest};
use crate::worksheet::slide::SlideView;
use crate::worksheet::view::PaperView;
use crate::worksheet::{self, FollowUp, Paper, PaperForm};
use crate::{Refusal, wire};

/// The text of each `<style>` in the documents that the page shows in a frame.
pub const STYLES: &[&str] = &[worksheet::STYLE, REPORT_STYLE];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TeacherQuestion"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Question {
    /// The words of the teachers' screens.
    Words,
    Class(ClassRequest),
    NewPaper(PaperForm),
    FollowUp(FollowUp),
    Mark(MarkForm),
    /// `paper` is a saved sheet, a code or a link.
    OpenPaper {
        paper: String,
    },
    Slide {
        paper: String,
        #[serde(default)]
        version: usize,
        number: usize,
    },
    Teach(Teach),
    TableMenu,
    Table(TableRequest),
}

#[derive(Deserialize)]
struct TeacherRequest<'r> {
    #[serde(borrow)]
    question: &'r serde_json::value::RawValue,
}

/// Answers a request. The reply is `{"view": …}`, and `watch` ends work that takes too long.
pub fn answer(request: &[u8], seed: u32, watch: &dyn Watch, lang: Lang) -> Result<String, Refusal> {
    let TeacherRequest { question } = wire::decode_large(request, lang)?;
    let printable =
        |paper: Paper| PaperView::of(&paper, watch, lang).map_err(|error| error.refusal(lang));
    let view = match wire::decode_question(question.get(), lang)? {
        Question::Words => wire::encode(&page_words(lang)),
        Question::Class(request) => request.answer(watch, lang)?,
        Question::NewPaper(form) => {
            wire::encode(&printable(form.paper(seed.into(), watch, lang)?)?)
        }
        Question::FollowUp(form) => {
            wire::encode(&printable(form.paper(seed.into(), watch, lang)?)?)
        }
        Question::Mark(form) => wire::encode(&form.mark(watch, lang)?),
        Question::OpenPaper { paper } => {
            wire::encode(&printable(worksheet::read_paper(&paper, watch, lang)?)?)
        }
        Question::Teach(teach) => wire::encode(&teach.answer(lang)?),
        Question::TableMenu => wire::encode(&TableMenu::new(lang)),
        Question::Table(request) => wire::encode(&request.answer(seed.into(), watch, lang)?),
        Question::Slide {
            paper,
            version,
            number,
        } => wire::encode(&SlideView::of(
            &worksheet::read_paper(&paper, watch, lang)?,
            version,
            number,
            lang,
        )),
    };
    Ok(format!("{{\"view\":{view}}}"))
}

/// Each `page-` message for teachers. The page fills in `{it}`.
fn page_words(lang: Lang) -> BTreeMap<&'static str, String> {
    let words = lang.for_teachers();
    let message =
        |id: &'static str| Some((id.strip_prefix("page-")?, say!(words, id, it = "{it}")));
    words.message_ids().filter_map(message).collect()
}
