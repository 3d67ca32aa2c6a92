//! Whose each row of a marked file or a race is. A name that matches no pupil is asked about once, and one
//! that could be either of two pupils is asked about every time.

use std::collections::{BTreeMap, HashMap, HashSet};

use make24_game::{Lang, say};
use serde::{Deserialize, Serialize};

use super::changes::Changes;
use super::class::{Class, Pupil};
use super::names::{likeliest, name_id, named_by, stem, with_number};
use super::pasted::without_number;
use super::roll::enrol;
use crate::Refusal;
use crate::marking::{Given, PupilMarks, Results, several_rows};

/// Whose a name in a file is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Owner {
    Pupil(String),
    Newcomer,
    /// Nobody in this class.
    Nobody,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MatchView {
    title: String,
    date: Option<String>,
    /// How many names are a pupil's own.
    matched: usize,
    /// The others.
    names: Vec<OtherName>,
    /// Those whom they can be.
    pupils: Vec<Pupil>,
    /// That the class has these puzzles already.
    earlier: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OtherName {
    /// Among the file's names.
    place: usize,
    name: String,
    /// As the teacher said before, or else a guess.
    owner: Option<Owner>,
    is_remembered: bool,
}

/// A row of the file, beside the class's roll.
struct Claim<'c> {
    theirs: &'c PupilMarks,
    /// The pupils whom it names. One who has left counts only if no other does.
    named: Vec<&'c Pupil>,
    /// The one of them, unless another row names only that pupil too.
    plain_owner: Option<&'c Pupil>,
    /// Only its line tells it from another row, or it has no name.
    needs_line: bool,
    /// The same name may be another pupil's next time, so its owner is not remembered.
    is_ambiguous: bool,
}

/// A pupil, and the row that is theirs.
pub(super) struct Owned<'r> {
    pub(super) pupil: String,
    pub(super) theirs: &'r PupilMarks,
    /// It took no word from the teacher.
    pub(super) is_plain: bool,
}

pub(super) fn label(theirs: &PupilMarks) -> String {
    theirs.labels.join(" ")
}

fn counts<K: std::hash::Hash + Eq>(keys: impl Iterator<Item = K>) -> HashMap<K, usize> {
    let mut counts = HashMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

/// It fails for answers that two namesakes may have written between them.
fn claims<'c>(
    results: &'c Results,
    roll: &'c [Pupil],
    lang: Lang,
) -> Result<Vec<Claim<'c>>, Refusal> {
    let rows = &results.pupils;
    let with_cell = counts(rows.iter().flat_map(|row| &row.labels));
    let with_label = counts(rows.iter().map(label));
    let mut claims = Vec::new();
    for theirs in rows {
        let mut named = named_by(&theirs.labels, roll);
        if named.is_empty() {
            // The second 张伟 to join a race adds a number, whichever of them that is.
            let bare = theirs.name.trim_end_matches(char::is_numeric).to_owned();
            named = Some(named_by(&[bare], roll))
                .filter(|all| all.len() > 1)
                .unwrap_or_default();
        }
        if named.iter().any(|pupil| !pupil.has_left) {
            named.retain(|pupil| !pupil.has_left);
        }
        // Such as a pupil's number.
        let is_own_detail =
            |cell: &String| !theirs.name.contains(cell.as_str()) && with_cell[cell] == 1;
        let is_shared = named.len() > 1 && !theirs.labels.iter().any(is_own_detail);
        if is_shared && !theirs.retries.is_empty() {
            return Err(several_rows(&label(theirs), &theirs.retries, lang));
        }
        let needs_line = theirs.labels.is_empty() || with_label[&label(theirs)] > 1;
        claims.push(Claim {
            theirs,
            plain_owner: named.first().copied().filter(|_| named.len() == 1),
            named,
            needs_line,
            is_ambiguous: is_shared || needs_line,
        });
    }
    let with_owner = counts(
        claims
            .iter()
            .filter_map(|claim| Some(&claim.plain_owner?.id)),
    );
    for claim in &mut claims {
        claim.plain_owner.take_if(|pupil| with_owner[&pupil.id] > 1);
    }
    Ok(claims)
}

