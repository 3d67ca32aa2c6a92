//! Saving games and races as they go, without ever stopping them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use make24_game::Entry;
use make24_game::race::RaceRound;

use crate::backlog::Backlog;
use crate::database::MOMENT;
use crate::waiting::Waiting;
use crate::{RaceChange, RaceInfo, Store, StoreError, players};

/// A file that is in use for this long is not just taking another game's round.
const SHORT_WAIT: Duration = Duration::from_millis(300);
/// Between two tries in the background. Each keeps other programs out for an instant.
const PAUSE: Duration = Duration::from_millis(500);

/// One data folder's history, which is not touched until there is something to save.
///
/// While another program has the file, a change is committed to the waiting file beside it, and moved in
/// as soon as the file is free. Play can go on after an error: the change is tried again with the next.
#[derive(Clone)]
pub struct Archive(Arc<Mutex<Backlog>>);

impl Archive {
    pub fn new(folder: PathBuf) -> Self {
        let archive = Self(Arc::default());
        archive.backlog().folder = folder;
        archive
    }

    /// Commits the round with this number in its game, unless it has come before.
    pub fn add_round(&self, number: usize, entry: Entry) -> Result<(), StoreError> {
        self.change(|backlog| backlog.push_round(number, entry))
    }

    pub fn change_race(&self, change: RaceChange) -> Result<(), StoreError> {
        self.change(|backlog| backlog.push_race(change))
    }

    /// Renames or merges a player, or with `None` removes them. It cannot wait beside a file that is in use.
    pub fn move_player(&self, name: &str, to: Option<&str>) -> Result<(), StoreError> {
        // A round that is still unsaved would bring the name back.
        self.catch_up()?;
        let folder = self.backlog().folder.clone();
        players::move_player(&folder, name, to)
    }

    /// Creates the file, and moves in whatever is waiting. It fails if the file is unfit to write.
    pub fn prepare(&self) -> Result<(), StoreError> {
        self.change(|backlog| backlog.is_waiting = true)
    }

    /// Tries again to save what is not saved.
    pub fn catch_up(&self) -> Result<(), StoreError> {
        self.save_within(SHORT_WAIT)
    }

    /// How many rounds and other changes are in no file.
    pub fn unsaved(&self) -> usize {
        self.backlog().unsaved()
    }

    /// Whether something is in the waiting file, and not yet in the history.
    pub fn is_waiting(&self) -> bool {
        self.backlog().is_waiting
    }

    /// A race with every round, saved or not.
    pub fn race(&self, secret: &str) -> Result<Option<(RaceInfo, Vec<RaceRound>)>, StoreError> {
        let backlog = self.backlog();
        let read = |store: &Store| {
            Ok((
                store.race(secret)?.map(|race| race.info),
                store.race_rounds(secret)?,
            ))
        };
        let ((mut info, mut rounds), error) = match Store::read(&backlog.folder, read) {
            Ok(saved) => (saved, None),
            Err(error) => match Waiting::lock(&backlog.folder, SHORT_WAIT) {
                Ok(Some(Waiting(waiting))) => (read(&waiting)?, Some(error)),
                _ => (Default::default(), Some(error)),
            },
        };
        for change in &backlog.races {
            match change {
                RaceChange::Round(race, round) if race.secret == secret => {
                    info = Some(race.clone());
                    rounds.push(round.clone());
                }
                RaceChange::Removal(race, name) if race == secret => {
                    for round in &mut rounds {
                        round.answers.retain(|answer| answer.player != *name);
                    }
                }
                RaceChange::Deletion(race) if race == secret => (info, rounds) = Default::default(),
                _ => {}
            }
        }
        // A race that has never reached the file is whole without it.
        let is_whole = rounds.first().is_some_and(|round| round.number == 1);
        error
            .filter(|_| !is_whole)
            .map_or(Ok(info.map(|info| (info, rounds))), Err)
    }

    /// Waits behind another game that is saving, but not for a program that is known to keep the file.
    fn change(&self, push: impl FnOnce(&mut Backlog)) -> Result<(), StoreError> {
        let is_kept = self.backlog().is_retrying;
        push(&mut self.backlog());
        self.save_within(if is_kept { Duration::ZERO } else { SHORT_WAIT })
    }

    fn save_within(&self, wait: Duration) -> Result<(), StoreError> {
        let began = Instant::now();
        let saved = self.save_when_free(MOMENT / 4, || began.elapsed() < wait);
        if !matches!(saved, Err(StoreError::Busy)) {
            return saved;
        }
        let mut backlog = self.backlog();
        if !mem::replace(&mut backlog.is_retrying, true) {
            let archive = self.clone();
            // Without a thread, the next change still tries again.
            let _ = thread::Builder::new().spawn(move || archive.save_when_free(PAUSE, || true));
        }
        // Whatever is wrong with the waiting file, the change is saved once the history is free.
        backlog.set_aside().or(saved)
    }

    fn save_when_free(
        &self,
        pause: Duration,
        may_wait: impl Fn() -> bool,
    ) -> Result<(), StoreError> {
        loop {
            let saved = self.backlog().save();
            if !matches!(saved, Err(StoreError::Busy)) || !may_wait() {
                return saved;
            }
            thread::sleep(pause);
        }
    }

    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
