//! Races' results, for whoever has the host's secret.

use std::io;

use axum::body::Body;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use jiff::tz::TimeZone;
use make24_app::limits::{HISTORY_BYTES, LISTED_RACES};
use make24_app::marking::{RaceHeading, ReportForm, race_report};
use make24_app::{Reason, Refusal, wire};
use make24_engine::RuleOptions;
use make24_game::Lang;
use make24_game::race::{RaceRound, Standing, leaders};
use make24_store::{RaceChange, RaceInfo, RaceSummary, Store, StoreError};
use make24_table::CsvWriter;
use serde::Deserialize;
use serde_json::{Value, json};

use super::app::App;
use super::guard::Caller;
use super::reply::{Refused, read_body};
use super::turn::{JSON, Turn};
use super::work;

const LONGEST_SECRET: usize = 64;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Form {
    secrets: Vec<String>,
}

/// The races whose secrets the caller has, and for the server's own machine, those whose rooms have closed.
pub(super) async fn list(
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Json<Value>, Refused> {
    let (app, is_local, lang) = (caller.app.clone(), caller.is_local, caller.lang);
    let Form { mut secrets } = wire::decode(&read_body(body, lang).await?, lang)?;
    secrets.truncate(LISTED_RACES);
    let work = move |app: &App| {
        let find = |store: &Store| {
            if is_local {
                let mut latest = store.race_secrets(LISTED_RACES as u32)?;
                latest.retain(|secret| !app.rooms.has_secret(secret));
                secrets.extend(latest);
            }
            secrets.sort();
            secrets.dedup();
            let races = secrets.iter().map(|secret| store.race(secret));
            races.filter_map(Result::transpose).collect()
        };
        Store::read(&app.config.folder, find).map_err(failure(lang))
    };
    let mut races: Vec<RaceSummary> = caller.heavy(work).await?;
    races.sort_by_key(|race| std::cmp::Reverse(race.info.opened_at));
    let race = |race: &RaceSummary| {
        let (info, standings) = (&race.info, &race.standings);
        let leader = |one: &Standing| {
            json!({
                "name": one.name,
                "place": one.place,
                "on_podium": one.is_on_podium(),
                "sharers": one.sharers(standings),
                "score": one.score,
            })
        };
        json!({
            "title": info.title,
            "running": app.rooms.is_running(&info.secret),
            "code": info.code,
            "secret": info.secret,
            "opened_at": info.opened_at.to_string(),
            "rounds": race.rounds,
            "players": standings.len(),
            "leaders": Vec::from_iter(leaders(standings, 3).iter().map(leader)),
        })
    };
    Ok(Json(
        json!({ "type": "races", "races": Vec::from_iter(races.iter().map(race)) }),
    ))
}

fn failure(lang: Lang) -> impl Fn(StoreError) -> Refusal {
    move |error| Reason::Failed.because(lang, error.explain(lang))
}

fn hosts_secret(headers: &HeaderMap, lang: Lang) -> Result<String, Refusal> {
    let secret = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "))
        .filter(|secret| secret.len() <= LONGEST_SECRET);
    Ok(secret.ok_or_else(|| Reason::NotHost.said(lang))?.to_owned())
}

pub(super) async fn delete(
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Result<Json<Value>, Refused> {
    let lang = caller.lang;
    let secret = hosts_secret(&headers, lang)?;
    if caller.app.rooms.is_running(&secret) {
        return Err(Reason::RaceRunning.said(lang).into());
    }
    let deletion = RaceChange::Deletion(secret);
    let work = move |app: &App| app.archive.change_race(deletion).map_err(failure(lang));
    caller.heavy(work).await?;
    Ok(Json(json!({ "type": "deleted" })))
}

/// A document made of a race's answers. Its size is not known beforehand, so it takes the largest turn.
async fn document(
    caller: Caller,
    headers: &HeaderMap,
    kind: &'static str,
    write: impl FnOnce(RaceInfo, Vec<RaceRound>, Lang) -> Result<Vec<u8>, Refusal> + Send + 'static,
) -> Result<Response, Refused> {
    let (secret, lang) = (hosts_secret(headers, caller.lang)?, caller.lang);
    let turn = Turn::take(HISTORY_BYTES, &caller).await?;
    let work = move |app: &App| match app.archive.race(&secret).map_err(failure(lang))? {
        Some((info, rounds)) if rounds.iter().any(|round| !round.answers.is_empty()) => {
            Ok(turn.reply(kind, write(info, rounds, lang)?))
        }
        _ => Err(Reason::NoResults.said(lang)),
    };
    Ok(caller.heavy(work).await?)
}

pub(super) async fn report(
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refused> {
    let form: ReportForm = wire::decode(&read_body(body, caller.lang).await?, caller.lang)?;
    let write = move |info: RaceInfo, rounds, lang| {
        let heading = RaceHeading {
            title: &info.title,
            code: &info.code,
            opened_at: TimeZone::system().to_datetime(info.opened_at),
            scoring: info.scoring,
        };
        let report = race_report(&heading, rounds, form, &work::time_limit(), lang)?;
        Ok(wire::encode(&report).into_bytes())
    };
    document(caller, &headers, JSON, write).await
}

pub(super) async fn csv(
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let write = |_, rounds: Vec<RaceRound>, lang| {
        write_csv(&rounds).map_err(|error| Reason::Failed.with_detail(lang, error))
    };
    let file = document(caller, &headers, "text/csv; charset=utf-8", write).await?;
    let name = "attachment; filename=\"make24-race.csv\"";
    Ok(([(header::CONTENT_DISPOSITION, name)], file))
}

fn write_csv(rounds: &[RaceRound]) -> io::Result<Vec<u8>> {
    let mut csv = CsvWriter::for_spreadsheet(Vec::new())?;
    csv.row([
        "round",
        "cards",
        "target",
        "rules",
        "player",
        "answer",
        "verdict",
        "seconds",
        "points",
        "task",
        "cut_short",
    ])?;
    for round in rounds {
        let rules = round.puzzle.rules();
        for answer in &round.answers {
            let seconds = answer
                .time
                .map(|time| format!("{}.{:03}", time.as_secs(), time.subsec_millis()));
            let is_cut_short = answer.is_cut_short.map(|is| is.to_string());
            let cells: [&dyn ToString; 11] = [
                &round.number,
                round.puzzle.hand(),
                &rules.target(),
                &RuleOptions::name_with_signs(rules),
                &answer.player,
                &answer.text,
                &answer.verdict,
                &seconds.unwrap_or_default(),
                &answer.points,
                &round.task,
                &is_cut_short.unwrap_or_default(),
            ];
            csv.row_with_answer(cells.map(ToString::to_string), 5)?;
        }
    }
    csv.finish()
}
