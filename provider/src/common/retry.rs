//! When a failed request is sent again, and for how long. Both providers go by these rules.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use http::header::RETRY_AFTER;
use http::{HeaderMap, StatusCode};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

/// How long a request is tried if no `timeouts` block governs it, and at most after a 500, which is no passing one if
/// it lasts longer.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long an optional request is tried. It also holds after one has used up its patience, so that hundreds of
/// resources do not each do the same.
const BRIEF_PATIENCE: Duration = Duration::from_secs(1);
/// The least time for one attempt, so that even when time is up a request can find out what became of a write.
const SHORTEST_ATTEMPT: Duration = Duration::from_secs(5);
/// How long after an interrupt an answer may still come.
const GRACE: Duration = Duration::from_secs(1);
/// The longest limit. It keeps a sum with the clock from overflowing.
const FOREVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);

#[derive(Clone, Copy)]
enum Patience {
    Until(Instant),
    /// For each request anew.
    Each(Duration),
}

tokio::task_local! {
    static GRANTED: Patience;
}

/// Runs `work`, whose requests are tried again until `limit` has passed.
pub async fn within<T>(limit: Option<Duration>, work: impl Future<Output = T>) -> T {
    let until = |limit: Duration| Patience::Until(Instant::now() + limit.min(FOREVER));
    GRANTED.scope(limit.map_or(Patience::Each(PATIENCE), until), work).await
}

/// Runs `work` with little patience, for requests that can be done without.
pub async fn briefly<T>(work: impl Future<Output = T>) -> T {
    GRANTED.scope(Patience::Each(BRIEF_PATIENCE), work).await
}

/// How an attempt failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// It had no effect, and another would fare no better.
    Lasting,
    Unauthorized,
    /// No connection could be made.
    Unconnected,
    /// The server turned it away for now.
    Busy,
    /// A gateway gave up on it, or the connection broke or hung.
    Lost,
    Internal,
    /// It succeeded, but with an answer that is not the API's.
    Garbled,
}

impl Fault {
    pub fn of_status(code: StatusCode) -> Fault {
        match code.as_u16() {
            401 => Fault::Unauthorized,
            429 => Fault::Busy,
            500 => Fault::Internal,
            408 | 502..=504 => Fault::Lost,
            _ => Fault::Lasting,
        }
    }

    /// The fault of a connection that could not be made. A wrong certificate stays wrong.
    pub fn of_connect(error: &(dyn std::error::Error + 'static)) -> Fault {
        use std::io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, TimedOut, UnexpectedEof};
        let mut chain = std::iter::successors(Some(error), |error| match error.downcast_ref::<std::io::Error>() {
            // Its `source` skips the error that it wraps.
            Some(outer) => outer.get_ref().map(|inner| inner as _),
            None => error.source(),
        });
        let fault = chain.find_map(|error| {
            if let Some(handshake) = error.downcast_ref::<openssl::ssl::Error>() {
                return Some(if handshake.ssl_error().is_some() { Fault::Lasting } else { Fault::Busy });
            }

            match error.downcast_ref::<std::io::Error>()?.kind() {
                std::io::ErrorKind::InvalidData => Some(Fault::Lasting),
                BrokenPipe | ConnectionAborted | ConnectionReset | TimedOut | UnexpectedEof => Some(Fault::Busy),
                _ => None,
            }
        });
        fault.unwrap_or(Fault::Unconnected)
    }
}

/// The error of one attempt, with what decides whether to try again.
pub struct FailedAttempt<E> {
    pub error: E,
    pub fault: Fault,
    pub retry_after: Option<Duration>,
}

impl<E> FailedAttempt<E> {
    pub fn new(fault: Fault, error: E) -> Self {
        FailedAttempt { error, fault, retry_after: None }
    }
}

/// Reads the `Retry-After` header, which holds seconds or a date.
pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?;
    let until_date = || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    text.parse().ok().map(Duration::from_secs).or_else(until_date)
}

