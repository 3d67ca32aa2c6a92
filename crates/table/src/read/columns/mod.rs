//! Finding the columns: by their headings, and where those leave it open, by the first rows.

mod answers;
mod cards;
mod groups;
mod target;

use std::sync::Arc;

use make24_engine::Hand;

use super::cells::Cells;
use super::fault::Fault;
use super::layout::{Choices, Column, Layout, Preview};
use super::names::{PROMPT, RULES, SIGNS, asked_key, is_numeral, key, mentions};
use super::nested::Inner;
use super::options::{ReadOptions, Role};
use super::row::Row;

pub(super) struct Header<'h> {
    pub(super) options: &'h ReadOptions,
    pub(super) names: &'h [String],
    /// For each name, the role that the user gave it.
    pub(super) corrected: Vec<Option<Role>>,
    /// For each name, its key as it stands and as a form's question. A corrected column has none to be guessed by.
    keys: Vec<[String; 2]>,
    inner: &'h [Inner],
    pub(super) preview: &'h Preview,
}

/// A column that was chosen, and the names of those that were passed over for it.
type Chosen<T> = (T, Vec<String>);

impl<'h> Header<'h> {
    pub(super) fn new(options: &'h ReadOptions, names: &'h [String]) -> Self {
        static NO_ROWS: Preview = Preview {
            rows: Vec::new(),
            is_whole: false,
        };
        let corrected = Vec::from_iter(
            (0..)
                .zip(names)
                .map(|(place, name)| options.corrected_role(place, name)),
        );
        let keys = names.iter().zip(&corrected).map(|(name, role)| match role {
            None => [key(name), asked_key(name)],
            Some(_) => Default::default(),
        });
        Self {
            options,
            names,
            keys: keys.collect(),
            corrected,
            inner: &[],
            preview: &NO_ROWS,
        }
    }

    pub(super) fn with_inner(self, inner: &'h [Inner]) -> Self {
        Self { inner, ..self }
    }

    pub(super) fn with_preview(self, preview: &'h Preview) -> Self {
        Self { preview, ..self }
    }

    pub(super) fn has_cards(&self) -> bool {
        !matches!(self.cards(), Err(Fault::NoColumn { .. }))
    }

    pub(super) fn has_answers(&self) -> bool {
        !matches!(self.answers(), Err(Fault::NoColumn { .. }))
    }

    pub(super) fn has_target(&self) -> bool {
        self.options.target_at.is_some()
            || !matches!(
                self.target(&[]),
                Ok((None, _)) | Err(Fault::NoColumn { .. })
            )
    }

    /// Of the one column that is the answer's.
    pub(super) fn answer_place(&self) -> Option<usize> {
        Some(self.answers().ok().filter(|columns| columns.len() == 1)?[0].place)
    }

    /// How many of cards, target and answer the names include. A header has at least one.
    pub(super) fn likeness(&self) -> usize {
        usize::from(self.has_cards())
            + usize::from(self.has_answers())
            + usize::from(self.has_target())
    }

    /// Whether a JSON object with these fields is a row, and not something that holds rows.
    pub(super) fn is_a_row(&self) -> bool {
        if self.options.is_hand_given {
            self.has_answers()
        } else {
            self.has_cards()
        }
    }

    /// The hand that a row with these cells would have.
    pub(super) fn hand_in(&self, cells: Cells) -> Option<Hand> {
        let (cards, pattern) = (self.cards().ok()?, self.options.pattern.clone());
        Row {
            layout: Arc::new(Layout {
                cards,
                pattern,
                ..Layout::default()
            }),
            cells,
            ..Row::default()
        }
        .hand()
        .ok()
    }

