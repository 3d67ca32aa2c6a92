//! A slip for each family. It names one child, and compares them with nobody.

use make24_engine::Technique;
use make24_game::{Lang, say};
use maud::{Markup, html};

use super::cell::{Cell, band_in_words, short_date, unbroken};
use super::class::{Away, Pupil};
use super::term::{Record, Term};
use crate::marking::Standing;

/// Of the hands that a pupil missed.
const HANDS_TO_TRY: usize = 2;

pub(super) fn slip(term: &Term, (pupil, record): &(Pupil, Record), lang: Lang) -> Markup {
    let words = lang.for_teachers();
    let mut weeks = term.weeks(record);
    weeks.retain(|(_, week)| *week != Err(Away::NotSet));
    let needs = record.needs();
    let lists = [
        ("slip-secure", record.with_standing(Standing::Secure)),
        ("slip-weak", needs.clone()),
        ("slip-unclear", record.with_standing(Standing::Unclear)),
    ];
    let hands = missed(term, pupil, needs.first().copied());
    html! {
        section.slip {
            header {
                h2 { bdi { (pupil.name) } }
                p { bdi { (term.class_name) } " · " (term.dates()) }
            }
            p {
                @if record.count.tries == 0 {
                    (say!(words, "slip-nothing"))
                } @else {
                    (say!(words, "slip-sums", papers = record.sat(), right = record.count.right, tries = record.count.tries, percent = record.count.percent()))
                    " " strong { (say!(words, "slip-band", band = band_in_words(record.band(), lang))) }
                }
            }
            dl {
                @if !weeks.is_empty() {
                    dt { (say!(words, "slip-weeks")) }
                    dd.weekly {
                        @for (monday, week) in &weeks {
                            table { tr { th { (short_date(*monday, lang)) } } tr { (Cell::or_away(week.map(Cell::Count), lang).html(lang)) } }
                        }
                    }
                }
                @for (id, techniques) in lists.iter().filter(|(_, techniques)| !techniques.is_empty()) {
                    dt { (say!(words, id)) } dd { (unbroken(&lang.technique_list(techniques))) }
                }
                @if !hands.is_empty() {
                    dt { (say!(words, "slip-try")) }
                    dd { @for hand in &hands { span.hand { (hand) } " " } small { (say!(words, "slip-how")) } }
                }
            }
            p.signed { (say!(words, "slip-signed")) }
        }
        "\n"
    }
}

/// The latest hands with a solution that a pupil missed, and first those of the technique that they most need.
fn missed(term: &Term, pupil: &Pupil, need: Option<Technique>) -> Vec<String> {
    let mut missed = Vec::new();
    for row in term
        .sittings
        .iter()
        .rev()
        .map(|sitting| sitting.row(&pupil.id))
        .filter(|row| row.away.is_none())
    {
        let marks = row.questions.iter().zip(row.marks);
        missed.extend(
            marks
                .filter(|(set, mark)| set.technique.is_some() && mark.ways() == Some(0))
                .map(|(set, _)| set),
        );
    }
    missed.sort_by_key(|set| set.technique != need);
    let mut hands = Vec::from_iter(missed.iter().map(|set| set.puzzle_text()));
    hands.dedup();
    hands.truncate(HANDS_TO_TRY);
    hands
}
