//! The user's files, through the one table reader, with its faults in words.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use make24_engine::limits::MAX_TARGET;
use make24_engine::{Hand, Preset, Rules};
use make24_game::{Lang, say};
use make24_table::limits::{MAX_COLUMNS, MAX_ROW_MEGABYTES, MAX_SAMPLES, MAX_WORKBOOK_MEGABYTES};
use make24_table::{Entry, Fault, Role, Row, Table, Wanted};

use crate::args::RuleArgs;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
#[command(next_help_heading = "Columns")]
pub(crate) struct ColumnArgs {
    /// The column with the cards, or several with a card each, such as a,b,c,d
    #[arg(long, value_name = "COLUMN", requires = "file")]
    cards_column: Vec<String>,
    /// The column with each row's target
    #[arg(long, value_name = "COLUMN", requires = "file")]
    target_column: Option<String>,
    /// The sheet of a workbook to read
    #[arg(long, value_name = "NAME", requires = "file")]
    sheet: Option<String>,
}

impl ColumnArgs {
    pub(crate) fn wanted(&self) -> Wanted {
        let (cards, target, sheet) = (self.cards_column.clone(), self.target_column.clone(), self.sheet.clone());
        Wanted { cards, target, sheet, ..Wanted::default() }
    }
}

pub(crate) struct UserTable {
    pub(crate) table: Table<'static>,
    path: PathBuf,
    lang: Lang,
}

impl UserTable {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path, wanted: Wanted, lang: Lang) -> Result<Self, Failure> {
        let table = match path.to_str() {
            Some("-") => Table::read(io::stdin().lock(), None, wanted),
            _ => File::open(path).map_err(Fault::Io).and_then(|file| {
                let size = file.metadata().ok().map(|file| file.len()).filter(|&size| size > 0);
                Table::read(file, size, wanted)
            }),
        };
        Ok(Self { table: table.map_err(|fault| failure(path, &fault, lang))?, path: path.into(), lang })
    }

    pub(crate) fn next_entry(&mut self) -> Result<Option<Entry<'_>>, Failure> {
        self.table.next_entry().map_err(|fault| failure(&self.path, &fault, self.lang))
    }
}

/// Every hand of a file, in order. A row that cannot be read is a failure, as is a file with no
/// rows, since what is left out would go unnoticed.
pub(crate) fn hands_in(path: &Path, lang: Lang) -> Result<Vec<Hand>, Failure> {
    let (mut table, mut hands) = (UserTable::open(path, Wanted::default(), lang)?, Vec::new());
    while let Some(Entry { line, row, .. }) = table.next_entry()? {
        let hand = row.and_then(Row::hand).map_err(|fault| at_line(line, &explain(&fault, lang), lang));
        hands.push(hand.map_err(|cause| cannot_read(path, cause, lang))?);
    }
    if hands.is_empty() { Err(cannot_read(path, say!(lang, "table-no-hands"), lang)) } else { Ok(hands) }
}

/// The rules for each row: those of the flags, with the row's own target if it has one, and its own
/// rule set unless a flag names one.
pub(crate) struct RowRules {
    usual: Rules,
    /// What the flags make of each rule set that a row may name.
    named: Vec<Rules>,
    is_target_given: bool,
}

impl RowRules {
    pub(crate) fn new(args: &RuleArgs) -> Result<Self, Failure> {
        let under = |preset| args.for_dealing(preset).map(|(rules, _)| rules);
        let named = Preset::ALL.iter().copied().map(under).collect::<Result<_, _>>()?;
        Ok(Self { usual: under(Preset::default())?, named, is_target_given: args.target.is_some() })
    }

    pub(crate) fn of(&self, row: &Row) -> Result<Rules, Fault> {
        let named = row.preset().and_then(|preset| self.named.iter().find(|rules| rules.preset() == preset));
        let rules = *named.unwrap_or(&self.usual);
        match row.target() {
            Ok(Some(target)) => rules.with_target(target).map_err(|_| Fault::NotATarget(target.to_string())),
            Ok(None) | Err(Fault::Empty(_)) if self.is_target_given => Ok(rules),
            Ok(None) => rules.preset().target().map(|_| rules).ok_or(Fault::NoTarget),
            Err(fault) => Err(fault),
        }
    }
}

