//! Pupils join a class, are renamed, and are erased.

use make24_game::{Lang, say, tidy_name};

use super::changes::Changes;
use super::class::{Class, Pupil};
use super::names::{ids_from, loosely, name_id, stem, told_apart, with_number};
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

/// Adds a pupil at the end of the list.
pub(super) fn enrol(
    class: &Class,
    roll: &mut Vec<Pupil>,
    name: &str,
    changes: &mut Changes,
    lang: Lang,
) -> Result<Pupil, Refusal> {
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
    let pupil = Pupil {
        id,
        name,
        has_left: false,
        former_names: Vec::new(),
        place,
    };
    roll.push(pupil.clone());
    Ok(pupil)
}

/// Each name in a list: as it was typed, and with its number if another in the list has that name.
fn names_in(list: &str, lang: Lang) -> Result<Vec<(String, String)>, Refusal> {
    let pupils = listed(list);
    if pupils.is_empty() {
        return Err(Refusal::bad_input(say!(
            lang.for_teachers(),
            "book-no-list"
        )));
    } else if pupils.len() > PUPILS_PER_CLASS {
        return Err(too_many(lang));
    }
    let spellings = Vec::from_iter(pupils.iter().map(|one| loosely(&one.name)));
    let mut names = Vec::new();
    for (pupil, spelling) in pupils.iter().zip(&spellings) {
        let typed = tidy(&pupil.name, lang)?;
        let is_shared = spellings.iter().filter(|other| *other == spelling).count() > 1;
        let number = pupil.number.as_ref().filter(|_| is_shared);
        names.push((
            typed.clone(),
            number.map_or(typed.clone(), |number| with_number(&typed, number)),
        ));
    }
    Ok(names)
}

/// Who in the class each name is. No pupil is given to two.
fn already_in(class: &Class, names: &[(String, String)]) -> Vec<Option<Pupil>> {
    let mut others = class.roll();
    let mut take = |name: &str, part: fn(&str) -> &str| {
        let name = loosely(name);
        let place = others
            .iter()
            .position(|one| loosely(part(&one.name)) == name)?;
        Some(others.remove(place))
    };
    let exact = Vec::from_iter(names.iter().map(|(_, full)| take(full, str::trim)));
    let found = exact.into_iter().zip(names);
    found
        .map(|(pupil, (typed, _))| pupil.or_else(|| take(typed, stem)))
        .collect()
}

/// Adds those in a list who are not in the class yet, so the whole list can be pasted again.
pub(super) fn add_pupils(class: &Class, list: &str, lang: Lang) -> Result<Changes, Refusal> {
    let (words, names) = (lang.for_teachers(), names_in(list, lang)?);
    let (mut roll, mut changes) = (class.roll(), Changes::default());
    let (mut joined, mut namesakes, mut known) = (Vec::new(), Vec::new(), Vec::new());
    for ((typed, full), pupil) in names.iter().zip(already_in(class, &names)) {
        let pupil = match pupil {
            Some(pupil) if !pupil.has_left => {
                known.push(pupil.name);
                continue;
            }
            Some(pupil) => {
                changes.set(&["pupils", &pupil.id, "left"], false);
                pupil
            }
            None => enrol(class, &mut roll, full, &mut changes, lang)?,
        };
        for (paper, stored) in &class.papers {
            if !stored.done.or_usual() {
                changes.add_row(paper, &pupil.id);
            }
        }
        namesakes.extend((loosely(&pupil.name) != loosely(typed)).then(|| pupil.name.clone()));
        joined.push(pupil.name);
    }
    if !joined.is_empty() {
        let (count, names) = (joined.len(), lang.list(joined));
        changes.note(say!(words, "book-joined", count = count, names = names));
    }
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
