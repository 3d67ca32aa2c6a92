//! The page's files, which are part of the binary.

use axum::Extension;
use axum::http::{Uri, header};
use axum::response::IntoResponse;

use super::guard::Caller;
use crate::{Reason, Refusal};

macro_rules! page_files {
    ($($name:literal)+) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),+]
    };
}

pub(super) const FILES: &[(&str, &str)] = page_files!(
    "index.html" "icon.svg" "base.css" "table.css" "race.css"
    "main.js" "transport.js" "state.js" "dom.js" "icons.js" "forms.js" "dialogs.js"
    "cards.js" "clock.js" "board.js" "home.js" "solo.js" "solver.js" "history.js" "worksheet.js"
    "race.js" "player.js" "host.js" "host-setup.js"
);

pub(super) async fn file(Extension(caller): Extension<Caller>, uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let wanted = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let (name, text) =
        FILES.iter().find(|(name, _)| *name == wanted).ok_or_else(|| Reason::NotFound.said(caller.lang))?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *text))
}
