//! Serves the page and the named file, and passes the page's requests to the library.

use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Router, middleware};
use ktour::Rules;
use ktour::page::{Library, MAX_BYTES, answer_for, reply};

use super::guard::guard;
use super::input::Input;
use super::render;
use crate::status::{Outcome, Status};

/// The text, and room for a question whose rules hold the largest shape that the page plays.
const MAX_REQUEST: usize = MAX_BYTES + (4 << 20);

/// What the command line gave.
struct Given {
    input: Option<Input>,
    rules: Rules,
}

pub fn serve(listener: TcpListener, input: Option<Input>, rules: Rules) -> Outcome {
    let routes = Router::new()
        .route("/", get(page))
        .route("/file", get(file))
        .route("/ask", post(ask))
        .layer(DefaultBodyLimit::max(MAX_REQUEST))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard))
        .with_state(Arc::new(Given { input, rules }));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
    })?;
    Ok(Status::Success)
}

async fn page(State(given): State<Arc<Given>>) -> Result<Html<String>, (StatusCode, String)> {
    let page = render(Library::Server, given.input.as_ref(), &given.rules);
    page.map(Html).map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))
}

/// When the page hangs up, this is dropped with its `asker`, which ends the search.
async fn ask(request: Bytes) -> Result<Vec<u8>, StatusCode> {
    let asker = Arc::new(());
    let watched = Arc::downgrade(&asker);
    let answer = tokio::task::spawn_blocking(move || answer_for(watched, &request));
    answer.await.or(Err(StatusCode::INTERNAL_SERVER_ERROR))
}

async fn file(State(given): State<Arc<Given>>) -> Result<Vec<u8>, StatusCode> {
    Ok(reply(given.input.as_ref().ok_or(StatusCode::NOT_FOUND)?.bytes()))
}