    pub(super) fn layout(&self) -> Result<Layout, Fault> {
        let options = self.options;
        let cards = if options.is_hand_given {
            Vec::new()
        } else {
            self.cards()?
        };
        let (target, other_targets) = self.target(&cards)?;
        let mut answers = if self.options.wants_answers() {
            self.answers()?
        } else {
            Vec::new()
        };
        let [rules, signs] = self.rules_and_signs();
        let used = Vec::from_iter(
            cards
                .iter()
                .chain(&target)
                .chain(&rules)
                .chain(&signs)
                .chain(&answers)
                .map(|column| column.place),
        );
        let mut spare = self.matching(|key| !key.is_empty() || !options.wants_answers());
        spare.retain(|column| !used.contains(&column.place));
        let (groups, naming_groups) = self.groups(&spare, false)?;
        let other_answers = self.other_answers(&answers, &spare)?;
        let sizes = self.sizes(&cards);
        let choices = Choices {
            has_header: true,
            headings: self.names.to_vec(),
            target_at: options.target_at,
            cards_columns: names_of(&cards),
            has_pattern: options.pattern.is_some(),
            mixes_sizes: sizes.vary && cards.len() > 1,
            target_column: target.as_ref().map(|column| column.name.clone()),
            rules_column: rules.as_ref().map(|column| column.name.clone()),
            signs_column: signs.as_ref().map(|column| column.name.clone()),
            answer_columns: names_of(&answers),
            group_columns: names_of(&groups),
            other_targets,
            other_answers,
            roles: self.roles(&[
                (Role::Cards, &cards),
                (Role::Target, target.as_slice()),
                (Role::Answer, &answers),
                (Role::Name, &groups[..naming_groups]),
                (Role::Class, &groups[naming_groups..]),
            ]),
            ..Choices::default()
        };
        if !options.wants_answers() {
            answers.extend(
                spare
                    .into_iter()
                    .find(|column| self.may_hold_answers(column)),
            );
        }
        let mut prompts = self
            .matching(|key| options.wants_answers() && is_prompt(key))
            .into_iter();
        let prompt = prompts.find(|prompt| {
            self.preview
                .rows
                .iter()
                .any(|cells| prompt.opens_thought(cells).is_some())
        });
        let late_target = if target.is_none() {
            cards.first().and_then(|cards| cards.sibling("target"))
        } else {
            None
        };
        Ok(Layout {
            names: self.names.to_vec(),
            is_by_pupils: self.are_by_pupils(&answers),
            joins_lists: cards.len() > 1 && !options.cards.is_empty(),
            cards,
            sizes,
            pattern: options.pattern.clone(),
            target,
            late_target,
            rules,
            signs,
            answers,
            prompt,
            groups,
            naming_groups,
            is_json: false,
            choices: Arc::new(choices),
        })
    }

    /// The role of each column, from the columns of each role.
    pub(super) fn roles(&self, chosen: &[(Role, &[Column])]) -> Vec<Role> {
        let mut roles = vec![Role::Unused; self.names.len()];
        for &(role, columns) in chosen.iter().rev() {
            columns.iter().for_each(|column| roles[column.place] = role);
        }
        roles
    }

    /// The columns that the user chose for a role, by naming them or by correcting them.
    pub(super) fn given(&self, role: Role, names: &[String]) -> Result<Vec<Column>, Fault> {
        let mut columns = self.all_named(role, names)?;
        let places = (0..self.names.len()).filter(|&place| self.corrected[place] == Some(role));
        columns.extend(places.map(|place| self.column(place)));
        Ok(columns)
    }

    pub(super) fn column(&self, place: usize) -> Column {
        Column {
            place,
            name: self.names[place].clone(),
            path: None,
        }
    }

    pub(super) fn is_called(&self, column: &Column, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.keys[column.place].iter().any(|key| is_wanted(key))
    }

