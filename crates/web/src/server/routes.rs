//! Every route.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use make24_game::Lang;
use serde_json::{Value, json};

use super::guard::{Caller, guard};
use super::{App, archive, assets, games, history, rooms, socket, worksheets};
use crate::limits::{MESSAGE_BYTES, PATIENCE};
use crate::{Reason, Refusal};

pub(super) fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/api/server", get(about))
        .route("/api/play", post(games::play))
        .route("/api/history", get(history::stats))
        .route("/api/rooms", post(rooms::open))
        .route("/api/rooms/{code}", get(socket::upgrade))
        .route("/api/races", post(archive::list))
        .route("/api/results.csv", get(archive::csv))
        .route("/api/worksheet", get(worksheets::make))
        .fallback(get(assets::file))
        .layer(middleware::from_fn_with_state(app.clone(), guard))
        .with_state(app)
}

async fn about(State(app): State<Arc<App>>, Extension(caller): Extension<Caller>) -> Json<Value> {
    Json(json!({ "type": "server", "local": caller.is_local, "lan": app.config.lan, "address": caller.address }))
}

/// A request's body, within the limits on size and time.
pub(super) async fn read_body(body: Body, lang: Lang) -> Result<Bytes, Refusal> {
    let read = tokio::time::timeout(PATIENCE, axum::body::to_bytes(body, MESSAGE_BYTES)).await;
    read.map_err(|error| Reason::BadMessage.because(lang, error))?.map_err(|_| Reason::TooLarge.said(lang))
}
