//! Which connection a request takes: one that all share over HTTP/2, or one of its own over HTTP/1.1.

use std::sync::Arc;
use std::time::Duration;

use http::{Request, Response};
use http_body_util::BodyExt;
use http_body_util::combinators::UnsyncBoxBody;
use hyper_util::client::legacy::connect::Connect;
use hyper_util::client::legacy::{Builder, Client, Error};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::client::Body;
use tokio::sync::Semaphore;
use tokio_util::bytes::Bytes;
use tower::BoxError;

/// Servers allow 100 or more. Past their limit a request would wait for the end of another, which may be a watch.
const MOST_SHARED_REQUESTS: usize = 64;
/// A silent connection is pinged after this, and dropped if no answer comes. Otherwise every retry would take it again.
const PING_AFTER: Duration = Duration::from_secs(10);
const PING_TIMEOUT: Duration = Duration::from_secs(15);
/// As in client-go. Smaller ones would cost a far server's large answer more round trips.
const STREAM_WINDOW: u32 = 4 << 20;
const CONNECTION_WINDOW: u32 = 1 << 30;

/// The connections to one server.
#[derive(Clone)]
pub struct Pool<Connector> {
    shared: Client<Connector, Body>,
    room: Arc<Semaphore>,
    overflow: Client<Connector, Body>,
}

impl<Connector: Connect + Clone + Send + Sync + 'static> Pool<Connector> {
    /// `shared` may agree on HTTP/2, and `overflow` must not.
    pub fn new(shared: Connector, overflow: Connector) -> Self {
        let mut builder = Builder::new(TokioExecutor::new());
        builder.timer(TokioTimer::new()).pool_timer(TokioTimer::new());
        builder.http2_keep_alive_interval(PING_AFTER).http2_keep_alive_timeout(PING_TIMEOUT);
        builder.http2_initial_stream_window_size(STREAM_WINDOW).http2_initial_connection_window_size(CONNECTION_WINDOW);
        let room = Arc::new(Semaphore::new(MOST_SHARED_REQUESTS));
        Pool { shared: builder.build(shared), room, overflow: builder.build(overflow) }
    }

    pub async fn send(self, request: Request<Body>) -> Result<Response<UnsyncBoxBody<Bytes, BoxError>>, Error> {
        let place = self.room.try_acquire_owned();
        let client = if place.is_ok() { self.shared } else { self.overflow };
        let response = client.request(request).await?;

        // The body holds the place until it is dropped.
        let keep_place = move |error| {
            let _ = &place;
            BoxError::from(error)
        };
        Ok(response.map(|body| body.map_err(keep_place).boxed_unsync()))
    }
}

/// Whether the server has said that it did not act on the request, as it does before it closes a shared connection.
pub fn was_turned_away(error: &Error) -> bool {
    let chain = std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source());
    chain.filter_map(|error| error.downcast_ref::<h2::Error>()).any(|error| {
        let notice = if error.is_go_away() { h2::Reason::NO_ERROR } else { h2::Reason::REFUSED_STREAM };
        error.is_remote() && error.reason() == Some(notice)
    })
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::{Shutdown, TcpListener};

    use super::*;

    // The frame types and error codes of RFC 9113.
    const HEADERS: u8 = 1;
    const RST_STREAM: u8 = 3;
    const SETTINGS: u8 = 4;
    const GOAWAY: u8 = 7;
    const INTERNAL_ERROR: u8 = 2;
    const REFUSED_STREAM: u8 = 7;

    fn frame(kind: u8, stream: u8, payload: &[u8]) -> Vec<u8> {
        [&[0, 0, payload.len() as u8, kind, 0, 0, 0, 0, stream], payload].concat()
    }

    /// The error of a request to a server that answers it with `last` and hangs up.
    async fn error_after(last: Vec<u8>) -> Error {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            let (mut socket, _) = listener.accept()?;
            let mut head = [0; 9];
            socket.read_exact(&mut [0; 24])?;
            while head[3] != HEADERS {
                socket.read_exact(&mut head)?;
                socket.read_exact(&mut vec![0; head[2].into()])?;
            }
            socket.write_all(&[frame(SETTINGS, 0, &[]), last].concat())?;
            socket.shutdown(Shutdown::Write)?;
            std::io::copy(&mut socket, &mut std::io::sink())
        });
        let client = Builder::new(TokioExecutor::new()).http2_only(true).build_http();
        client.request(Request::post(url).body(Body::empty()).unwrap()).await.unwrap_err()
    }

    #[tokio::test]
    async fn only_a_request_that_was_not_acted_on_counts_as_turned_away() {
        let go_away = |last_stream, code| frame(GOAWAY, 0, &[0, 0, 0, last_stream, 0, 0, 0, code]);
        let cases = [
            (frame(RST_STREAM, 1, &[0, 0, 0, REFUSED_STREAM]), true),
            (frame(RST_STREAM, 1, &[0, 0, 0, INTERNAL_ERROR]), false),
            (go_away(0, 0), true),
            (go_away(1, 0), false),
            (go_away(1, INTERNAL_ERROR), false),
            (Vec::new(), false),
        ];
        for (last, wanted) in cases {
            let error = error_after(last.clone()).await;
            assert_eq!(was_turned_away(&error), wanted, "{last:?} gives {error:?}");
        }
    }
}
