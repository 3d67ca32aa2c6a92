//! Rows of a grid that have one name. A report adds them up, but a class book asks whose each is.

use std::collections::{HashMap, HashSet};

use make24_engine::Hand;

use super::groups::{Groups, TooLarge};
use super::mark::Marked;

#[derive(Default)]
pub(super) struct Namesakes {
    /// The pupil on each line that has a name.
    pupils: HashMap<(usize, u64), usize>,
    /// The questions that each name has answered: by their numbers, which all versions share, or else by their hands.
    answered: HashSet<(usize, Option<usize>, Option<Hand>)>,
}

impl Namesakes {
    /// Whose an answer under this `name` is. A line that answers a question again is another pupil's.
    pub(super) fn pupil(
        &mut self,
        name: usize,
        marked: &Marked,
        groups: &mut Groups,
    ) -> Result<usize, TooLarge> {
        let hand = marked.number.is_none().then(|| marked.hand.sorted());
        let is_new = self.answered.insert((name, marked.number, hand));
        if let Some(&pupil) = self.pupils.get(&(name, marked.line)) {
            return Ok(pupil);
        }
        let pupil = if is_new {
            name
        } else {
            groups.another_like(name)?
        };
        self.pupils.insert((name, marked.line), pupil);
        Ok(pupil)
    }
}
