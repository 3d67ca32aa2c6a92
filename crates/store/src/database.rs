//! Opening the file: nothing is written to one that is not a sound history of a known version.

use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use make24_game::{Lang, say};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use crate::waiting::Waiting;

/// The history's name in the data folder.
pub const FILE_NAME: &str = "history.sqlite";

/// The step from each version to the next, beginning with an empty file. A released one never changes.
const MIGRATIONS: [&str; 4] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];
/// "MK24"
const APPLICATION_ID: u32 = 0x4d4b_3234;
/// SQLite's header. It would take a shorter file for an empty one, and write over it.
const HEADER_BYTES: u64 = 100;
/// How long to wait for other games to finish writing.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
/// How long to wait when a player is waiting too.
pub(crate) const MOMENT: Duration = Duration::from_millis(20);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the file is damaged, or is not make24's")]
    Damaged,
    #[error("the file was written by a newer make24")]
    Newer,
    #[error("the file is read-only")]
    ReadOnly,
    #[error("another program is using the file")]
    Busy,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl StoreError {
    pub fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Damaged => say!(lang, "history-damaged"),
            Self::Newer => say!(lang, "history-newer"),
            Self::ReadOnly => say!(lang, "history-read-only"),
            Self::Busy => say!(lang, "history-busy", file = FILE_NAME),
            Self::Io(error) => lang.file_error(error),
            Self::Sqlite(error) => lang.with_detail(say!(lang, "history-unusable"), error),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            _ => Self::Sqlite(error),
        }
    }
}

pub struct Store {
    pub(crate) connection: Connection,
}

impl Store {
    /// Opens the history in a data folder for writing, and creates both if need be.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let store = Self::open_file(folder, FILE_NAME, PATIENCE)?;
        store.take_in_waiting(folder, PATIENCE)?;
        Ok(store)
    }

    /// Opens one file for writing. This and each later use wait only so long for other programs.
    pub(crate) fn open_file(
        folder: &Path,
        name: &str,
        patience: Duration,
    ) -> Result<Self, StoreError> {
        fs::create_dir_all(folder)?;
        let path = folder.join(name);
        // Asked directly, since an administrator's process could write regardless.
        if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(StoreError::ReadOnly);
        }
        let mut store = Self::connect(&path, OpenFlags::SQLITE_OPEN_CREATE, patience)?;
        let version: i64 = store
            .connection
            .pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version < MIGRATIONS.len() as i64 {
            store.migrate()?;
        } else {
            sound_version(&*store.connection.transaction()?)?;
        }
        store
            .connection
            .set_transaction_behavior(TransactionBehavior::Immediate);
        Ok(store)
    }

    /// The version is read under the lock, so only one of several new games lays out the tables.
    fn migrate(&self) -> Result<(), StoreError> {
        self.commit(|| {
            let connection = &self.connection;
            for migration in &MIGRATIONS[sound_version(connection)?..] {
                connection.execute_batch(migration)?;
            }
            connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            Ok(connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?)
        })
    }

    /// Commits all that `write` does, or none of it. A reader would stop the commit, so it is waited for first.
    pub(crate) fn commit(
        &self,
        write: impl FnOnce() -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Exclusive)?;
        write()?;
        Ok(transaction.commit()?)
    }

    /// Opens the history for reading, with all that is waiting to go into it. `None` if there is none yet.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>, StoreError> {
        Self::open_existing_within(folder, PATIENCE)
    }

    /// What a query finds, or else nothing if there is no history yet.
    pub fn read<T: Default>(
        folder: &Path,
        query: impl FnOnce(&Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        Self::open_existing(folder)?.map_or(Ok(T::default()), |store| query(&store))
    }

    /// As [`Self::open_existing`], for what is not worth waiting for.
    pub fn glance_at(folder: &Path) -> Result<Option<Self>, StoreError> {
        Self::open_existing_within(folder, MOMENT)
    }

    fn open_existing_within(folder: &Path, patience: Duration) -> Result<Option<Self>, StoreError> {
        let path = folder.join(FILE_NAME);
        if !path.try_exists()? {
            return Ok(None);
        }
        let mut store = Self::connect(&path, OpenFlags::empty(), patience)?;
        let version = sound_version(&*store.connection.transaction()?)?;
        let Some(waiting) = Waiting::lock(folder, patience)? else {
            return match version {
                0 => Ok(None),
                _ if version == MIGRATIONS.len() => Ok(Some(store)),
                // A file is not migrated just to be read.
                _ => store.up_to_date_copy().map(Some),
            };
        };
        let to_write = Self::open_file(folder, FILE_NAME, Duration::ZERO);
        if to_write
            .and_then(|history| waiting.move_to(&history))
            .is_err()
        {
            store = store.up_to_date_copy()?;
            waiting.copy_to(&store)?;
        }
        Ok(Some(store))
    }

    /// In a database with no name, which SQLite deletes when it is closed.
    fn up_to_date_copy(&self) -> Result<Self, StoreError> {
        const EVERY_PAGE: i32 = -1;
        let mut connection = Connection::open("")?;
        if Backup::new(&self.connection, &mut connection)?.step(EVERY_PAGE)? != StepResult::Done {
            return Err(StoreError::Busy);
        }
        let copy = Self { connection };
        copy.migrate()?;
        Ok(copy)
    }

    /// Asks for write access even to read, as undoing a write that was cut off needs it. SQLite
    /// does without if the file is protected.
    fn connect(path: &Path, flags: OpenFlags, patience: Duration) -> Result<Self, StoreError> {
        if fs::metadata(path).is_ok_and(|file| (1..HEADER_BYTES).contains(&file.len())) {
            return Err(StoreError::Damaged);
        }
        let connection =
            Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(patience)?;
        Ok(Self { connection })
    }
}

/// The version of a file that is sound and not too new; 0 if it is empty.
fn sound_version(connection: &Connection) -> Result<usize, StoreError> {
    let number = |query: &str| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let application = number("PRAGMA application_id")?;
    let version = number("PRAGMA user_version")?;
    if application == 0 && version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0 {
        Ok(0)
    } else if version > MIGRATIONS.len() as i64 {
        Err(StoreError::Newer)
    } else if application != i64::from(APPLICATION_ID)
        || version < 1
        || number("SELECT quick_check = 'ok' FROM pragma_quick_check(1)")? != 1
    {
        Err(StoreError::Damaged)
    } else {
        Ok(version as usize)
    }
}
