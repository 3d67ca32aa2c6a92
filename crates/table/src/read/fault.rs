//! Why a file, or one row of it, cannot be read. The front end finds the words.

use std::io;

use make24_engine::{Hand, HandError};

use super::options::Role;

#[derive(Debug)]
pub enum Fault {
    Io(io::Error),
    /// A kind of file that is not read, such as `xls` or `PDF`, if it is known.
    OtherKind(Option<&'static str>),
    BadBytes,
    RowTooLong,
    TooManyColumns,
    WorkbookTooLarge,
    DamagedWorkbook(String),
    /// The sheets that there are, none of which is the one asked for.
    NoSuchSheet(Vec<String>),
    /// The sheets that each hold a table.
    SeveralSheets(Vec<String>),
    NoColumn {
        role: Role,
        asked: Option<String>,
        names: Vec<String>,
    },
    SeveralColumns {
        role: Role,
        names: Vec<String>,
    },
    UnclosedQuote,
    MoreCellsThanNames,
    /// Where its hand should be, a row holds a hand and something more.
    MoreThanAHand,
    /// A row is not a JSON object; the parser's reason.
    Json(String),
    /// A JSON document is broken from this line on.
    BrokenJson(u64),
    Hand(HandError),
    NotATarget(String),
    NotRules(String),
    NotSigns(String),
    /// Neither the row nor the rules give a target.
    NoTarget,
    /// The cell in this column is empty.
    Empty(String),
    /// A spreadsheet made a date of what was typed in this column.
    Date(String),
    /// The field with this name is a list or an object with no reply in it.
    NoReply(String),
    TooManySamples,
    /// One of the row's cards is blank, and the file does not plainly mix sizes.
    BlankCard,
    /// A hand such as `1158`, whose cards were run together.
    OneCard(Hand),
    /// This heading is a question's number, and no paper was given.
    NeedsPaper(String),
    /// The paper has several versions, and nothing says which a row is.
    NeedsVersion,
    NoSuchQuestion(String),
    NoSuchVersion(String),
    /// The row sums up the others, or is a title or the key. It begins with this.
    NotAPupil(String),
    /// It stands alone after an empty line, where a blank would mean that all is right.
    TitleOrPupil(String),
    /// Among marks, or in a list of wrong questions, this is not understood.
    NotAMark(String),
    /// Two rows under one header say that its questions are out of different points.
    SeveralFullMarks,
    /// This column may list the wrong questions, or count them.
    ListOrCount(String),
    NoSuchRow(u64),
    /// With no header, the first column seems to number the rows.
    UnnamedIndex,
    /// This column holds a sentence, not a hand.
    CardsAmongWords(String),
    /// The prompts in this column name a target, and no column gives one.
    TargetAmongWords(String),
    /// This heading of names comes again, after some answers.
    SideBySide(String),
    /// This pupil has answered the same questions under an earlier header.
    Namesake(String),
    /// The pattern finds no puzzle in this column.
    NoMatch(String),
    /// The pattern finds different puzzles in this column.
    SeveralMatches(String),
    /// No row has anything at this path.
    PathInNoRow(String),
    /// This column may or may not be the target.
    UnsureTarget(String),
    /// This title, or this field of JSON, gives a target beside rows that have none.
    OuterTarget(String, Option<i64>),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
