//! Keeps other web sites away from the server.

use axum::extract::{Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The page states the rest of its policy itself, so that it holds in a saved copy too.
const HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", "frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if is_from_own_page(request.headers(), port) {
        (HEADERS, next.run(request).await).into_response()
    } else {
        (StatusCode::FORBIDDEN, HEADERS, "ktour answers only its own page").into_response()
    }
}

/// `Host` shows up a site whose name was pointed at loopback, and `Origin` one that calls it.
fn is_from_own_page(headers: &HeaderMap, port: u16) -> bool {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost")
        && named_port == port.to_string()
        && headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
