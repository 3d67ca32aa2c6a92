//! make24 in the browser: the server, the page that it serves, and printable worksheets.
//!
//! The crate is shared by make24's front ends, and its interface may change in any release.

pub mod limits;
mod refusal;
pub mod room;
mod server;
pub mod solo;
mod views;
mod wire;
pub mod worksheet;

pub use refusal::{Reason, Refusal};
pub use server::{Config, Server};