/// What the requests to one server have in common.
#[derive(Default)]
pub struct Retrier {
    stop: CancellationToken,
    stopped_at: OnceLock<Instant>,
    has_answered: AtomicBool,
    is_down: AtomicBool,
}

/// The attempts at one request.
pub struct Attempts<'a> {
    retrier: &'a Retrier,
    request: &'a str,
    started: Instant,
    patience: Patience,
    pauses: ExponentialBackoff,
    has_renewed: bool,
    pub failures: u32,
    /// One of them may have had its effect.
    pub is_in_doubt: bool,
}

#[derive(Debug, PartialEq)]
pub enum Next {
    Again,
    /// Again, with a fresh credential.
    Renew,
    GiveUp,
}

impl Retrier {
    pub fn new(stop: CancellationToken) -> Retrier {
        Retrier { stop, ..Retrier::default() }
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.is_cancelled()
    }

    /// Starts the attempts at one request. `request` names it in the log.
    pub fn attempts<'a>(&'a self, request: &'a str) -> Attempts<'a> {
        let pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(50))
            .with_max_delay(Duration::from_secs(5))
            .without_max_times()
            .with_jitter();
        Attempts {
            retrier: self,
            request,
            started: Instant::now(),
            patience: GRANTED.try_get().unwrap_or(Patience::Each(PATIENCE)),
            pauses: pauses.build(),
            has_renewed: false,
            failures: 0,
            is_in_doubt: false,
        }
    }

    /// Runs `work`. `None` if an interrupt ends it first.
    pub async fn unless_interrupted<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let grace = async {
            self.stop.cancelled().await;
            sleep_until(*self.stopped_at.get_or_init(Instant::now) + GRACE).await;
        };
        tokio::select! {
            biased;
            () = grace => None,
            done = work => Some(done),
        }
    }
}

