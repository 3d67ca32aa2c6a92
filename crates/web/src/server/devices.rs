//! What the page asks outside a race. On the server's own machine, rounds also go into the store.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::http::HeaderMap;
use axum::response::Response;
use make24_app::device::Host;
use make24_app::{Reason, teacher};
use make24_game::{Entry, name_key};
use make24_store::{Store, StoreError};

use super::guard::Caller;
use super::reply::Refused;
use super::system::random;
use super::turn::{JSON, Turn};
use super::work;

/// Holds the name of a solo game.
const GAME_HEADER: &str = "Make24-Game";
const GAME_NAME_CHARS: std::ops::RangeInclusive<usize> = 16..=64;

fn everyones_rounds(store: &Store) -> Result<Vec<Entry>, StoreError> {
    let mut entries = Vec::new();
    for player in store.players()? {
        entries.extend(store.rounds(&player)?);
    }
    Ok(entries)
}

pub(super) async fn ask(
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refused> {
    let turn = Turn::read(body, &caller).await?;
    let (app, is_local, lang) = (&caller.app, caller.is_local, caller.lang);
    let game = headers
        .get(GAME_HEADER)
        .map(|name| name.to_str().unwrap_or_default().to_owned());
    // A game that goes on is answered at once, and any other question may be a long search.
    let (session, cores) = match &game {
        None => (Arc::default(), &app.heavy),
        Some(name) if GAME_NAME_CHARS.contains(&name.len()) => {
            let session = app.games.session(app.began.elapsed(), name, caller.peer.ip);
            (session.map_err(|reason| reason.said(lang))?, &app.light)
        }
        Some(_) => return Err(Reason::BadMessage.because(lang, GAME_HEADER).into()),
    };
    let (mut device, app) = (session.lock_owned().await, app.clone());
    let work = move || {
        let rounds = || match is_local {
            true => Store::read(&app.config.folder, everyones_rounds).ok(),
            false => Some(Vec::new()),
        };
        let host = Host {
            lang,
            seed: random(),
            plays_only: game.is_some(),
            name_key,
            watch: &work::time_limit(),
            rounds: &rounds,
            move_player: &|name, to| match is_local {
                true => app
                    .archive
                    .move_player(name, to)
                    .map_err(|error| error.explain(lang)),
                false => Ok(()),
            },
        };
        let reply = device.handle(&turn.bytes, &host)?;
        if let Some(name) = &game {
            app.games.weigh(name, reply.json.len());
        }
        for (number, entry) in reply.ended.into_iter().filter(|_| is_local) {
            if let Err(error) = app.archive.add_round(number, entry) {
                app.warn(&error);
            }
        }
        Ok(turn.reply(JSON, reply.json))
    };
    Ok(cores.run(lang, work).await?)
}

pub(super) async fn ask_for_teacher(
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, Refused> {
    let (turn, lang) = (Turn::read(body, &caller).await?, caller.lang);
    let work = move || {
        // A seed of 32 bits keeps a paper's code short.
        let reply = teacher::answer(&turn.bytes, random() as u32, &work::time_limit(), lang)?;
        Ok(turn.reply(JSON, reply))
    };
    Ok(caller.app.heavy.run(lang, work).await?)
}
