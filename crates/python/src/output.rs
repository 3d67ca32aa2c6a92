//! A model's output as text, from the forms in which trainers hand it over.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple};

use crate::convert::{Value, field, wrong_type};

/// Text that can be read without the GIL.
pub(crate) enum Output {
    Shared(PyBackedStr),
    Copied(String),
}

impl Output {
    pub(crate) const EMPTY: Self = Self::Copied(String::new());

    #[inline]
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Shared(text) => text,
            Self::Copied(text) => text,
        }
    }

    /// For callers who should hear that they passed the wrong thing.
    #[inline]
    pub(crate) fn of(value: &Value) -> PyResult<Self> {
        Self::read(value)?.ok_or_else(|| wrong_type("an answer", "a string or a list of messages", value))
    }

    /// For rewards, which no output may stop.
    #[inline]
    pub(crate) fn or_empty(value: &Value) -> PyResult<Self> {
        Ok(Self::read(value)?.unwrap_or(Self::EMPTY))
    }

    #[inline]
    fn read(value: &Value) -> PyResult<Option<Self>> {
        if let Ok(text) = value.cast::<PyString>() {
            // A lone surrogate has no UTF-8, and becomes a character that no sum holds.
            let mended = |_| Self::Copied(text.to_string_lossy().into_owned());
            Ok(Some(PyBackedStr::try_from(text.clone()).map_or_else(mended, Self::Shared)))
        } else if let Ok(messages) = value.cast::<PyList>() {
            Self::last_reply(messages.iter().rev())
        } else if let Ok(messages) = value.cast::<PyTuple>() {
            Self::last_reply(messages.iter().rev())
        } else if value.is_instance_of::<PyDict>() {
            Self::last_reply([value.clone()].into_iter())
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Ok(Some(Self::Copied(String::from_utf8_lossy(bytes.as_bytes()).into_owned())))
        } else if value.is_none() {
            Ok(Some(Self::EMPTY))
        } else {
            // Pandas reads a conversation back as an array.
            let listed = value.call_method0(intern!(value.py(), "tolist")).ok();
            listed.filter(|listed| listed.is_exact_instance_of::<PyList>()).map_or(Ok(None), |list| Self::read(&list))
        }
    }

    /// The assistant's last message. What a user or a tool said is never the answer.
    fn last_reply<'py>(latest_first: impl Iterator<Item = Value<'py>>) -> PyResult<Option<Self>> {
        for message in latest_first {
            if !message.is_instance_of::<PyDict>() {
                return Ok(None);
            }
            let py = message.py();
            let is_assistant = |role: Value| role.cast::<PyString>().is_ok_and(|role| role == "assistant");
            if field(&message, intern!(py, "role"))?.is_none_or(is_assistant) {
                return field(&message, intern!(py, "content"))?.map_or(Ok(Some(Self::EMPTY)), Self::content);
            }
        }
        Ok(Some(Self::EMPTY))
    }

    /// A string, or blocks such as `{"type": "text", "text": …}`.
    fn content(content: Value) -> PyResult<Option<Self>> {
        if content.is_instance_of::<PyString>() {
            return Self::read(&content);
        }
        let Ok(blocks) = content.cast::<PyList>() else { return Ok(None) };
        let (py, mut joined) = (content.py(), String::new());
        for block in blocks.iter().filter(|block| block.is_instance_of::<PyDict>()) {
            let is_text = |kind: Value| kind.cast::<PyString>().is_ok_and(|kind| kind == "text");
            if field(&block, intern!(py, "type"))?.is_none_or(is_text)
                && let Some(text) = field(&block, intern!(py, "text"))?
                && let Ok(text) = text.cast::<PyString>()
            {
                joined.push_str(&text.to_string_lossy());
            }
        }
        Ok(Some(Self::Copied(joined)))
    }
}
