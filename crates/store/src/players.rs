//! Renaming, merging and removing players.

use std::path::Path;
use std::time::Duration;

use make24_game::name_key;

use crate::{FILE_NAME, Store, StoreError};

/// Enough for other games to finish writing. A program that keeps the file is better named than waited for.
const WAIT: Duration = Duration::from_secs(2);

/// Gives a player's games, under any spelling, to another, who may have some already. With `None` they are deleted.
pub(crate) fn move_player(folder: &Path, name: &str, to: Option<&str>) -> Result<(), StoreError> {
    let mut spellings = Store::read(folder, Store::players)?;
    spellings.retain(|other| name_key(other) == name_key(name));
    if spellings.is_empty() {
        return Ok(());
    }
    let store = Store::open_file(folder, FILE_NAME, WAIT)?;
    store.take_in_waiting(folder, WAIT)?;
    store.commit(|| {
        spellings
            .iter()
            .try_for_each(|name| store.move_games(name, to))
    })
}

impl Store {
    fn move_games(&self, name: &str, to: Option<&str>) -> Result<(), StoreError> {
        let connection = &self.connection;
        if let Some(to) = to {
            connection.execute("UPDATE games SET player = ? WHERE player = ?", [to, name])?;
        } else {
            connection.execute(
                "DELETE FROM rounds WHERE game IN (SELECT id FROM games WHERE player = ?)",
                [name],
            )?;
            connection.execute("DELETE FROM games WHERE player = ?", [name])?;
        }
        Ok(())
    }
}
