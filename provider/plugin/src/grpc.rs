//! gRPC without types: each call is one encoded request and a stream of encoded replies.
//!
//! On the wire a unary call is a stream of one reply, so this serves both kinds.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::{FutureExt, Stream, StreamExt, stream};
use http::{Request, Response};
use hyper::body::Incoming;
use keelson_schema::Diagnostic;
use prost::Message;
use prost::bytes::{Buf, BufMut, Bytes};
use tokio::sync::{Notify, mpsc};
use tonic::Status;
use tonic::body::Body;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};

use crate::method::Method;
use crate::{publish, wire};

/// The limit of Terraform's own servers.
pub const MAX_MESSAGE_BYTES: usize = 256 << 20;
pub const SHUTDOWN: &str = "/plugin.GRPCController/Shutdown";
/// How many replies of a stream may wait for Terraform to read them.
const BACKLOG: usize = 16;

/// What answers the calls.
pub trait Service: Send + Sync + 'static {
    fn answer(
        self: Arc<Self>,
        method: Method,
        request: Bytes,
        replies: &Replies,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Runs before the process ends.
    fn close(&self) -> impl Future<Output = ()> {
        async {}
    }
}

/// Where a call's replies go.
pub struct Replies(mpsc::Sender<Result<Bytes, Status>>);

impl Replies {
    /// Drops the reply if Terraform has hung up.
    pub async fn send(&self, reply: impl Into<Bytes>) {
        let _ = self.0.send(Ok(reply.into())).await;
    }

    /// Makes a place for replies that Terraform is not to get. The future gives them once that place is dropped.
    pub fn collected() -> (Replies, impl Future<Output = Vec<Bytes>>) {
        let (sender, mut receiver) = mpsc::channel(BACKLOG);
        let replies = stream::poll_fn(move |context| receiver.poll_recv(context));
        (Replies(sender), replies.flat_map(stream::iter).collect())
    }

    /// Ends when Terraform has cancelled the call.
    pub async fn abandoned(&self) {
        self.0.closed().await;
    }
}

/// Why a call ends without the reply that was asked for.
#[derive(Clone, Debug)]
pub enum Failure {
    /// These go into a reply, so that Terraform goes on with the other resources.
    Diagnostics(Vec<wire::Diagnostic>),
    Status(Status),
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Failure {
        Failure::Diagnostics(publish::diagnostics([error]))
    }
}

impl From<Status> for Failure {
    fn from(status: Status) -> Failure {
        Failure::Status(status)
    }
}

impl From<prost::DecodeError> for Failure {
    fn from(error: prost::DecodeError) -> Failure {
        Status::internal(error.to_string()).into()
    }
}

impl Failure {
    fn into_reply(self, method: Method) -> Result<Bytes, Status> {
        match self {
            Failure::Status(status) => Err(status),
            Failure::Diagnostics(all) => {
                let summary = all.first().map(|first| first.summary.clone()).unwrap_or_default();
                method.failure(all).map(Bytes::from).ok_or_else(|| Status::internal(summary))
            }
        }
    }
}

pub fn parse<T: Message + Default>(message: Bytes) -> Result<T, Failure> {
    Ok(T::decode(message)?)
}

/// A service as its connections see it.
pub struct Endpoint<S> {
    pub service: Arc<S>,
    pub shutdown: Notify,
}

impl<S: Service> Endpoint<S> {
    pub async fn route(&self, request: Request<Incoming>) -> Response<Body> {
        let path = request.uri().path();
        tracing::trace!(path, "call");
        let mut grpc = tonic::server::Grpc::new(Undecoded).max_decoding_message_size(MAX_MESSAGE_BYTES);
        if path == SHUTDOWN {
            self.shutdown.notify_one();
            let agree = tower::service_fn(|_| async { Ok(tonic::Response::new(Bytes::new())) });
            return grpc.unary(agree, request).await;
        }
        let Some(method) = Method::of_path(path) else { return Status::unimplemented(path).into_http() };
        let answer = tower::service_fn(|request: tonic::Request<Bytes>| {
            start(Arc::clone(&self.service), method, request.into_inner()).map(|all| Ok(tonic::Response::new(all)))
        });
        grpc.server_streaming(answer, request).await
    }
}

/// Answers in a task of its own, which finishes a write even if Terraform hangs up.
async fn start(
    service: Arc<impl Service>,
    method: Method,
    request: Bytes,
) -> impl Stream<Item = Result<Bytes, Status>> {
    let (sender, mut receiver) = mpsc::channel(BACKLOG);
    tokio::spawn(async move {
        let replies = Replies(sender);
        let answered = AssertUnwindSafe(service.answer(method, request, &replies)).catch_unwind().await;
        if let Err(failure) = answered.unwrap_or_else(|_| Err(panicked().into())) {
            let _ = replies.0.send(failure.into_reply(method)).await;
        }
    });
    // The headers wait for the first reply, so that most calls take one write.
    stream::iter(receiver.recv().await).chain(stream::poll_fn(move |context| receiver.poll_recv(context)))
}

fn panicked() -> Diagnostic {
    let detail = "This is a bug in Keelson. Please report it with the line that starts \"Keelson failed at\" in the \
                  output of TF_LOG=error. The resource's state is as it was, so check whether a create took effect.";
    Diagnostic::error("The provider failed unexpectedly", detail)
}

/// The codec that leaves messages as they are.
pub struct Undecoded;

impl Codec for Undecoded {
    type Encode = Bytes;
    type Decode = Bytes;
    type Encoder = Undecoded;
    type Decoder = Undecoded;

    fn encoder(&mut self) -> Undecoded {
        Undecoded
    }

    fn decoder(&mut self) -> Undecoded {
        Undecoded
    }
}

impl Encoder for Undecoded {
    type Item = Bytes;
    type Error = Status;

    fn encode(&mut self, message: Bytes, out: &mut EncodeBuf<'_>) -> Result<(), Status> {
        out.put(message);
        Ok(())
    }
}

impl Decoder for Undecoded {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, input: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(input.copy_to_bytes(input.remaining())))
    }
}
