//! What the page can ask about a class.

use make24_engine::Watch;
use make24_game::Lang;
use serde::Deserialize;

use super::class::{Class, damaged};
use super::handouts::Handout;
use super::overview::ClassView;
use super::taking::{self, Taking};
use super::term::Term;
use super::term_report::TermReport;
use super::{entry, owners, roll};
use crate::Refusal;
use crate::marking::{ReportForm, Results};
use crate::wire::{decode_large, encode};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClassRequest {
    /// The JSON that the device keeps.
    class: String,
    question: ClassQuestion,
}

/// A `paper` is the id of one in the class, and `results` are what a report gave for the class book.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ClassQuestion {
    Overview,
    AddPupils {
        list: String,
    },
    Rename {
        pupil: String,
        name: String,
    },
    Erase {
        pupil: String,
    },
    Begin(entry::Beginning),
    Grid {
        paper: String,
    },
    Judge {
        paper: String,
        pupil: String,
        number: usize,
        text: String,
    },
    Report {
        paper: String,
        form: ReportForm,
    },
    Match {
        results: String,
    },
    Take {
        results: String,
        taking: Taking,
    },
    Term {
        form: ReportForm,
    },
    /// For one pupil, or else for each.
    Slips {
        pupil: Option<String>,
    },
    Certificates {
        pupil: Option<String>,
    },
}

#[cfg(test)]
pub(crate) fn visit_views(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<ClassView>();
    visitor.visit::<super::changes::Changes>();
    visitor.visit::<entry::GridView>();
    visitor.visit::<entry::JudgedView>();
    visitor.visit::<owners::MatchView>();
}

impl ClassRequest {
    /// The view, in JSON.
    pub(crate) fn answer(self, watch: &dyn Watch, lang: Lang) -> Result<String, Refusal> {
        use ClassQuestion as Asked;
        let class = &Class::read(&self.class, lang)?;
        let read = |results: &str| {
            decode_large::<Results>(results.as_bytes(), lang).map_err(|_| damaged(lang))
        };
        let sitting = |paper: String| class.sitting(&paper, lang);
        let term = || {
            let term = Term::of(class, watch, lang)?;
            term.emptiness(lang)
                .map(Refusal::bad_input)
                .map_or(Ok(term), Err)
        };
        Ok(match self.question {
            Asked::Overview => encode(&ClassView::of(class, watch, lang)?),
            Asked::AddPupils { list } => encode(&roll::add_pupils(class, &list, lang)?),
            Asked::Rename { pupil, name } => encode(&roll::rename(class, &pupil, &name, lang)?),
            Asked::Erase { pupil } => encode(&roll::erase(class, &pupil)),
            Asked::Begin(asked) => encode(&entry::begin(class, &asked, watch, lang)?),
            Asked::Grid { paper } => encode(&sitting(paper)?.grid(class.roll(), lang)?),
            Asked::Judge {
                paper,
                pupil,
                number,
                text,
            } => encode(&sitting(paper)?.judge(&pupil, number, &text, lang)?),
            Asked::Report { paper, form } => {
                encode(&sitting(paper)?.report(class, form, watch, lang)?)
            }
            Asked::Match { results } => encode(&owners::matches(class, &read(&results)?, lang)?),
            Asked::Take { results, taking } => {
                encode(&taking::take(class, &read(&results)?, &taking, lang)?)
            }
            Asked::Term { form } => encode(&TermReport::view(&term()?, form, lang)?),
            Asked::Slips { pupil } => encode(&Handout::Slip.document(&term()?, pupil, lang)?),
            Asked::Certificates { pupil } => {
                encode(&Handout::Certificate.document(&term()?, pupil, lang)?)
            }
        })
    }
}
