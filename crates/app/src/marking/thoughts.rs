//! Whether a row's answers begin inside a thought, where neither the job nor the row's prompt says.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use foldhash::fast::{FixedState, RandomState};
use make24_engine::ThoughtTally;
use make24_table::Row;

/// Of one model's outputs, the first so many decide.
const ENOUGH_OUTPUTS: u64 = 2000;
const MOST_MODELS: usize = 100_000;

/// A tally for each model, since a file may compare one that thinks with one that does not.
#[derive(Default)]
pub(super) struct Thoughts {
    /// By the hash of a model's name, the place of its tally.
    places: HashMap<u64, usize, RandomState>,
    tallies: Vec<ThoughtTally>,
}

impl Thoughts {
    /// Counts the row's outputs, unless there are enough. Gives the place of its model, if that is to decide.
    pub(super) fn count(&mut self, row: &Row) -> Option<usize> {
        if row.opens_thought().is_some() {
            return None;
        }
        let hasher = FixedState::default();
        let model = match row.cell("model") {
            Some(model) => hasher.hash_one(model),
            None => row
                .groups()
                .fold(0, |earlier, (_, value)| hasher.hash_one((earlier, value))),
        };
        let place = match self.places.entry(model) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(_) if self.tallies.len() == MOST_MODELS => return None,
            Entry::Vacant(new) => {
                self.tallies.push(ThoughtTally::default());
                *new.insert(self.tallies.len() - 1)
            }
        };
        let tally = &mut self.tallies[place];
        if tally.outputs() < ENOUGH_OUTPUTS {
            // A row whose answers cannot be taken is reported when it is marked.
            let _ = row.each_answer(|answer| tally.add(answer.text));
        }
        Some(place)
    }

    /// Whether later rows may have a say.
    pub(super) fn is_open(&self, model: Option<usize>) -> bool {
        model.is_some_and(|model| self.tallies[model].outputs() < ENOUGH_OUTPUTS)
    }

    pub(super) fn is_thinking(&self, model: Option<usize>) -> bool {
        model.is_some_and(|model| self.tallies[model].is_thinking())
    }
}
