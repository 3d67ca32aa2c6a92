//! The terminal's use of the history: it saves what it can, and warns once.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use make24_game::{Entry, Event, Game, Lang, name_key, say};
use make24_store::{Archive, FILE_NAME, Store, StoreError, WAITING_FILE_NAME};

use crate::output;

pub(crate) struct History {
    folder: PathBuf,
    player: String,
    archive: Archive,
    games_ended: i64,
    has_warned: bool,
    /// What the game's clock must leave out, so that a slow disk costs the player nothing.
    pub(crate) time_saving: Duration,
}

impl History {
    pub(crate) fn new(folder: PathBuf, player: &str) -> Self {
        Self {
            archive: Archive::new(folder.clone()),
            folder,
            player: player.to_owned(),
            games_ended: 0,
            has_warned: false,
            time_saving: Duration::ZERO,
        }
    }

    /// Saves the rounds that `events` end. The first failure comes back as a warning.
    pub(crate) fn follow(&mut self, game: &Game, events: &[Event], lang: Lang) -> Option<String> {
        let (mut warning, began) = (None, Instant::now());
        for (number, entry) in
            game.entries(events, self.games_ended, &self.player, Timestamp::now())
        {
            if let Err(error) = self.archive.add_round(number, entry)
                && !std::mem::replace(&mut self.has_warned, true)
            {
                warning = Some(not_saved(&self.folder, &error, lang));
            }
        }
        self.games_ended += i64::from(events.contains(&Event::GameEnded));
        self.time_saving += began.elapsed();
        warning
    }

    /// A last try for the rounds that are not in the file. Someone who copies it should know what it lacks.
    pub(crate) fn close(self, lang: Lang) {
        match self.archive.catch_up() {
            Err(StoreError::Busy) => output::note(&say!(
                lang,
                "history-still-busy",
                count = self.archive.unsaved()
            )),
            Ok(()) if self.archive.is_waiting() => {
                let path = output::file_name(&self.folder.join(WAITING_FILE_NAME));
                output::note(&say!(lang, "history-waiting", path = path));
            }
            _ => {}
        }
    }

    /// The player's rounds under any spelling of their name, and one name for every player.
    pub(crate) fn read(&self, lang: Lang) -> Result<(Vec<Entry>, Vec<String>), String> {
        let read = |store: &Store| {
            let (mut rounds, mut players) = (Vec::new(), store.players()?);
            for name in players.iter_mut().filter(|name| self.is_player(name)) {
                rounds.extend(store.rounds(name)?);
                name.clone_from(&self.player);
            }
            rounds.sort_by_key(|entry| entry.ended_at);
            let mut seen = HashSet::new();
            players.retain(|name| seen.insert(name_key(name)));
            Ok((rounds, players))
        };
        Store::read(&self.folder, read)
            .map_err(|error| complaint(&self.folder, "history-not-read", &error, lang))
    }

    /// Whether the player has no rounds. It reads none, so that the first screen need not wait.
    pub(crate) fn is_new(&self) -> bool {
        let players = Store::glance_at(&self.folder)
            .and_then(|store| store.map_or(Ok(Vec::new()), |store| store.players()));
        players.is_ok_and(|players| !players.iter().any(|name| self.is_player(name)))
    }

    fn is_player(&self, name: &str) -> bool {
        name_key(name) == name_key(&self.player)
    }
}

pub(crate) fn not_saved(folder: &Path, error: &StoreError, lang: Lang) -> String {
    match error {
        StoreError::Busy => complaint(folder, "history-saved-later", error, lang),
        _ => complaint(folder, "history-not-saved", error, lang),
    }
}

fn complaint(folder: &Path, id: &str, error: &StoreError, lang: Lang) -> String {
    let path = output::file_name(&folder.join(FILE_NAME));
    say!(lang, id, path = path, cause = error.explain(lang))
}
