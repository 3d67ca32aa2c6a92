//! The leaves of the tree in which a device keeps a class. The page's `shell/stamped.js` writes and merges them.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A value with the second at which it was set, by which two copies are merged. Null is no value.
#[derive(Deserialize)]
pub(super) struct Stamped<T>(u64, Option<T>);

impl<T> Default for Stamped<T> {
    fn default() -> Self {
        Self(0, None)
    }
}

impl<T> Stamped<T> {
    pub(super) fn get(&self) -> Option<&T> {
        self.1.as_ref()
    }

    pub(super) fn set_at(&self) -> u64 {
        self.0
    }
}

impl<T: Clone + Default> Stamped<T> {
    pub(super) fn or_usual(&self) -> T {
        self.1.clone().unwrap_or_default()
    }
}

/// A branch, or the leaf with no value that has been put in its place for good.
pub(super) struct Erasable<T>(Option<T>);

impl<T> Erasable<T> {
    pub(super) fn get(&self) -> Option<&T> {
        self.0.as_ref()
    }
}

// An untagged enum would lose the numbers that are keys, and would read each row twice.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Erasable<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BranchOrLeaf(PhantomData))
    }
}

struct BranchOrLeaf<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for BranchOrLeaf<T> {
    type Value = Erasable<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a branch or a leaf")
    }

    fn visit_map<A: MapAccess<'de>>(self, branch: A) -> Result<Self::Value, A::Error> {
        Ok(Erasable(Some(T::deserialize(MapAccessDeserializer::new(
            branch,
        ))?)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, leaf: A) -> Result<Self::Value, A::Error> {
        Stamped::<()>::deserialize(SeqAccessDeserializer::new(leaf)).map(|_| Erasable(None))
    }
}
