//! The page's questions, and the library's answers. The server remembers nothing between them.

use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use ktour::{Format, Report, Rules};
use serde::Deserialize;

use super::guard::guard;
use super::input::Input;
use super::listing::{self, Listing, MAX_BYTES, MAX_STEPS, TOO_MANY_STEPS};
use super::page::Page;
use super::rule_form::RuleForm;
use crate::status::{Outcome, Status};

/// What the command line gave.
struct Given {
    input: Option<Input>,
    rules: Rules,
}

pub fn serve(listener: TcpListener, input: Option<Input>, rules: Rules) -> Outcome {
    let routes = Router::new()
        .route("/", get(page))
        .route("/file", get(file))
        .route("/check", post(check))
        .route("/generate", post(generate))
        .route("/write", post(write))
        .layer(DefaultBodyLimit::max(MAX_BYTES + 1))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard))
        .with_state(Arc::new(Given { input, rules }));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
    })?;
    Ok(Status::Success)
}

/// Why a request was not met, in words for the page to show.
struct Refusal(String);

type Answer<T> = Result<T, Refusal>;

impl<E: ToString> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl IntoResponse for Refusal {
    /// A mistyped size is an answer like any other, and browsers log an error status as a failure.
    fn into_response(self) -> Response {
        ([("ktour-refusal", "true")], self.0).into_response()
    }
}

async fn page(State(given): State<Arc<Given>>) -> Answer<Html<String>> {
    Ok(Html(Page::new(given.input.as_ref(), &given.rules).render()?))
}

async fn file(State(given): State<Arc<Given>>) -> Answer<Response> {
    Ok(match &given.input {
        Some(input) => input.bytes()?.into_owned().into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    })
}

async fn check(Query(form): Query<RuleForm>, text: Bytes) -> Answer<Json<Listing>> {
    Ok(Json(Listing::of(&text, &form.rules()?)))
}

#[derive(Deserialize)]
struct Seed {
    seed: u64,
}

async fn generate(
    Query(form): Query<RuleForm>,
    Query(Seed { seed }): Query<Seed>,
) -> Answer<Vec<u8>> {
    let rules = form.rules()?;
    let size = rules.size.ok_or("give a size, such as 8 or 3x4")?;
    if size.squares() > MAX_STEPS {
        return Err(TOO_MANY_STEPS.replace("check", "generate").into());
    }
    let mut text = Vec::new();
    ktour::write(&mut text, &ktour::generate(size, &rules, seed)?.into(), Format::Grid, None)?;
    Ok(text)
}

#[derive(Deserialize)]
struct Wanted {
    entry: usize,
    format: Download,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Download {
    Json,
    Svg,
}

async fn write(
    Query(form): Query<RuleForm>,
    Query(wanted): Query<Wanted>,
    text: Bytes,
) -> Answer<Vec<u8>> {
    let rules = form.rules()?;
    let board = listing::read(&text, &rules).nth(wanted.entry).ok_or("no such board")??.board;
    let mut out = Vec::new();
    match wanted.format {
        Download::Svg => Report::new(&board, &rules)?.write_svg(&mut out)?,
        Download::Json => ktour::write(&mut out, &board, Format::Json, None)?,
    }
    Ok(out)
}