impl Claim<'_> {
    /// As the teacher is asked about it.
    fn name(&self, lang: Lang) -> String {
        if !self.needs_line {
            return label(self.theirs);
        }
        let marks = self.theirs.marks.iter().flatten();
        let right = marks.filter(|(given, _)| *given == Given::Right).count();
        let name = say!(
            lang.for_teachers(),
            "book-name-on-line",
            name = label(self.theirs),
            line = self.theirs.line,
            right = right
        );
        name.trim().to_owned()
    }

    /// What the teacher said of this name before, if that pupil is `free`.
    fn remembered(&self, class: &Class, free: &[&Pupil]) -> Option<Owner> {
        let spellings = [label(self.theirs), self.theirs.name.clone()];
        let said = |name: &String| class.names.get(&name_id(name))?.get();
        match spellings.iter().find_map(said)? {
            _ if self.is_ambiguous => None,
            id if id.is_empty() => Some(Owner::Nobody),
            id => free
                .iter()
                .any(|pupil| pupil.id == *id)
                .then(|| Owner::Pupil(id.clone())),
        }
    }

    /// The one whose name is much like it. Of namesakes, the one with its number, or who has no other row.
    fn guess(&self, free: &[&Pupil]) -> Option<Owner> {
        let is_named = |pupil: &&Pupil| self.named.iter().any(|named| named.id == pupil.id);
        let mut named = Vec::from_iter(free.iter().copied().filter(is_named));
        let has_number = |pupil: &&Pupil| {
            let name = stem(&pupil.name).trim_end();
            self.theirs
                .labels
                .iter()
                .any(|cell| with_number(name, cell) == pupil.name)
        };
        if named.iter().any(has_number) {
            named.retain(has_number);
        }
        let pupil = match named[..] {
            _ if self.needs_line => None,
            [] if self.named.is_empty() => likeliest(without_number(&self.theirs.name), free),
            [pupil] if self.named.len() > 1 => Some(pupil),
            _ => None,
        };
        pupil.map(|pupil| Owner::Pupil(pupil.id.clone()))
    }
}

pub(super) fn matches(class: &Class, results: &Results, lang: Lang) -> Result<MatchView, Refusal> {
    let roll = class.roll();
    let claims = claims(results, &roll, lang)?;
    let matched = Vec::from_iter(claims.iter().filter_map(|claim| claim.plain_owner));
    let is_free = |pupil: &&Pupil| matched.iter().all(|owner| owner.id != pupil.id);
    let mut free = Vec::from_iter(roll.iter().filter(is_free));
    let pupils = free.iter().copied().cloned().collect();
    let give = |free: &mut Vec<&Pupil>, owner: &Option<Owner>| {
        if let Some(Owner::Pupil(id)) = owner {
            free.retain(|pupil| pupil.id != *id);
        }
    };

    let mut names = Vec::new();
    for (place, claim) in claims.iter().enumerate() {
        if claim.plain_owner.is_none() {
            let owner = claim.remembered(class, &free);
            give(&mut free, &owner);
            names.push(OtherName {
                place,
                name: claim.name(lang),
                is_remembered: owner.is_some(),
                owner,
            });
        }
    }
    free.retain(|pupil| !pupil.has_left);
    for other in names.iter_mut().filter(|other| !other.is_remembered) {
        other.owner = claims[other.place].guess(&free);
        give(&mut free, &other.owner);
    }
    let earlier = class.sitting_of(&results.paper, lang)?;
    Ok(MatchView {
        title: results.title.clone(),
        date: results.date.clone(),
        matched: matched.len(),
        names,
        pupils,
        earlier: earlier.map(|one| one.already(lang)),
    })
}

/// Enrols the newcomers, and remembers what the teacher has `said` of each place among the rows.
pub(super) fn settle<'r>(
    class: &Class,
    results: &'r Results,
    said: &[(usize, Owner)],
    changes: &mut Changes,
    lang: Lang,
) -> Result<Vec<Owned<'r>>, Refusal> {
    let (words, known) = (lang.for_teachers(), class.roll());
    let (said, mut roll) = (BTreeMap::from_iter(said.iter().cloned()), known.clone());
    let (mut owned, mut seen) = (Vec::new(), HashSet::new());
    for (place, claim) in claims(results, &known, lang)?.into_iter().enumerate() {
        let theirs = &results.pupils[place];
        let id = match (claim.plain_owner, said.get(&place)) {
            (Some(pupil), _) => pupil.id.clone(),
            (None, Some(Owner::Pupil(id))) if known.iter().any(|pupil| pupil.id == *id) => {
                id.clone()
            }
            (None, Some(Owner::Newcomer)) => {
                enrol(
                    class,
                    &mut roll,
                    without_number(&theirs.name),
                    changes,
                    lang,
                )?
                .id
            }
            (None, Some(Owner::Nobody)) => String::new(),
            (None, _) => {
                let question = say!(words, "book-whose", name = claim.name(lang));
                return Err(Refusal::bad_input(question));
            }
        };
        let is_plain = claim.plain_owner.is_some();
        if !is_plain && !claim.is_ambiguous {
            changes.set(&["names", &name_id(&label(theirs))], &id);
        }
        let Some(pupil) = roll.iter().find(|pupil| pupil.id == id) else {
            continue;
        };
        if !seen.insert(id.clone()) {
            let twice = say!(words, "book-twice", name = pupil.name.as_str());
            return Err(Refusal::bad_input(twice));
        }
        owned.push(Owned {
            pupil: id,
            theirs,
            is_plain,
        });
    }
    if owned.is_empty() {
        return Err(Refusal::bad_input(say!(words, "book-nobody-matched")));
    }
    Ok(owned)
}
