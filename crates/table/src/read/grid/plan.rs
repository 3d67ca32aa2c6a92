//! The plan of the rows under one header of a grid, in which every column is accounted for.

use std::sync::Arc;

use super::columns::{GridColumns, Posing};
use super::marks::MarkedColumns;
use super::wrong_list::may_be_counts;
use crate::read::cells::Cells;
use crate::read::columns::Header;
use crate::read::content::{HandMark, hand_mark, is_blank};
use crate::read::fault::Fault;
use crate::read::heading::Heading;
use crate::read::layout::{Choices, Column, Layout, Preview};
use crate::read::names::{PUPIL, QUESTION, key};
use crate::read::options::Role;

/// What follows a row's own columns when it is written out.
const ADDED: [&str; 4] = ["question", "cards", "target", "answer"];

pub(super) struct Plan {
    pub(super) names: Vec<String>,
    pub(super) columns: GridColumns,
    pub(super) marked: MarkedColumns,
    /// The places of the columns that are written out beside each answer.
    pub(super) own: Vec<usize>,
    /// The places of the pupil's name; or with none known, of the first own column.
    pub(super) naming: Vec<usize>,
    /// Of the rows that it gives, one for each answer.
    pub(super) layout: Arc<Layout>,
}

impl Plan {
    /// `has_version` is whether a title has said which version the rows are, and `out_of` is any row of full marks.
    pub(super) fn new(
        header: &Header,
        columns: GridColumns,
        has_version: bool,
        out_of: Option<&Cells>,
    ) -> Result<Self, Fault> {
        check_needs(header, &columns, has_version)?;
        let mut names = header.names.to_vec();
        // The corner of a grid is often left blank.
        if names[0].is_empty() && header.matching(|key| PUPIL.contains(&key)).is_empty() {
            names[0] = PUPIL[0].into();
        }
        let named = Header::new(header.options, &names).with_preview(header.preview);
        let own = Vec::from_iter((0..names.len()).filter(|&place| columns.is_pupils_own(place)));
        let settings = named.rules_and_signs();
        let setting_places = settings
            .each_ref()
            .map(|column| column.as_ref().map(|column| column.place));
        let mut spare = named.matching(|key| !key.is_empty());
        spare.retain(|&Column { place, .. }| {
            own.contains(&place)
                && !columns.extras.contains(&place)
                && !setting_places.contains(&Some(place))
        });
        let (groups, naming_groups) = named.groups(&spare, true)?;
        let mut pupil = named.matching(|key| PUPIL.contains(&key));
        pupil.extend_from_slice(&groups[..naming_groups]);
        let is_repeated = |column: &&Column| {
            column.place > columns.answers[0].place
                && pupil
                    .iter()
                    .any(|first| first.place < column.place && first.name == column.name)
        };
        if let Some(second) = pupil.iter().find(is_repeated) {
            return Err(Fault::SideBySide(second.name.clone()));
        }
        let mut naming = Vec::from_iter(pupil.iter().map(|column| column.place));
        naming.extend(own.first().filter(|_| pupil.is_empty()));
        let pupils = without_unnamed_totals(header.preview, &naming);
        let marked = Header::new(header.options, header.names).with_preview(&pupils);
        let marked = MarkedColumns::find(&marked, &columns.answers, out_of);
        let roles = roles(&named, &columns, &pupil, &groups);
        let choices = choices(&named, &columns, &marked, &groups, roles, setting_places);
        let own_name = |&place: &usize| match &names[place] {
            name if ADDED.contains(&&*key(name)) => format!("input_{name}"),
            name => name.clone(),
        };
        let in_long_row = |column: Column| {
            let place = own.iter().position(|&own| own == column.place)?;
            Some(Column { place, ..column })
        };
        let [rules, signs] = settings.map(|column| column.and_then(in_long_row));
        let layout = Layout {
            rules,
            signs,
            names: own
                .iter()
                .map(own_name)
                .chain(ADDED.map(String::from))
                .collect(),
            answers: vec![Column {
                place: own.len() + 3,
                name: ADDED[3].into(),
                path: None,
            }],
            groups: groups.into_iter().filter_map(in_long_row).collect(),
            naming_groups,
            is_by_pupils: true,
            choices: Arc::new(choices),
            ..Layout::default()
        };
        Ok(Self {
            names: header.names.to_vec(),
            columns,
            marked,
            own,
            naming,
            layout: Arc::new(layout),
        })
    }
}