    pub(super) fn matching(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Column> {
        let places =
            (0..self.keys.len()).filter(|&place| self.keys[place].iter().any(|key| is_wanted(key)));
        places.map(|place| self.column(place)).collect()
    }

    fn usual(&self, ranks: &[&[&str]]) -> Vec<Column> {
        let mut found = ranks
            .iter()
            .map(|rank| self.matching(|key| rank.contains(&key)));
        found
            .find(|columns| !columns.is_empty())
            .unwrap_or_default()
    }

    pub(super) fn rules_and_signs(&self) -> [Option<Column>; 2] {
        [&RULES[..], &SIGNS].map(|names| {
            let inside = || self.usual_inside(&[names]).into_iter().next();
            self.usual(&[names]).pop().or_else(inside)
        })
    }

    /// The fields inside fields that have a usual name, by rank and then outermost first.
    fn usual_inside(&self, ranks: &[&[&str]]) -> Vec<Column> {
        let mut found = Vec::new();
        for rank in ranks {
            for Inner { place, path, .. } in self
                .inner
                .iter()
                .filter(|inner| rank.contains(&&*inner.key))
            {
                found.push(Column {
                    place: *place,
                    name: format!("{}.{path}", self.names[*place]),
                    path: Some(path.clone()),
                });
            }
        }
        found
    }

    /// Two or more columns such as `card1`, `card2`.
    fn numbered(&self, stems: &[&str]) -> Vec<Column> {
        let columns = self.matching(|key| {
            key.contains(is_numeral) && stems.contains(&&*key.replace(is_numeral, ""))
        });
        if columns.len() > 1 {
            columns
        } else {
            Vec::new()
        }
    }

    /// A heading that is merged over several columns names only the first. The rest follow it, as far as `belongs`.
    fn with_unnamed(
        &self,
        mut columns: Vec<Column>,
        belongs: impl Fn(&Column) -> bool,
    ) -> Vec<Column> {
        if let [
            Column {
                place, path: None, ..
            },
        ] = columns[..]
        {
            let unnamed = (place + 1..self.names.len())
                .take_while(|&next| self.names[next].is_empty() && self.corrected[next].is_none());
            columns.extend(
                unnamed
                    .map(|next| Column {
                        place: next,
                        ..self.column(place)
                    })
                    .take_while(belongs),
            );
        }
        columns
    }

    fn missing(&self, role: Role, asked: Option<&str>) -> Fault {
        let names = self
            .names
            .iter()
            .filter(|name| !name.is_empty())
            .cloned()
            .collect();
        Fault::NoColumn {
            role,
            asked: asked.map(Into::into),
            names,
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        let exactly = self.names.iter().position(|own| own == name.trim());
        let name = name.trim().to_lowercase();
        exactly.or_else(|| self.names.iter().position(|own| own.to_lowercase() == name))
    }

    /// The column with a name that the user gave. `metadata.numbers` is a field inside a field.
    fn named(&self, role: Role, asked: &str) -> Result<Column, Fault> {
        if let Some(place) = self.place_of(asked) {
            return Ok(self.column(place));
        }
        let dotted = asked.replace('[', ".").replace(']', "");
        let inside = dotted
            .split_once('.')
            .and_then(|(outer, path)| Some((self.place_of(outer)?, path)));
        let Some((place, path)) = inside else {
            return Err(self.missing(role, Some(asked)));
        };
        let column = Column {
            place,
            name: asked.into(),
            path: Some(path.into()),
        };
        let Preview { rows, is_whole } = self.preview;
        if *is_whole && !rows.is_empty() && !rows.iter().any(|cells| column.is_in(cells)) {
            return Err(Fault::PathInNoRow(column.name));
        }
        Ok(column)
    }

    /// Each name may be several between commas.
    fn all_named(&self, role: Role, asked: &[String]) -> Result<Vec<Column>, Fault> {
        let mut columns = Vec::new();
        for name in asked {
            if self.place_of(name).is_some() {
                columns.push(self.named(role, name)?);
                continue;
            }
            for name in name.split(',') {
                columns.push(self.named(role, name)?);
            }
        }
        Ok(columns)
    }
}

fn names_of(columns: &[Column]) -> Vec<String> {
    columns.iter().map(|column| column.name.clone()).collect()
}

fn several(role: Role, columns: &[Column]) -> Fault {
    Fault::SeveralColumns {
        role,
        names: names_of(columns),
    }
}

fn is_prompt(key: &str) -> bool {
    PROMPT.iter().any(|rank| rank.contains(&key)) || mentions(key, &["prompt", "system"])
}
