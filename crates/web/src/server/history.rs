//! The local history, for the server's own machine only.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use make24_game::{Lang, say};
use make24_store::{DEFAULT_PLAYER, Entry, Stats, Store};
use serde_json::{Value, json};

use super::App;
use super::guard::Caller;
use crate::{Reason, Refusal};

pub(super) fn rounds(app: &App, is_local: bool, lang: Lang) -> Result<Vec<Entry>, Refusal> {
    if !is_local {
        return Err(Reason::Forbidden.said(lang));
    }
    let store = Store::open_existing(&app.config.folder);
    let rounds = store.and_then(|store| store.map_or(Ok(Vec::new()), |store| store.rounds(DEFAULT_PLAYER)));
    rounds.map_err(|error| Reason::Failed.because(lang, error))
}

pub(super) async fn stats(
    State(app): State<Arc<App>>,
    Extension(Caller { is_local, lang, .. }): Extension<Caller>,
) -> Result<Json<Value>, Refusal> {
    let shared = app.clone();
    let work = move || {
        let rounds = rounds(&shared, is_local, lang)?;
        let stats = Stats::of(&rounds, (shared.config.today)());
        let figure = |id: &str, value: String| (say!(lang, id), value);
        let figures = [
            figure("web-rounds-played", stats.rounds.to_string()),
            figure("web-accuracy", format!("{:.0}%", 100.0 * stats.accuracy().unwrap_or_default())),
            figure("page-score", stats.score.to_string()),
            figure("web-streak", stats.streak.to_string()),
        ];
        let best = stats.best.iter().map(|(mode, best)| (lang.name_of("mode", mode), best.score.to_string()));
        let times = stats.by_level.iter().map(|(level, (_, time))| (lang.name_of("level", level), lang.seconds(*time)));
        Ok(Json(json!({
            "type": "history",
            "rounds": stats.rounds,
            "missed": make24_store::missed(&rounds).len(),
            "figures": figures,
            "tables": [
                { "title": say!(lang, "stats-best"), "rows": Vec::from_iter(best) },
                { "title": say!(lang, "stats-times"), "rows": Vec::from_iter(times) },
            ],
        })))
    };
    app.light.run(lang, work).await
}
