//! What pupils take home: a slip or a certificate each, in one document.

use make24_game::{Lang, say};
use maud::{Markup, html};

use super::class::Pupil;
use super::slips::slip;
use super::term::{Record, Term};
use crate::Refusal;
use crate::marking::{ReportView, Standing, report_document};
use crate::worksheet::Certificate;

#[derive(Clone, Copy)]
pub(super) enum Handout {
    Slip,
    Certificate,
}

impl Handout {
    /// For each pupil of the class, or for `only` one.
    pub(super) fn document(
        self,
        term: &Term,
        only: Option<String>,
        lang: Lang,
    ) -> Result<ReportView, Refusal> {
        let words = lang.for_teachers();
        let is_wanted = |pupil: &Pupil| only.as_ref().map_or(!pupil.has_left, |id| *id == pupil.id);
        let pupils = Vec::from_iter(term.pupils.iter().filter(|(pupil, _)| is_wanted(pupil)));
        let handouts = Vec::from_iter(pupils.iter().filter_map(|one| match self {
            Self::Slip => Some(slip(term, one, lang)),
            Self::Certificate => certificate(term, one, lang),
        }));
        if handouts.is_empty() {
            return Err(Refusal::bad_input(say!(words, "book-nothing-yet")));
        }
        let whose = match only {
            Some(_) => pupils[0].0.name.as_str(),
            None => &term.class_name,
        };
        let title = match self {
            Self::Slip => say!(words, "book-title-slips", name = whose),
            Self::Certificate => say!(words, "book-title-certificates", name = whose),
        };
        let page = report_document(&title, "", html! { @for one in handouts { (one) } }, lang);
        Ok(ReportView::page(title, page))
    }
}

/// As many techniques as fit on a line or two.
const MOST_NAMED: usize = 3;

/// `None` for a pupil who has had nothing right yet.
fn certificate(term: &Term, (pupil, record): &(Pupil, Record), lang: Lang) -> Option<Markup> {
    let words = lang.for_teachers();
    let mut reasons = vec![say!(
        words,
        "certificate-solved",
        count = record.count.right
    )];
    // The last to be taught are the hardest.
    let secure = record.with_standing(Standing::Secure);
    if !secure.is_empty() {
        let hardest = &secure[secure.len().saturating_sub(MOST_NAMED)..];
        reasons.push(say!(
            words,
            "certificate-knows",
            techniques = lang.technique_list(hardest)
        ));
    }
    let certificate = Certificate {
        name: &pupil.name,
        reasons,
        occasion: format!("{} · {}", term.class_name, term.dates()),
    };
    (record.count.right > 0).then(|| certificate.html(lang))
}
