//! One file a command: its flags, and its `run`.

pub(crate) mod census;
pub(crate) mod check;
pub(crate) mod deal;
pub(crate) mod grade;
pub(crate) mod play;
pub(crate) mod rate;
pub(crate) mod serve;
pub(crate) mod solve;
pub(crate) mod stats;
pub(crate) mod worksheet;
