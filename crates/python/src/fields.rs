//! The puzzle in a row, or in a trainer's columns, by the names that `grade` knows.

use make24_engine::Hand;
use make24_table::PuzzleField;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping, PyString};

use crate::convert::{self, Value, invalid};
use crate::rule_set::{own_rules, own_signs};

/// As in `reward_model.ground_truth.numbers`.
const DEEPEST: usize = 3;

/// What stands under each name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// One row's value.
    Row,
    /// A value for each row.
    Columns,
}

struct Field<'py> {
    meaning: PuzzleField,
    depth: usize,
    name: Value<'py>,
    value: Value<'py>,
}

pub(crate) struct Fields<'py> {
    shape: Shape,
    found: Vec<Field<'py>>,
}

impl<'py> Fields<'py> {
    pub(crate) fn of(mapping: &Value<'py>, shape: Shape) -> PyResult<Self> {
        let mut fields = Self {
            shape,
            found: Vec::with_capacity(4),
        };
        fields.gather(mapping, 0)?;
        Ok(fields)
    }

    /// Adds the fields of verl's `extra_info`, if the target or the rules may be there.
    pub(crate) fn add_inner(&mut self, value: &Value<'py>) -> PyResult<()> {
        match self.is_complete() || !convert::is_mapping(value) {
            true => Ok(()),
            false => self.gather(value, 1),
        }
    }

    fn gather(&mut self, mapping: &Value<'py>, depth: usize) -> PyResult<()> {
        let dict = as_dict(mapping)?;
        for (name, value) in dict.iter().filter(|(_, value)| !value.is_none()) {
            let text = name
                .cast::<PyString>()
                .ok()
                .and_then(|name| name.to_str().ok());
            if let Some(meaning) = text.and_then(PuzzleField::named) {
                self.found.push(Field {
                    meaning,
                    depth,
                    name,
                    value,
                });
            }
        }
        for (_, value) in &dict {
            if depth == DEEPEST || self.is_complete() {
                break;
            } else if let Some(inner) = self.inner(value)? {
                self.gather(&inner, depth + 1)?;
            }
        }
        Ok(())
    }

    fn is_complete(&self) -> bool {
        let meanings = || self.found.iter().map(|field| field.meaning);
        meanings().any(|meaning| meaning == PuzzleField::Cards { rank: 0 })
            && meanings().any(|meaning| matches!(meaning, PuzzleField::Target { .. }))
            && meanings().any(|meaning| meaning == PuzzleField::Rules)
    }

    /// The mapping that a value is. A column of mappings becomes a mapping of columns.
    fn inner(&self, value: Value<'py>) -> PyResult<Option<Value<'py>>> {
        if self.shape == Shape::Row {
            return Ok(convert::is_mapping(&value).then_some(value));
        }
        let Ok(rows) = value.cast::<PyList>() else {
            return Ok(None);
        };
        if !rows
            .iter()
            .find(|row| !row.is_none())
            .is_some_and(|row| convert::is_mapping(&row))
        {
            return Ok(None);
        }
        let (py, columns) = (value.py(), PyDict::new(value.py()));
        for (place, row) in rows
            .iter()
            .enumerate()
            .filter(|(_, row)| convert::is_mapping(row))
        {
            for (name, cell) in &as_dict(&row)? {
                if !columns.contains(&name)? {
                    columns
                        .set_item(&name, PyList::new(py, (0..rows.len()).map(|_| py.None()))?)?;
                }
                columns.as_any().get_item(name)?.set_item(place, cell)?;
            }
        }
        Ok(Some(columns.into_any()))
    }

    /// The hand, or the column of them.
    pub(crate) fn cards(&self) -> PyResult<Option<Value<'py>>> {
        let order = |field: &Field| match field.meaning {
            PuzzleField::Cards { rank } => Some((rank, field.depth)),
            _ => None,
        };
        // Beside `nums`, a `question` is in words, even where `nums` is None.
        let best = self.found.iter().filter_map(order).min();
        self.chosen(
            |field| order(field).filter(|&own| Some(own) == best),
            |hand| convert::hand(hand).map(Hand::sorted),
        )
    }

    /// The row's hand. A `question` or an `input` that is none belongs to some other task.
    pub(crate) fn hand(&self) -> PyResult<Option<Hand>> {
        let hand = self.cards()?.map(|cards| convert::hand(&cards));
        match self
            .found
            .iter()
            .any(|field| field.meaning == PuzzleField::Cards { rank: 0 })
        {
            true => hand.transpose(),
            false => Ok(hand
                .and_then(Result::ok)
                .filter(|hand| hand.cards().len() > 1)),
        }
    }

