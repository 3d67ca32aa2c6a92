//! A marked file or a race goes into the book.

use make24_game::{Lang, say};
use serde::Deserialize;

use super::changes::Changes;
use super::class::{Away, Class, Pupil, damaged, read_date};
use super::names::name_id;
use super::owners::{self, Owned, Owner, label};
use super::sitting::Sitting;
use crate::marking::{Given, KeptMark, PupilMarks, Results, SetQuestion};
use crate::{Refusal, wire};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Taking {
    title: String,
    date: String,
    /// With their places among the file's names.
    owners: Vec<(usize, Owner)>,
    /// It is kept beside any earlier paper with the same puzzles.
    is_another: bool,
}

/// The same when a file is taken again, and not for a namesake in another file.
fn source(theirs: &PupilMarks, results: &Results) -> String {
    let marks = wire::encode(&theirs.marks);
    name_id(&format!(
        "{}/{marks}/{}",
        label(theirs),
        results.pupils.len()
    ))
}

/// The marks replace any that these pupils have for the same puzzles, so taking a file twice doubles nothing.
pub(super) fn take(
    class: &Class,
    results: &Results,
    taking: &Taking,
    lang: Lang,
) -> Result<Changes, Refusal> {
    let words = lang.for_teachers();
    let earlier = class
        .sitting_of(&results.paper, lang)?
        .filter(|_| !taking.is_another);
    let (new_id, new_versions) = (
        class.next_id_for(&results.paper),
        results.paper.open().ok_or_else(|| damaged(lang))?,
    );
    let (id, versions) = match &earlier {
        Some(earlier) => (earlier.id, &earlier.versions),
        None => (new_id.as_str(), &new_versions),
    };
    let mut changes = Changes::about(id);
    let owned = owners::settle(class, results, &taking.owners, &mut changes, lang)?;
    for row in &owned {
        let Owned {
            pupil,
            theirs,
            is_plain,
        } = row;
        if !is_plain
            || earlier
                .as_ref()
                .is_some_and(|one| one.source(pupil).is_some())
        {
            let source = (!is_plain).then(|| source(theirs, results));
            changes.set_in_row(id, pupil, &["source"], source);
        }
        let questions = versions.get(theirs.version).ok_or_else(|| damaged(lang))?;
        // To miss a part of a paper is not to miss the rest.
        if theirs.marks.is_some() || earlier.is_none() || !results.is_partial() {
            set_row(id, row, questions, earlier.as_ref(), &mut changes);
        }
    }
    changes.note(say!(words, "book-taken", count = owned.len()));

    let mut absent = class.roll();
    absent.retain(|pupil| owned.iter().all(|row| row.pupil != pupil.id));
    let note = if let Some(earlier) = &earlier {
        take_back(earlier, results, &mut absent, &mut changes);
        "book-taken-back"
    } else {
        let date = read_date(&taking.date, lang)?;
        changes.add_paper(id, taking.title.trim(), date, &results.paper);
        changes.set(&["papers", id, "done"], true);
        absent.retain(|pupil| !pupil.has_left);
        "book-missing"
    };
    for pupil in &absent {
        changes.set_in_row(id, &pupil.id, &["away"], Away::Absent);
    }
    if !absent.is_empty() {
        let names = lang.list(absent.iter().map(|pupil| &pupil.name));
        changes.note(say!(words, note, names = names));
    }
    Ok(changes)
}

/// Keeps of the pupils who are given no row now those who were given one of this file's before, and clears its marks.
fn take_back(earlier: &Sitting, results: &Results, pupils: &mut Vec<Pupil>, changes: &mut Changes) {
    let in_file = Vec::from_iter(results.pupils.iter().map(|theirs| source(theirs, results)));
    pupils.retain(|pupil| {
        earlier
            .source(&pupil.id)
            .is_some_and(|source| in_file.contains(source))
    });
    for Pupil { id, .. } in pupils {
        changes.set_in_row(earlier.id, id, &["source"], ());
        for number in 1..=earlier.row(id).marks.len() {
            changes.set_in_row(earlier.id, id, &["marks", &number.to_string()], ());
        }
    }
}

/// Stores only what differs from the row as it is, which for a new paper is all right.
fn set_row(
    paper: &str,
    Owned { pupil, theirs, .. }: &Owned,
    questions: &[SetQuestion],
    earlier: Option<&Sitting>,
    changes: &mut Changes,
) {
    let before = earlier.map(|sitting| sitting.row(pupil));
    changes.add_row(paper, pupil);
    let Some(marks) = &theirs.marks else {
        return changes.set_in_row(paper, pupil, &["away"], Away::Absent);
    };
    if before.as_ref().is_some_and(|row| row.away.is_some()) {
        changes.set_in_row(paper, pupil, &["away"], ());
    }
    if before.as_ref().map_or(0, |row| row.version) != theirs.version {
        changes.set_in_row(paper, pupil, &["version"], theirs.version);
    }
    for (place, (set, &(given, points))) in questions.iter().zip(marks).enumerate() {
        let mark = KeptMark::of(given, points, set);
        let is_news = match &before {
            // A file with some of the questions leaves the others as they are.
            Some(row) if row.away.is_none() => mark != row.marks[place] && given != Given::Untried,
            Some(row) => mark != row.marks[place],
            None => mark != KeptMark::RIGHT,
        };
        if is_news {
            let number = set.question.number.to_string();
            changes.set_in_row(paper, pupil, &["marks", &number], mark);
        }
    }
}
