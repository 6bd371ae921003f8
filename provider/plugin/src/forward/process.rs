//! Starts a provider's binary under a guard, and calls it over mutual TLS as Terraform would.

use std::error::Error;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use http::Uri;
use http::uri::PathAndQuery;
use hyper::client::conn::http2::{self, SendRequest};
use hyper_util::rt::{TokioExecutor, TokioIo};
use prost::bytes::Bytes;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::sync::Mutex;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tonic::body::Body;
use tonic::{Status, Streaming};

use super::guard::GUARD_COMMAND;
use crate::grpc::{MAX_MESSAGE_BYTES, SHUTDOWN, Undecoded};
use crate::handshake::{CLIENT_CERTIFICATE, COOKIE, PROTOCOLS};
use crate::method::Method;
use crate::tls;

/// As long as Terraform waits for a provider.
const START_LIMIT: Duration = Duration::from_secs(60);
/// How long the guard gets to report that the binary has ended.
const REPORT_LIMIT: Duration = Duration::from_secs(5);
/// Terraform kills us two seconds after its own shutdown call.
const CLOSE_LIMIT: Duration = Duration::from_secs(1);
const OUTPUT: &str = "/plugin.GRPCStdio/StreamStdio";

type Cause = Box<dyn Error + Send + Sync>;

/// What went wrong with a binary, as the end of a sentence that starts with its name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ProcessError {
    #[error("is missing")]
    Missing,
    #[error("is not the binary that was installed, and that the lock file pins")]
    Altered,
    #[error("cannot be checked against the lock file ({0})")]
    Unverified(String),
    #[error("did not start as a provider: {0}")]
    Start(String),
    #[error("speaks plugin protocol {0}, and only 5 can be forwarded")]
    Protocol(String),
    #[error("crashed ({0})")]
    Crashed(String),
    #[error("failed a call: {}", .0.message())]
    Refused(Status),
}

pub struct Process {
    calls: SendRequest<Body>,
    guard: Mutex<Child>,
    /// The rest of the guard's output, and the last line that was read of it.
    report: Mutex<(Lines<BufReader<ChildStdout>>, String)>,
}

impl Process {
    /// Starts the binary. `log` takes its standard error.
    pub async fn start(program: &Path, log: Stdio) -> Result<Process, ProcessError> {
        let launched = timeout(START_LIMIT, Process::launch(program, log)).await;
        let process = launched.unwrap_or_else(|_| Err("it said nothing for a minute".into())).map_err(|cause| {
            cause.downcast().map_or_else(|other| ProcessError::Start(other.to_string()), |own| *own)
        })?;

        // What the binary prints from now on comes as a stream, and it would block if nobody read that.
        let calls = process.calls.clone();
        tokio::spawn(async move {
            let mut output = call(calls, OUTPUT, Bytes::new()).await?;
            while output.message().await?.is_some() {}
            Ok::<(), Status>(())
        });
        Ok(process)
    }

    async fn launch(program: &Path, log: Stdio) -> Result<Process, Cause> {
        let own = tls::identity()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(GUARD_COMMAND).arg(program).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log);
        command.envs([COOKIE, (PROTOCOLS, "5"), (CLIENT_CERTIFICATE, &own.cert.pem())]);
        command.env_remove("PLUGIN_MULTIPLEX_GRPC");
        // A signal to Terraform's process group must spare the guard, and reaches the binary as StopProvider.
        #[cfg(unix)]
        command.process_group(0);
        #[cfg(windows)]
        command.creation_flags(0x200); // CREATE_NEW_PROCESS_GROUP

        let mut guard = command.spawn()?;
        let mut lines = BufReader::new(guard.stdout.take().ok_or("it has no output")?).lines();
        let line = lines.next_line().await?.unwrap_or_default();
        let ["1", protocol, network, address, "grpc", certificate, ..] = line.split('|').collect::<Vec<_>>()[..] else {
            return Err(line.into());
        };
        if protocol != "5" {
            return Err(ProcessError::Protocol(protocol.to_owned()).into());
        }

        let tls = TlsConnector::from(Arc::new(tls::client_config(&own, STANDARD_NO_PAD.decode(certificate)?.into())?));
        let calls = match network {
            #[cfg(unix)]
            "unix" => connect(tls, tokio::net::UnixStream::connect(address).await?).await?,
            // On Windows, Go's plugins listen on loopback.
            "tcp" => {
                let stream = tokio::net::TcpStream::connect(address).await?;
                stream.set_nodelay(true)?;
                connect(tls, stream).await?
            }
            other => return Err(format!("it listens on the unknown network {other:?}").into()),
        };
        Ok(Process { calls, guard: Mutex::new(guard), report: Mutex::new((lines, String::new())) })
    }

    /// Makes a call of protocol 5. Dropping the replies cancels it.
    pub async fn call(&self, method: Method, request: Bytes) -> Result<Streaming<Bytes>, ProcessError> {
        self.explained(call(self.calls.clone(), &method.path_in_5(), request).await).await
    }

    pub async fn next(&self, replies: &mut Streaming<Bytes>) -> Result<Option<Bytes>, ProcessError> {
        self.explained(replies.message().await).await
    }

    /// Makes a call that has one reply.
    pub async fn ask(&self, method: Method, request: Bytes) -> Result<Bytes, ProcessError> {
        let mut replies = self.call(method, request).await?;
        let reply = self.next(&mut replies).await?;
        reply.ok_or_else(|| ProcessError::Refused(Status::internal(format!("{} had no reply", method.name()))))
    }

    /// Tells the binary's own refusal from a broken connection, and finds out why that broke.
    async fn explained<T>(&self, result: Result<T, Status>) -> Result<T, ProcessError> {
        let status = match result {
            Ok(value) => return Ok(value),
            Err(status) if status.source().is_none() => return Err(ProcessError::Refused(status)),
            Err(status) => status,
        };
        let (lines, last) = &mut *self.report.lock().await;
        while let Ok(Ok(Some(line))) = timeout(REPORT_LIMIT, lines.next_line()).await {
            *last = line;
        }
        Err(ProcessError::Crashed(if last.is_empty() { status.message().to_owned() } else { last.clone() }))
    }

    /// Ends the binary. Dropping this does so too, but does not wait.
    pub async fn close(&self) {
        let ending = async {
            // This reaches a binary that has lost its guard. Waiting for the guard closes its input.
            let _ = call(self.calls.clone(), SHUTDOWN, Bytes::new()).await;
            self.guard.lock().await.wait().await
        };
        let _ = timeout(CLOSE_LIMIT, ending).await;
    }
}

async fn connect(
    tls: TlsConnector,
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
) -> Result<SendRequest<Body>, Cause> {
    let stream = tls.connect("localhost".try_into()?, stream).await?;
    let (calls, connection) = http2::handshake(TokioExecutor::new(), TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(calls)
}

async fn call(mut calls: SendRequest<Body>, path: &str, request: Bytes) -> Result<Streaming<Bytes>, Status> {
    let path = PathAndQuery::try_from(path).map_err(|error| Status::internal(error.to_string()))?;
    let service = tower::service_fn(move |request| calls.send_request(request));
    let client = tonic::client::Grpc::with_origin(service, Uri::from_static("https://localhost"));
    let mut client = client.max_decoding_message_size(MAX_MESSAGE_BYTES);
    Ok(client.server_streaming(tonic::Request::new(request), path, Undecoded).await?.into_inner())
}