    pub(crate) fn target(&self) -> PyResult<Option<Value<'py>>> {
        let order = |field: &Field| match field.meaning {
            PuzzleField::Target { rank } => Some((field.depth, rank)),
            _ => None,
        };
        self.chosen(order, convert::target)
    }

    pub(crate) fn rules(&self) -> PyResult<Option<Value<'py>>> {
        let order =
            |field: &Field| (field.meaning == PuzzleField::Rules).then_some((field.depth, 0));
        self.chosen(order, own_rules)
    }

    pub(crate) fn signs(&self) -> PyResult<Option<Value<'py>>> {
        let order =
            |field: &Field| (field.meaning == PuzzleField::Signs).then_some((field.depth, 0));
        self.chosen(order, own_signs)
    }

    /// For rows with no target: raises if a field of one that has a hand may be it.
    pub(crate) fn refuse_unsure_target(&self) -> PyResult<()> {
        // 0 and 1 say whether something is right.
        let would_matter = |value: &Value| {
            convert::target(value).is_ok_and(|target| !matches!(target, -1..=1 | 24))
        };
        for field in self
            .found
            .iter()
            .filter(|field| field.meaning == PuzzleField::PerhapsTarget)
        {
            let is_unsure = match (self.shape, self.cards()?) {
                (Shape::Columns, Some(hands)) => {
                    let rows = hands
                        .try_iter()?
                        .zip(field.value.try_iter().into_iter().flatten());
                    let mut rows = rows.filter_map(|(hand, value)| hand.ok().zip(value.ok()));
                    rows.any(|(hand, value)| !hand.is_none() && would_matter(&value))
                }
                _ => would_matter(&field.value),
            };
            if is_unsure {
                return Err(invalid(format!(
                    "`{}` may be the target: name it `target` if it is, or else give the option target=24",
                    field.name
                )));
            }
        }
        Ok(())
    }

    /// Of the fields that have an order, each row takes the earliest that is not None.
    #[inline]
    fn chosen<T: PartialEq>(
        &self,
        order: impl Fn(&Field) -> Option<Order>,
        read: impl Fn(&Value) -> PyResult<T>,
    ) -> PyResult<Option<Value<'py>>> {
        let ordered = || {
            self.found
                .iter()
                .filter_map(|field| Some((order(field)?, field)))
        };
        let (first, None) = (ordered().next(), ordered().nth(1)) else {
            let mut fields = Vec::from_iter(ordered());
            fields.sort_by_key(|&(order, _)| order);
            return self.merged(&fields, read);
        };
        Ok(first.map(|(_, field)| field.value.clone()))
    }

    fn merged<T: PartialEq>(
        &self,
        fields: &[(Order, &Field<'py>)],
        read: impl Fn(&Value) -> PyResult<T>,
    ) -> PyResult<Option<Value<'py>>> {
        let agreed = |values: Vec<Value<'py>>| {
            let mut filled = fields
                .iter()
                .zip(values)
                .filter(|(_, value)| !value.is_none());
            let Some(((order, first), value)) = filled.next() else {
                return Ok(None);
            };
            for ((_, other), its_value) in filled.filter(|((its_order, _), _)| its_order == order) {
                if read(&value)? != read(&its_value)? {
                    return Err(invalid(format!(
                        "`{}` and `{}` disagree: keep only one",
                        first.name, other.name
                    )));
                }
            }
            Ok(Some(value))
        };
        if self.shape == Shape::Row {
            return agreed(
                fields
                    .iter()
                    .map(|(_, field)| field.value.clone())
                    .collect(),
            );
        }
        let columns = fields
            .iter()
            .map(|(_, field)| convert::items(&field.name.to_string(), "a list", &field.value));
        let mut columns = columns.collect::<PyResult<Vec<_>>>()?;
        let merged = PyList::empty(fields[0].1.value.py());
        while let Some(values) = columns
            .iter_mut()
            .map(Iterator::next)
            .collect::<Option<PyResult<_>>>()
        {
            merged.append(agreed(values?)?)?;
        }
        Ok(Some(merged.into_any()))
    }
}

type Order = (usize, usize);

#[inline]
fn as_dict<'py>(mapping: &Value<'py>) -> PyResult<Bound<'py, PyDict>> {
    if let Ok(dict) = mapping.cast::<PyDict>() {
        return Ok(dict.clone());
    }
    let dict = PyDict::new(mapping.py());
    dict.update(mapping.cast::<PyMapping>()?)?;
    Ok(dict)
}

pub(crate) fn no_hand(what: &str) -> PyErr {
    invalid(format!(
        "{what} must hold the hand in `nums`, `numbers` or `cards`, or under another name that `grade` knows"
    ))
}
