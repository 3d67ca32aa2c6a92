//! A class as it is stored.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use make24_game::{Lang, name_key, say};
use serde::{Deserialize, Serialize};

use super::names::{ids_from, told_apart};
use super::sitting::Sitting;
use super::stamped::{Erasable, Stamped};
use crate::marking::{KeptMark, KeptPaper};
use crate::{Refusal, wire};

const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Class {
    pub(super) name: Stamped<String>,
    /// The first day of the term. Earlier papers are kept, and not counted.
    since: Stamped<String>,
    pupils: BTreeMap<String, Erasable<StoredPupil>>,
    /// By [`name_id`](super::names::name_id), whose each name in a file has been said to be. An empty text is nobody here.
    pub(super) names: BTreeMap<String, Stamped<String>>,
    pub(super) papers: BTreeMap<String, StoredPaper>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredPupil {
    name: Stamped<String>,
    /// By the id of each name that the pupil has had.
    former_names: BTreeMap<String, Stamped<String>>,
    place: Stamped<u32>,
    left: Stamped<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct StoredPaper {
    pub(super) title: Stamped<String>,
    pub(super) date: Stamped<String>,
    pub(super) questions: Stamped<KeptPaper>,
    pub(super) done: Stamped<bool>,
    pub(super) removed: Stamped<bool>,
    /// By the pupil, for each who was set it.
    pub(super) rows: BTreeMap<String, Erasable<StoredRow>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct StoredRow {
    pub(super) away: Stamped<Away>,
    pub(super) version: Stamped<usize>,
    /// The row of a file that the teacher said was this pupil's.
    pub(super) source: Stamped<String>,
    /// By the question's number. Any other is right.
    pub(super) marks: BTreeMap<usize, Stamped<KeptMark>>,
}

/// Why a pupil has no marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Away {
    Absent,
    /// As a newcomer was not set the papers before they came.
    NotSet,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Pupil {
    pub(super) id: String,
    /// No two in a class are the same.
    pub(super) name: String,
    pub(super) has_left: bool,
    #[serde(skip)]
    pub(super) former_names: Vec<String>,
    #[serde(skip)]
    pub(super) place: u32,
}

pub(super) fn damaged(lang: Lang) -> Refusal {
    Refusal::bad_input(say!(lang.for_teachers(), "book-damaged"))
}

pub(super) fn read_date(text: &str, lang: Lang) -> Result<Date, Refusal> {
    wire::date(text).ok_or_else(|| Refusal::bad_input(say!(lang.for_teachers(), "book-bad-date")))
}

impl Class {
    pub(super) fn read(json: &str, lang: Lang) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Heading {
            version: u32,
        }
        match serde_json::from_str(json) {
            Ok(Heading { version: VERSION }) => {}
            Ok(Heading { version: 2.. }) => {
                return Err(Refusal::bad_input(say!(lang.for_teachers(), "book-newer")));
            }
            _ => return Err(damaged(lang)),
        }
        wire::decode_large(json.as_bytes(), lang).map_err(|refusal| match refusal.reason {
            crate::Reason::TooLarge => refusal,
            _ => damaged(lang),
        })
    }

    /// Its pupils and those who have left, in the order of its list.
    pub(super) fn roll(&self) -> Vec<Pupil> {
        let mut roll = Vec::from_iter(self.pupils.iter().filter_map(|(id, pupil)| {
            let pupil = pupil.get()?;
            let former_names = pupil.former_names.values().map(Stamped::or_usual);
            Some(Pupil {
                id: id.clone(),
                name: pupil.name.or_usual(),
                has_left: pupil.left.or_usual(),
                former_names: former_names.collect(),
                place: pupil.place.or_usual(),
            })
        }));
        roll.sort_by_key(|pupil| pupil.place);
        // Two devices may each have given one name to a different pupil.
        let mut taken = HashSet::new();
        for pupil in &mut roll {
            pupil.name = told_apart(&pupil.name, |name| !taken.insert(name_key(name)));
        }
        roll
    }

    /// An erased pupil's id is never given again.
    pub(super) fn has_given_id(&self, id: &str) -> bool {
        self.pupils.contains_key(id)
    }

    /// Earliest first.
    pub(super) fn sittings(&self, lang: Lang) -> Result<Vec<Sitting<'_>>, Refusal> {
        let sittings = self.papers.keys().map(|id| self.sitting(id, lang));
        let mut sittings = sittings.collect::<Result<Vec<_>, _>>()?;
        sittings.sort_by_key(|sitting| (sitting.date, sitting.begun_at()));
        Ok(sittings)
    }

    pub(super) fn sitting(&self, id: &str, lang: Lang) -> Result<Sitting<'_>, Refusal> {
        let gone = || Refusal::bad_input(say!(lang.for_teachers(), "book-no-such-paper"));
        let (id, stored) = self.papers.get_key_value(id).ok_or_else(gone)?;
        Sitting::open(id, stored).ok_or_else(|| damaged(lang))
    }

    /// The latest that has this paper's puzzles, unless it has been deleted.
    pub(super) fn sitting_of(
        &self,
        paper: &KeptPaper,
        lang: Lang,
    ) -> Result<Option<Sitting<'_>>, Refusal> {
        let identity = paper.identity();
        let given = ids_from(&identity).map_while(|id| self.papers.get_key_value(&id));
        let latest = given
            .filter(|(_, stored)| !stored.removed.or_usual())
            .last();
        latest.map(|(id, _)| self.sitting(id, lang)).transpose()
    }

    /// It comes from the puzzles, so a paper that is begun on two devices is one paper.
    pub(super) fn next_id_for(&self, paper: &KeptPaper) -> String {
        ids_from(&paper.identity())
            .find(|id| !self.papers.contains_key(id))
            .expect("the ids never end")
    }

    pub(super) fn is_in_term(&self, date: Date) -> bool {
        let since = self.since.get().and_then(|since| wire::date(since));
        since.is_none_or(|since| date >= since)
    }
}