impl Attempts<'_> {
    /// Makes one attempt, for `longest` at most. `silence` gives the error for one that ends without an answer.
    pub async fn make<T, E>(
        &self,
        longest: Duration,
        attempt: impl Future<Output = Result<T, FailedAttempt<E>>>,
        silence: impl FnOnce(String) -> E,
    ) -> Result<T, FailedAttempt<E>> {
        let limit = match self.patience {
            Patience::Until(deadline) => longest.min(deadline.duration_since(Instant::now()).max(SHORTEST_ATTEMPT)),
            Patience::Each(_) => longest,
        };
        let cause = match self.retrier.unless_interrupted(timeout(limit, attempt)).await {
            Some(Ok(outcome)) => {
                if outcome.as_ref().err().is_none_or(|failed| failed.fault != Fault::Unconnected) {
                    self.retrier.has_answered.store(true, Relaxed);
                }
                if outcome.is_ok() {
                    self.retrier.is_down.store(false, Relaxed);
                }
                return outcome;
            }
            Some(Err(_)) => format!("nothing came within {limit:.0?}"),
            None => "Terraform was interrupted".to_owned(),
        };
        Err(FailedAttempt::new(Fault::Lost, silence(cause)))
    }

    /// Pauses, if there is to be another attempt.
    pub async fn after<E>(&mut self, failed: &FailedAttempt<E>) -> Next {
        let FailedAttempt { fault, retry_after, .. } = *failed;
        let retrier = self.retrier;
        self.failures += 1;
        self.is_in_doubt |= matches!(fault, Fault::Lost | Fault::Internal | Fault::Garbled);
        if fault == Fault::Unauthorized && !self.has_renewed {
            self.has_renewed = true;
            return Next::Renew;
        }

        let deadline = match (fault, self.patience) {
            (Fault::Unauthorized | Fault::Lasting | Fault::Garbled, _) => return Next::GiveUp,
            // A server that has never been there is more likely a wrong address than an outage.
            (Fault::Unconnected, _) if !retrier.has_answered.load(Relaxed) => return Next::GiveUp,
            (_, Patience::Each(_)) if retrier.is_down.load(Relaxed) => self.started + BRIEF_PATIENCE,
            (_, Patience::Each(patience)) => self.started + patience,
            (Fault::Internal, Patience::Until(deadline)) => deadline.min(self.started + PATIENCE),
            (_, Patience::Until(deadline)) => deadline,
        };

        let pause = retry_after.unwrap_or_default().saturating_add(self.pauses.next().unwrap_or_default());
        if pause >= deadline.saturating_duration_since(Instant::now()) {
            if matches!(self.patience, Patience::Each(PATIENCE)) {
                retrier.is_down.store(true, Relaxed);
            }
            return Next::GiveUp;
        }

        tracing::warn!("{}: trying again in {pause:.1?}", self.request);
        match retrier.stop.run_until_cancelled(sleep(pause)).await {
            Some(()) => Next::Again,
            None => Next::GiveUp,
        }
    }

    /// Adds to an error's name for the request.
    pub fn annotate(&self, request: &mut String) {
        if self.failures > 1 {
            *request += &format!(", tried {} times in {:.0?},", self.failures, self.started.elapsed());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many whole seconds of the paused clock pass until a request that always fails is given up.
    async fn seconds_spent(retrier: &Retrier, fault: Fault, limit: Option<u64>, retry_after: Option<u64>) -> u64 {
        let failed = FailedAttempt { error: (), fault, retry_after: retry_after.map(Duration::from_secs) };
        let trying = async {
            let mut attempts = retrier.attempts("");
            while attempts.after(&failed).await != Next::GiveUp {}
            attempts.started.elapsed().as_secs()
        };
        within(limit.map(Duration::from_secs), trying).await
    }

    #[tokio::test(start_paused = true)]
    async fn each_fault_gets_its_patience() {
        let cases = [
            (Fault::Lost, Some(600), None, 590..600),
            (Fault::Lost, None, None, 50..60),
            (Fault::Internal, Some(600), None, 50..60),
            (Fault::Busy, Some(100), Some(40), 80..82),
            (Fault::Busy, Some(100), Some(u64::MAX), 0..1),
            (Fault::Unconnected, Some(600), None, 0..1),
            (Fault::Unauthorized, Some(u64::MAX), None, 0..1),
            (Fault::Lasting, Some(600), None, 0..1),
        ];
        for (fault, limit, retry_after, wanted) in cases {
            let spent = seconds_spent(&Retrier::default(), fault, limit, retry_after).await;
            assert!(wanted.contains(&spent), "{fault:?} within {limit:?} took {spent}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn an_outage_is_waited_out_once_until_the_server_is_back() {
        let retrier = Retrier::default();
        let answer = || async { retrier.attempts("").make(PATIENCE, async { Ok(()) }, drop).await.is_ok() };
        for _ in 0..2 {
            assert!(answer().await);
            assert!(seconds_spent(&retrier, Fault::Unconnected, None, None).await >= 50);
            assert!(seconds_spent(&retrier, Fault::Unconnected, None, None).await <= BRIEF_PATIENCE.as_secs());
        }
    }

    #[tokio::test(start_paused = true)]
    async fn after_an_interrupt_all_that_hangs_shares_one_second() {
        let retrier = Retrier::default();
        let started = Instant::now();
        retrier.stop.cancel();
        for _ in 0..3 {
            let hanging = retrier.attempts("").make::<(), _>(PATIENCE, std::future::pending(), |cause| cause).await;
            assert!(hanging.is_err_and(|failed| failed.error.contains("interrupted")));
        }

        assert_eq!(seconds_spent(&retrier, Fault::Busy, None, Some(30)).await, 0);
        assert_eq!(started.elapsed().as_secs(), 1);
    }

    #[test]
    fn retry_after_may_be_a_date() {
        let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(7200));
        let pause = retry_after(&HeaderMap::from_iter([(RETRY_AFTER, date.parse().unwrap())]));
        assert_eq!(pause.map(|pause| pause.as_secs() / 3600), Some(1));
    }
}
