//! When two spellings are one name, and the ids that come from names.

use make24_game::name_key;

use super::class::Pupil;
use super::pasted::without_number;

/// A name without its case or its spaces, as 王 芳 is often spaced to the width of three characters.
pub(super) fn loosely(name: &str) -> String {
    name_key(name).replace([' ', ','], "")
}

/// The name, or else the first of `Ann (2)`, `Ann (3)` and so on that is not taken.
pub(super) fn told_apart(name: &str, mut is_taken: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    std::iter::once(name.to_owned())
        .chain(numbered)
        .find(|name| !is_taken(name))
        .expect("the numbers never end")
}

/// Ids that any device would make of this text, in turn.
pub(super) fn ids_from(text: &str) -> impl Iterator<Item = String> + use<'_> {
    (0_u64..).map(move |turn| {
        format!(
            "{:08x}",
            crc32fast::hash(format!("{turn} {text}").as_bytes())
        )
    })
}

/// The same for each spelling of a name.
pub(super) fn name_id(name: &str) -> String {
    ids_from(&loosely(name)).next().expect("the ids never end")
}

/// `Ann` for `Ann (2)`.
pub(super) fn stem(name: &str) -> &str {
    name.split(['(', '（']).next().unwrap_or(name)
}

/// The pupils whom these cells of a file name outright, or did before they were renamed. Several share a name.
pub(super) fn named_by<'r>(labels: &[String], roll: &'r [Pupil]) -> Vec<&'r Pupil> {
    let mut spellings = Vec::from_iter(labels.iter().map(|label| loosely(without_number(label))));
    for one in spellings.clone() {
        spellings.extend(labels.iter().map(|other| one.clone() + &loosely(other)));
    }
    spellings.push(loosely(&labels.concat()));
    let is_spelt = |name: &String| {
        spellings.contains(&loosely(name)) || spellings.contains(&loosely(stem(name)))
    };
    let is_named =
        |pupil: &&Pupil| is_spelt(&pupil.name) || pupil.former_names.iter().any(is_spelt);
    roll.iter().filter(is_named).collect()
}

/// Of those who have no marks yet, the one whose name is most like this, if any is much like it.
pub(super) fn likeliest<'r>(name: &str, unmatched: &[&'r Pupil]) -> Option<&'r Pupil> {
    /// Two characters of three.
    const LEAST_PERCENT: usize = 66;
    let letters = loosely(name);
    let likeness = |pupil: &Pupil| {
        let mut own = Vec::from_iter(loosely(stem(&pupil.name)).chars());
        let lengths = own.len() + letters.chars().count();
        let is_shared = |letter: &char| {
            own.iter()
                .position(|other| other == letter)
                .map(|place| own.swap_remove(place))
                .is_some()
        };
        let percent = 200 * letters.chars().filter(is_shared).count() / lengths.max(1);
        let is_one_word = pupil.name.split(' ').any(|word| loosely(word) == letters);
        if is_one_word {
            percent.max(LEAST_PERCENT)
        } else {
            percent
        }
    };
    let best = unmatched
        .iter()
        .map(|pupil| likeness(pupil))
        .max()
        .filter(|&best| best >= LEAST_PERCENT)?;
    let mut likely = unmatched.iter().filter(|pupil| likeness(pupil) == best);
    likely.next().filter(|_| likely.next().is_none()).copied()
}

/// `张伟 (#12)`, for one of two pupils of a name whose list gave their numbers.
pub(super) fn with_number(name: &str, number: &str) -> String {
    format!("{name} (#{})", number.trim_start_matches('0'))
}
