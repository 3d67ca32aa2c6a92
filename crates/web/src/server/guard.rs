//! What every request must pass, and the headers that every response gets.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use data_encoding::BASE64;
use make24_app::{Reason, Refusal};
use make24_game::{Lang, say};
use sha2::{Digest, Sha256};

use super::accept::Peer;
use super::app::App;
use super::reply::Refused;
use super::system::url;

/// Lets the page show a paper or a report in a frame, with the style that is inside it and no other.
static FRAMED_STYLES: LazyLock<String> = LazyLock::new(|| {
    let source = |style: &&str| format!("'sha256-{}'", BASE64.encode(&Sha256::digest(style)));
    Vec::from_iter(make24_app::teacher::STYLES.iter().map(source)).join(" ")
});

/// Why a request is not let in.
enum Barred {
    /// It names a host that may not be this machine.
    Host,
    Otherwise(Refusal),
}

/// Who is asking, and of which server.
#[derive(Clone)]
pub(super) struct Caller {
    pub(super) app: Arc<App>,
    pub(super) peer: Arc<Peer>,
    /// On the server's own machine.
    pub(super) is_local: bool,
    pub(super) lang: Lang,
    host: Authority,
    /// The server's address, as the caller should pass it on to others.
    pub(super) address: String,
}

impl Caller {
    /// Does work that may take long, once a core is free for it.
    pub(super) async fn heavy<T: Send + 'static>(
        self,
        work: impl FnOnce(&App) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let app = self.app.clone();
        self.app.heavy.run(self.lang, move || work(&app)).await
    }
}

pub(super) async fn guard(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Response {
    let lang = lang_of(&request);
    let refuse = |refusal| Refused::from(refusal).into_response();
    let (mut response, host) = match admit(&app, &request, lang) {
        Ok(caller) => {
            let host = caller.host.clone();
            request.extensions_mut().insert(caller);
            (next.run(request).await, Some(host))
        }
        Err(Barred::Host) if wants_page(&request) => (wrong_address_page(app.config.port), None),
        Err(Barred::Host) => (refuse(Reason::Forbidden.because(lang, "Host")), None),
        Err(Barred::Otherwise(refusal)) => (refuse(refusal), None),
    };
    // Older Safari does not count the server's own sockets as 'self'.
    let sockets = host.map(|host| format!(" ws://{host}")).unwrap_or_default();
    let framed = &*FRAMED_STYLES;
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' {framed}; img-src 'self'; connect-src 'self'{sockets}; \
         frame-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    let usual = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in usual {
        let value = HeaderValue::from_str(value).expect("an authority is ASCII");
        response.headers_mut().insert(name, value);
    }
    response
}

fn header_of<'r>(request: &'r Request, name: &str) -> Option<&'r str> {
    Some(request.headers().get(name)?.to_str().unwrap_or_default())
}

fn wants_page(request: &Request) -> bool {
    header_of(request, "accept").is_some_and(|kinds| kinds.contains("text/html"))
}

/// For someone who typed the computer's name. It gives no address, as another site could be reading it.
fn wrong_address_page(port: u16) -> Response {
    let mut page = String::from(
        "<!doctype html><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\"><title>make24</title><h1>make24</h1>",
    );
    for lang in Lang::ALL {
        let advice = say!(lang, "web-wrong-address", port = port.to_string());
        page += &format!("<p lang=\"{}\">{advice}</p>", lang.tag());
    }
    (StatusCode::FORBIDDEN, Html(page)).into_response()
}

fn lang_of(request: &Request) -> Lang {
    let asked = request
        .uri()
        .query()
        .and_then(|query| query.split('&').find_map(|pair| pair.strip_prefix("lang=")));
    Lang::of_locale(
        asked
            .or(header_of(request, "accept-language"))
            .unwrap_or_default(),
    )
}

fn admit(app: &Arc<App>, request: &Request, lang: Lang) -> Result<Caller, Barred> {
    let header = |name: &str| header_of(request, name);
    let forbid = |cause| Barred::Otherwise(Reason::Forbidden.because(lang, cause));
    let peer = request
        .extensions()
        .get::<Arc<Peer>>()
        .ok_or_else(|| forbid("peer"))?
        .clone();
    if !app.config.lan && !peer.ip.is_loopback() {
        return Err(forbid("--lan"));
    }
    // Another site can point a name of its own at this machine, but it cannot be an IP address.
    let host = header("host").and_then(|host| host.parse::<Authority>().ok());
    let host = host
        .filter(|host| !host.as_str().contains('@'))
        .ok_or(Barred::Host)?;
    let is_loopback_host = match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) if ip.is_loopback() || app.config.lan => ip.is_loopback() || ip.is_unspecified(),
        Err(_) if host.host().eq_ignore_ascii_case("localhost") => true,
        _ => return Err(Barred::Host),
    };
    let own_origin = format!("http://{host}");
    // A link from another site may open the page, and nothing else.
    let is_from_elsewhere = matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"));
    if header("origin").is_some_and(|origin| origin != own_origin)
        || (is_from_elsewhere && request.uri().path() != "/")
    {
        return Err(forbid("Origin"));
    }
    let is_relayed = ["forwarded", "x-forwarded-for", "x-real-ip"]
        .iter()
        .any(|name| header(name).is_some());
    let is_local = !is_relayed && (peer.ip.is_loopback() || app.lan_addresses.contains(&peer.ip));
    // The page's many files cost nothing to give, and a whole school may ask for them at once.
    let is_metered = !is_local && request.uri().path().starts_with("/api");
    if is_metered && !app.requests.allows(app.began.elapsed(), peer.ip) {
        return Err(Barred::Otherwise(Reason::TooFast.said(lang)));
    }
    let lan_address = app.lan_addresses.first().filter(|_| is_loopback_host);
    let address = lan_address.map_or(own_origin, |&ip| url(ip, app.config.port));
    Ok(Caller {
        app: app.clone(),
        peer,
        is_local,
        lang,
        host,
        address,
    })
}