fn without_unnamed_totals(preview: &Preview, naming: &[usize]) -> Preview {
    let is_totals = |cells: &Cells| {
        naming
            .iter()
            .all(|&place| cells.get(place).0.trim().is_empty())
            && cells
                .texts()
                .all(|text| is_blank(text) || text.trim().parse::<f64>().is_ok())
    };
    Preview {
        rows: preview
            .rows
            .iter()
            .filter(|cells| !is_totals(cells))
            .cloned()
            .collect(),
        is_whole: false,
    }
}

fn check_needs(header: &Header, columns: &GridColumns, has_version: bool) -> Result<(), Fault> {
    let paper = &header.options.paper;
    for column in &columns.answers {
        let name = || header.names[column.place].clone();
        match column.posing {
            Posing::Heading(Heading::Hand { .. }) => {}
            Posing::Cell(place)
                if !header.is_called(&header.column(place), |key| QUESTION.contains(&key)) => {}
            _ if paper.is_empty() => return Err(Fault::NeedsPaper(name())),
            _ if paper.len() > 1 && columns.version.is_none() && !has_version => {
                return Err(Fault::NeedsVersion);
            }
            Posing::Listed(1)
                if header.corrected[column.place].is_none()
                    && may_be_counts(header, column.place) =>
            {
                return Err(Fault::ListOrCount(name()));
            }
            _ => {}
        }
    }
    Ok(())
}

fn roles(header: &Header, columns: &GridColumns, pupil: &[Column], groups: &[Column]) -> Vec<Role> {
    let at = |place: Option<usize>| Vec::from_iter(place.map(|place| header.column(place)));
    let mut roles = header.roles(&[
        (Role::Version, &at(columns.version)),
        (Role::Target, &at(columns.target)),
        (Role::Name, pupil),
        (Role::Class, groups),
    ]);
    for column in &columns.answers {
        roles[column.place] = match column.posing {
            Posing::Heading(heading) => Role::Puzzle(heading),
            Posing::Listed(_) => Role::WrongList,
            Posing::Cell(place) => {
                roles[place] = Role::Cards;
                Role::Answer
            }
        };
    }
    roles
}

/// `settings` are the places of the columns for the rules and the signs.
fn choices(
    header: &Header,
    columns: &GridColumns,
    marked: &MarkedColumns,
    groups: &[Column],
    roles: Vec<Role>,
    settings: [Option<usize>; 2],
) -> Choices {
    let name = |place: usize| header.names[place].clone();
    let mut headed = Vec::from_iter(
        columns
            .answers
            .iter()
            .filter(|column| !column.is_further)
            .map(|column| column.place),
    );
    headed.dedup();
    let unused = (0..roles.len())
        .filter(|&place| roles[place] == Role::Unused && !settings.contains(&Some(place)));
    let holds_answers = |&place: &usize| {
        let column = header.column(place);
        let ticks = header
            .preview
            .values(&column)
            .filter(|text| matches!(hand_mark(text), Some(HandMark::Tick(_))));
        let holds_ticks =
            !marked.places.is_empty() && 2 * ticks.count() > header.preview.values(&column).count();
        let is_accounted_for = header.corrected[place].is_some()
            || columns.extras.contains(&place)
            || header.is_key(&column);
        !is_accounted_for && (header.preview.holds_sums(&column) || holds_ticks)
    };
    let has_column = |number: &usize| {
        columns.answers.iter().any(|column| match column.posing {
            Posing::Heading(Heading::Number(own)) => own == *number,
            Posing::Heading(Heading::Hand { hand, .. }) => {
                let mut set = header.options.paper.iter().flatten();
                set.any(|set| set.number == *number && set.hand.sorted() == hand.sorted())
            }
            Posing::Cell(_) | Posing::Listed(_) => true,
        })
    };
    let numbers = header
        .options
        .paper
        .iter()
        .take(1)
        .flatten()
        .map(|set| set.number);
    let is_marked =
        |place: &usize| marked.places.contains(place) && roles[*place] != Role::WrongList;
    Choices {
        has_header: true,
        is_grid: true,
        target_column: columns.target.map(name),
        rules_column: settings[0].map(name),
        signs_column: settings[1].map(name),
        answer_columns: headed.iter().copied().map(name).collect(),
        group_columns: groups.iter().map(|column| column.name.clone()).collect(),
        marked_columns: headed.into_iter().filter(is_marked).map(name).collect(),
        has_replies: marked.has_replies,
        unused_columns: unused
            .clone()
            .map(name)
            .filter(|name| !name.is_empty())
            .collect(),
        unplaced: unused.filter(holds_answers).collect(),
        missing_questions: numbers.filter(|number| !has_column(number)).collect(),
        headings: header.names.to_vec(),
        roles,
        ..Choices::default()
    }
}
