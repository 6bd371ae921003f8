//! Whether a change that failed may have had some effect first.

use std::cell::Cell;

use http::Method;

use super::Answer;
use super::error::ApiError;

tokio::task_local! {
    static HAS_WRITTEN: Cell<bool>;
}

/// Runs `work`, and also says whether any of its requests changed an object, or may have.
pub async fn noting_writes<T>(work: impl Future<Output = T>) -> (T, bool) {
    HAS_WRITTEN.scope(Cell::new(false), async { (work.await, HAS_WRITTEN.with(Cell::get)) }).await
}

/// Tells [`noting_writes`] of a request, if it was a write that may have had its effect.
pub fn note(method: &Method, url: &str, outcome: &Result<Answer, ApiError>) {
    let is_write = method != Method::GET && !url.contains("dryRun=All");
    if is_write && outcome.as_ref().err().is_none_or(ApiError::is_in_doubt) {
        let _ = HAS_WRITTEN.try_with(|flag| flag.set(true));
    }
}
