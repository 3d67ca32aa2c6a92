//! A class at a glance: its papers, its pupils, and who needs help.

use make24_engine::Watch;
use make24_game::{Lang, say};
use serde::Serialize;

use super::class::{Away, Class, Pupil};
use super::sitting::Sitting;
use super::term::{Group, Term};
use crate::Refusal;
use crate::marking::Count;
use crate::worksheet::Kind;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClassView {
    pupils: Vec<Pupil>,
    /// Latest first.
    papers: Vec<SittingView>,

    /// Who needs help, in sentences.
    help: Vec<String>,
    groups: Vec<GroupView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SittingView {
    id: String,
    title: String,
    about: String,
    is_done: bool,
    is_removed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GroupView {
    title: String,
    /// Each one's id and name, and how many they had right.
    pupils: Vec<(String, String, String)>,
    /// The query of their sheet.
    follow_up: Option<String>,
}

impl ClassView {
    pub(super) fn of(class: &Class, watch: &dyn Watch, lang: Lang) -> Result<Self, Refusal> {
        let (roll, term) = (class.roll(), Term::of(class, watch, lang)?);
        let group = |Group { technique, pupils }| GroupView {
            title: say!(
                lang.for_teachers(),
                "book-practise",
                technique = lang.technique(technique)
            ),
            pupils: pupils
                .iter()
                .map(|(pupil, record)| {
                    (
                        pupil.id.clone(),
                        pupil.name.clone(),
                        record.techniques[&technique].to_string(),
                    )
                })
                .collect(),
            follow_up: Kind::follow_up(
                term.kind_for(technique)
                    .map(|kind| (technique, kind))
                    .into_iter(),
            ),
        };
        Ok(Self {
            papers: class
                .sittings(lang)?
                .iter()
                .rev()
                .map(|sitting| SittingView::of(sitting, class, &roll, lang))
                .collect(),
            pupils: roll,

            help: term.help(lang),
            groups: term.groups().into_iter().map(group).collect(),
        })
    }
}

impl SittingView {
    fn of(sitting: &Sitting, class: &Class, roll: &[Pupil], lang: Lang) -> Self {
        let words = lang.for_teachers();
        let counts = Vec::from_iter(roll.iter().map(|pupil| sitting.count(&pupil.id, |_, _| {})));
        let mut sum = Count::default();
        counts.iter().flatten().for_each(|&count| sum += count);
        let absent = counts
            .iter()
            .filter(|count| **count == Err(Away::Absent))
            .count();
        let mut about = vec![sitting.date.to_string()];
        if sitting.is_done {
            about.push(say!(
                words,
                "book-sat",
                count = counts.iter().flatten().count(),
                percent = sum.percent()
            ));
            about.extend((absent > 0).then(|| say!(words, "book-absent-count", count = absent)));
            about
                .extend((!class.is_in_term(sitting.date)).then(|| say!(words, "book-before-term")));
        } else {
            about.push(say!(words, "book-unfinished"));
        }
        Self {
            id: sitting.id.to_owned(),
            title: sitting.title.clone(),
            about: about.join(" · "),
            is_done: sitting.is_done,
            is_removed: sitting.is_removed,
        }
    }
}
