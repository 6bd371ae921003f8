//! Waits for many objects at once.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use keelson_schema::Diagnostic;

/// Each has a watch open.
const MOST_AT_ONCE: usize = 64;
/// After the first failure, how long the other waits get to add theirs, and how many may.
const GRACE: Duration = Duration::from_secs(2);
const MOST_FAILURES: usize = 5;

/// Runs the waits until all have ended, or soon after one has failed. Gives the results of those that succeeded, and the errors.
pub async fn wait_for_all<T, Ready, Wait: Future<Output = Result<Ready, Diagnostic>>>(
    items: Vec<T>,
    wait: impl Fn(T) -> Wait,
) -> (Vec<Ready>, Vec<Diagnostic>) {
    let mut rest = items.into_iter();
    let mut running = FuturesUnordered::new();
    let mut ready = Vec::new();
    let mut errors = Vec::new();

    while errors.is_empty() {
        while running.len() < MOST_AT_ONCE
            && let Some(item) = rest.next()
        {
            running.push(Box::pin(wait(item)));
        }
        match running.next().await {
            Some(Ok(item)) => ready.push(item),
            Some(Err(error)) => errors.push(error),
            None => break,
        }
    }
    let end = tokio::time::Instant::now() + GRACE;
    while errors.len() < MOST_FAILURES
        && let Ok(Some(result)) = tokio::time::timeout_at(end, running.next()).await
    {
        match result {
            Ok(item) => ready.push(item),
            Err(error) => errors.push(error),
        }
    }
    (ready, errors)
}
