//! Pupils join a class, are renamed, and are erased.

use std::collections::HashSet;

use make24_game::{Lang, say, tidy_name};

use super::changes::Changes;
use super::class::{Class, Pupil};
use super::names::{ids_from, loosely, name_id, told_apart};
use super::pasted::listed;
use crate::Refusal;
use crate::limits::{PUPIL_NAME_CHARS, PUPILS_PER_CLASS};

fn tidy(typed: &str, lang: Lang) -> Result<String, Refusal> {
    tidy_name(typed, PUPIL_NAME_CHARS).ok_or_else(|| {
        let name = String::from_iter(typed.trim().chars().take(PUPIL_NAME_CHARS));
        Refusal::bad_input(say!(
            lang.for_teachers(),
            "book-bad-name",
            name = name,
            limit = PUPIL_NAME_CHARS
        ))
    })
}

fn too_many(lang: Lang) -> Refusal {
    Refusal::bad_input(say!(
        lang.for_teachers(),
        "book-too-many-pupils",
        limit = PUPILS_PER_CLASS
    ))
}

fn has_name(roll: &[Pupil], name: &str) -> bool {
    let name = loosely(name);
    roll.iter().any(|pupil| loosely(&pupil.name) == name)
}

/// Adds a pupil at the end of the list, and gives their id.
pub(super) fn enrol(
    class: &Class,
    roll: &mut Vec<Pupil>,
    name: &str,
    changes: &mut Changes,
    lang: Lang,
) -> Result<String, Refusal> {
    if roll.len() >= PUPILS_PER_CLASS {
        return Err(too_many(lang));
    }
    let name = told_apart(&tidy(name, lang)?, |name| has_name(roll, name));
    // A newcomer who is added on two devices is one pupil.
    let is_free = |id: &String| !class.has_given_id(id) && roll.iter().all(|pupil| pupil.id != *id);
    let id = ids_from(&loosely(&name))
        .find(is_free)
        .expect("the ids never end");
    let place = roll.last().map_or(0, |last| last.place.saturating_add(1));
    changes.set(&["pupils", &id, "name"], &name);
    changes.set(&["pupils", &id, "place"], place);
    roll.push(Pupil {
        id: id.clone(),
        name,
        has_left: false,
        former_names: Vec::new(),
        place,
    });
    Ok(id)
}

/// Adds those in a list who are not in the class yet, so the whole list can be pasted again.
pub(super) fn add_pupils(class: &Class, list: &str, lang: Lang) -> Result<Changes, Refusal> {
    let (words, names) = (lang.for_teachers(), listed(list));
    if names.is_empty() {
        return Err(Refusal::bad_input(say!(words, "book-no-list")));
    } else if names.len() > PUPILS_PER_CLASS {
        return Err(too_many(lang));
    }
    let (mut roll, mut changes) = (class.roll(), Changes::default());
    let (mut seen, mut namesakes, mut known) = (HashSet::new(), Vec::new(), Vec::new());
    let mut joined = 0;
    for typed in &names {
        let typed = tidy(typed, lang)?;
        let name = told_apart(&typed, |name| !seen.insert(loosely(name)));
        let id = match roll
            .iter()
            .find(|pupil| loosely(&pupil.name) == loosely(&name))
        {
            Some(pupil) if pupil.has_left => {
                changes.set(&["pupils", &pupil.id, "left"], false);
                pupil.id.clone()
            }
            Some(_) => {
                known.push(name);
                continue;
            }
            None => enrol(class, &mut roll, &name, &mut changes, lang)?,
        };
        joined += 1;
        namesakes.extend((name != typed).then_some(name));
        for (paper, stored) in &class.papers {
            if !stored.done.or_usual() {
                changes.add_row(paper, &id);
            }
        }
    }
    changes.note(say!(words, "book-joined", count = joined));
    if !namesakes.is_empty() {
        changes.note(say!(words, "book-namesakes", names = lang.list(namesakes)));
    }
    match &known[..] {
        [] => {}
        [name] => changes.note(say!(words, "book-name-taken", name = name.as_str())),
        _ => changes.note(say!(words, "book-known", count = known.len())),
    }
    Ok(changes)
}

/// The old name still finds the pupil in a file, so one that was shared is still asked about.
pub(super) fn rename(class: &Class, id: &str, typed: &str, lang: Lang) -> Result<Changes, Refusal> {
    let name = tidy(typed, lang)?;
    let (own, others): (Vec<_>, Vec<_>) =
        class.roll().into_iter().partition(|pupil| pupil.id == id);
    if has_name(&others, &name) {
        return Err(Refusal::bad_input(say!(
            lang.for_teachers(),
            "book-name-taken",
            name = name
        )));
    }
    let mut changes = Changes::default();
    for pupil in own {
        changes.set(&["pupils", id, "name"], &name);
        let former = ["pupils", id, "former_names", &name_id(&pupil.name)];
        changes.set(&former, &pupil.name);
    }
    Ok(changes)
}

/// Takes out a pupil's names and marks. Only their id stays, so that an older copy cannot bring them back.
pub(super) fn erase(class: &Class, id: &str) -> Changes {
    let mut changes = Changes::default();
    changes.clear(&["pupils", id]);
    for paper in class.papers.keys() {
        changes.clear(&["papers", paper, "rows", id]);
    }
    for (name, owner) in &class.names {
        if owner.get().is_some_and(|owner| owner == id) {
            changes.clear(&["names", name]);
        }
    }
    changes
}
