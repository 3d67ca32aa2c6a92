//! The game as an environment: `State`, `prompt` and `search_trace`.

use make24_engine::limits::MAX_CARDS_IN_SEARCH_TRACE;
use make24_engine::{self as engine, Number, Op, Position, Signs};
use make24_game::{Lang, say};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::convert::{self, Value, choice, invalid};
use crate::interrupt::{FEW_CARDS, detached_if};
use crate::output::Output;
use crate::results::{call_under, fractions};
use crate::rule_set::RuleSet;
use crate::step::Step;

/// A puzzle that is played step by step.
#[pyclass(module = "make24")]
#[derive(Clone)]
pub(crate) struct State {
    pub(crate) position: Position,
    pub(crate) lang: Lang,
}

impl State {
    fn is_large(&self) -> bool {
        self.position.hand().cards().len() > FEW_CARDS
    }
}

/// Where the text of a move on small whole numbers is kept. Making it takes longer than finding the move.
fn shared_text(left: &Number, op: Op, right: &Number) -> Option<&'static PyOnceLock<Py<PyString>>> {
    const SMALL: usize = 64;
    static TEXTS: [[[PyOnceLock<Py<PyString>>; Op::ALL.len()]; SMALL]; SMALL] =
        [const { [const { [const { PyOnceLock::new() }; Op::ALL.len()] }; SMALL] }; SMALL];
    let place = |number: &Number| match number.to_fraction()? {
        (whole, 1) => usize::try_from(whole).ok(),
        _ => None,
    };
    TEXTS
        .get(place(left)?)?
        .get(place(right)?)?
        .get(op as usize)
}

#[pymethods]
impl State {
    #[new]
    #[pyo3(signature = (cards, target=None, *, lang="en", rules="standard", fractions=None, negatives=None, r#use=None, signs=None))]
    fn new(
        cards: &Value,
        target: Option<&Value>,
        lang: &str,
        rules: &str,
        fractions: Option<bool>,
        negatives: Option<bool>,
        r#use: Option<&str>,
        signs: Option<&str>,
    ) -> PyResult<Self> {
        let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
        Ok(Self {
            position: Position::new(convert::hand(cards)?, rules),
            lang: choice("lang", lang)?,
        })
    }

    /// The numbers that no step has spent, as Fractions, smallest first.
    #[getter]
    fn left<'py>(&self, py: Python<'py>) -> PyResult<Vec<Value<'py>>> {
        fractions(py, &self.position.left())
    }

    /// Whether they can still make the target. None if there are over six, and too many to settle.
    #[getter]
    fn solvable(&self, py: Python) -> Option<bool> {
        detached_if(py, self.is_large(), || self.position.is_solvable())
    }

    /// Whether the target has been made, with every card that must be used.
    #[getter]
    fn solved(&self) -> bool {
        self.position.is_solved()
    }

    /// The steps that stand, each with its result.
    #[getter]
    fn path(&self) -> Vec<&str> {
        self.position.steps().collect()
    }

    /// Each different step that the rules allow, as text for `play`.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (mut moves, mut text) = (Vec::with_capacity(36), String::with_capacity(32));
        self.position.visit_moves(|left, op, right| {
            let mut write = || {
                text.clear();
                engine::push_sum(left, op, right, Signs::Ascii, &mut text);
                PyString::new(py, &text)
            };
            moves.push(match shared_text(left, op, right) {
                Some(shared) => shared.get_or_init(py, || write().unbind()).bind(py).clone(),
                None => write(),
            });
        });
        PyList::new(py, moves)
    }

    /// Play a step such as "8/3" or "8 ÷ 3 = 8/3". A faulty one changes nothing, and no text makes it raise.
    fn play(&mut self, step: &Value) -> PyResult<Step> {
        let (text, is_large) = (Output::of(step)?, self.is_large());
        let played = detached_if(step.py(), is_large, || self.position.play(&text));
        Ok(Step::traced(played, *self.position.rules(), self.lang))
    }

    /// Take back the last step. False if there is none.
    fn undo(&mut self) -> bool {
        self.position.undo()
    }

    /// A state that goes on apart from this one.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// One of the messages of `make24.environments`.
    fn _say(&self, id: &str) -> String {
        let Self { position, lang } = self;
        let question = lang.puzzle_in_words(position.hand(), position.rules());
        say!(
            lang,
            &format!("episode-{id}"),
            question = question,
            left = lang.list(position.left())
        )
    }

    fn __repr__(&self) -> String {
        format!(
            "State(left={:?}, target={})",
            self.position.left(),
            self.position.rules().target()
        )
    }

    /// It is pickled as the call that makes it again, and its path.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Value<'py>, Bound<'py, PyTuple>, Vec<&str>)> {
        let call = call_under(
            py,
            "State",
            self.position.hand(),
            self.position.rules(),
            self.lang,
            [],
        )?;
        Ok((call, PyTuple::empty(py), self.path()))
    }

    fn __setstate__(&mut self, path: Vec<String>) {
        for step in path {
            self.position.play(&step);
        }
    }
}

/// The puzzle as a question for a model: the cards in the order given, every rule, and where to put the answer.
#[pyfunction]
#[pyo3(signature = (cards, target=None, *, lang="en", rules="standard", fractions=None, negatives=None, r#use=None, signs=None))]
pub(crate) fn prompt(
    cards: &Value,
    target: Option<&Value>,
    lang: &str,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<String> {
    let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
    Ok(choice::<Lang>("lang", lang)?.prompt(&convert::hand(cards)?, &rules))
}

/// A search with dead ends and going back, as text. `extract="search"` judges its last path.
///
/// `style` is "plain" or "stream-of-search". The same seed gives the same search.
#[pyfunction]
#[pyo3(signature = (cards, target=None, *, seed=None, style="plain", rules="standard", fractions=None, negatives=None, r#use=None, signs=None))]
pub(crate) fn search_trace(
    cards: &Value,
    target: Option<&Value>,
    seed: Option<&Value>,
    style: &str,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<String> {
    let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
    let (py, hand, style) = (cards.py(), convert::hand(cards)?, choice("style", style)?);
    let seed = convert::seed(py, seed)?;
    rules.can_search(&hand).map_err(invalid)?;
    let search = || engine::search_trace(&hand, &rules, seed, style);
    detached_if(py, hand.cards().len() > FEW_CARDS, search).ok_or_else(|| {
        invalid(format!(
            "a search is written for up to {MAX_CARDS_IN_SEARCH_TRACE} cards"
        ))
    })
}