/// Refuses an output that would replace a file that is being read, under whatever name.
pub(crate) fn spare_input(input: &Path, output: Option<&Path>, lang: Lang) -> Result<(), Failure> {
    match output.filter(|&output| output != Path::new("-") && output.is_file() && is_same_file(input, output)) {
        Some(output) => Err(Failure::new(say!(lang, "table-is-input", path = output.display().to_string()))),
        None => Ok(()),
    }
}

#[cfg(unix)]
fn is_same_file(input: &Path, output: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
    identity(if input == Path::new("-") { Path::new("/dev/stdin") } else { input }) == identity(output)
}

#[cfg(not(unix))]
fn is_same_file(input: &Path, output: &Path) -> bool {
    input.canonicalize().ok() == output.canonicalize().ok()
}

pub(crate) fn at_line(line: u64, cause: &str, lang: Lang) -> String {
    say!(lang, "table-line", line = line, cause = cause)
}

fn cannot_read(path: &Path, cause: String, lang: Lang) -> Failure {
    Failure::new(say!(lang, "table-cannot-read", path = path.display().to_string(), cause = cause))
}

fn failure(path: &Path, fault: &Fault, lang: Lang) -> Failure {
    cannot_read(path, explain(fault, lang), lang)
}

pub(crate) fn quoted(names: &[String], lang: Lang) -> String {
    const SHOWN: usize = 20;
    let shown = names.iter().take(SHOWN).map(|name| format!("“{}”", output::brief(name)));
    lang.list(shown.chain((names.len() > SHOWN).then(|| "…".into())))
}

pub(crate) fn explain(fault: &Fault, lang: Lang) -> String {
    let list = |names| quoted(names, lang);
    let about = |role: &Role| match role {
        Role::Cards => ("table-cards", "--cards-column"),
        Role::Target => ("table-target", "--target-column"),
        Role::Answer => ("table-answer", "--answer-column"),
        Role::Group => ("table-pupil", "--by"),
    };
    let text = match fault {
        Fault::Io(error) => error.to_string(),
        Fault::OtherKind(Some(kind)) => say!(lang, "table-other-kind", kind = *kind),
        Fault::OtherKind(None) => say!(lang, "table-not-text"),
        Fault::UnknownEncoding => say!(lang, "table-unknown-encoding"),
        Fault::BadBytes => say!(lang, "table-bad-bytes"),
        Fault::RowTooLong => say!(lang, "table-row-too-long", limit = MAX_ROW_MEGABYTES),
        Fault::TooManyColumns => say!(lang, "table-too-many-columns", limit = MAX_COLUMNS),
        Fault::WorkbookTooLarge => say!(lang, "table-workbook-too-large", limit = MAX_WORKBOOK_MEGABYTES),
        Fault::DamagedWorkbook(cause) => say!(lang, "table-damaged", cause = cause),
        Fault::NoSuchSheet(names) => say!(lang, "table-no-sheet", names = list(names)),
        Fault::SeveralSheets(names) => say!(lang, "table-several-sheets", names = list(names)),
        Fault::NoColumn { role, asked, names } => {
            let (what, flag) = about(role);
            let missing = match asked {
                Some(asked) => say!(lang, "table-no-such-column", name = asked),
                None => say!(lang, "table-no-column", what = say!(lang, what), flag = flag),
            };
            lang.paragraph(
                [missing].into_iter().chain(names.first().map(|_| say!(lang, "table-columns", names = list(names)))),
            )
        }
        Fault::SeveralColumns { role, names } => {
            say!(lang, "table-several-columns", names = list(names), flag = about(role).1)
        }
        Fault::UnclosedQuote => say!(lang, "table-unclosed-quote"),
        Fault::MoreCellsThanNames => say!(lang, "table-more-cells"),
        Fault::MoreThanAHand => say!(lang, "table-more-than-a-hand"),
        Fault::Json(cause) => say!(lang, "table-json", cause = cause),
        Fault::BrokenJson(line) => say!(lang, "table-broken-json", line = *line),
        Fault::Hand(error) => lang.hand_error(error),
        Fault::NotATarget(text) => say!(lang, "table-not-a-target", text = text, limit = MAX_TARGET),
        Fault::NoTarget => say!(lang, "table-no-target"),
        Fault::Empty(name) => say!(lang, "table-empty", name = output::brief(name)),
        Fault::Date(name) => say!(lang, "table-date", name = output::brief(name)),
        Fault::NoReply(name) => say!(lang, "table-no-reply", name = output::brief(name)),
        Fault::TooManySamples => say!(lang, "table-too-many-samples", limit = MAX_SAMPLES),
    };
    output::inert(&text)
}
