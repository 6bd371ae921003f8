//! Works on several objects at once.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

/// Enough to hide a remote server's latency, and few enough for its priority levels.
const MOST_AT_ONCE: usize = 16;

/// The results of `work`, in the order of `items`.
pub async fn for_each<T, Work: Future>(items: Vec<T>, work: impl Fn(T) -> Work) -> Vec<Work::Output> {
    let (mut running, mut done) = (FuturesUnordered::new(), Vec::with_capacity(items.len()));
    for (position, item) in items.into_iter().enumerate() {
        if running.len() == MOST_AT_ONCE {
            done.extend(running.next().await);
        }
        running.push(numbered(position, Box::pin(work(item))));
    }
    while let Some(result) = running.next().await {
        done.push(result);
    }
    done.sort_by_key(|(position, _)| *position);
    done.into_iter().map(|(_, result)| result).collect()
}

async fn numbered<Work: Future>(position: usize, work: Work) -> (usize, Work::Output) {
    (position, work.await)
}
