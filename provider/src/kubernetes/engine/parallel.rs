//! Works on several objects at once.

use futures_util::{StreamExt, stream};

/// Enough to hide a remote server's latency, and few enough for its priority levels.
const MOST_AT_ONCE: usize = 16;

/// Gives the results of `work`, in the order of `items`. One that is slow holds up no other.
pub async fn in_parallel<T, Work: Future>(items: Vec<T>, work: impl Fn(T) -> Work) -> Vec<Work::Output> {
    let mut tasks = Vec::with_capacity(items.len());
    for (position, item) in items.into_iter().enumerate() {
        tasks.push(numbered(position, item, &work));
    }
    let mut done: Vec<_> = stream::iter(tasks).buffer_unordered(MOST_AT_ONCE).collect().await;
    done.sort_by_key(|(position, _)| *position);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Makes the work's future only once it is its turn, since thousands of them would take much memory.
async fn numbered<T, Work: Future>(position: usize, item: T, work: &impl Fn(T) -> Work) -> (usize, Work::Output) {
    (position, Box::pin(work(item)).await)
}
