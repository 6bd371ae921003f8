//! The binary behind a provider: started by the first call that needs it, and then told the provider block.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};

use keelson_schema::{Diagnostic, Value};
use prost::Message;
use prost::bytes::Bytes;
use tokio::sync::{Mutex, OnceCell};

use super::files::BackingFiles;
use super::process::{Process, ProcessError};
use super::snapshot::Snapshot;
use crate::dispatch::{decode, dynamic};
use crate::grpc::{Failure, Replies, parse};
use crate::method::Method;
use crate::wire;

pub struct Backing {
    /// What errors call the binary.
    pub(super) title: String,
    files: BackingFiles,
    /// See [`BackingFiles::verify_once`].
    receipt: PathBuf,
    /// What to do if one of the files is lost or damaged.
    remedy: String,
    /// The binary is started once: another process would not know the open ephemeral resources, and might repeat a
    /// write.
    process: OnceCell<Result<Process, ProcessError>>,
    setup: Mutex<Setup>,
    is_stopped: AtomicBool,
    capabilities: OnceCell<wire::ServerCapabilities>,
}

/// The calls about the provider block, and what the binary has said to them.
#[derive(Default)]
struct Setup {
    has_begun: bool,
    waiting: VecDeque<(Method, Bytes)>,
    /// These errors fail every forwarded call.
    errors: Vec<wire::Diagnostic>,
    /// These warnings go with the next reply.
    warnings: Vec<wire::Diagnostic>,
}

impl Backing {
    pub fn new(title: String, files: BackingFiles, receipt: PathBuf, remedy: String) -> Backing {
        Backing {
            title,
            files,
            receipt,
            remedy,
            process: OnceCell::new(),
            setup: Mutex::default(),
            is_stopped: AtomicBool::new(false),
            capabilities: OnceCell::new(),
        }
    }

    pub(super) fn snapshot(&self) -> Result<Snapshot, Diagnostic> {
        Snapshot::read(&self.files.snapshot).map_err(|error| {
            let detail = format!("{}: {error}. {}", self.files.snapshot.display(), self.remedy);
            Diagnostic::error(format!("The schema of {} cannot be read", self.title), detail)
        })
    }

    async fn capabilities(&self) -> Result<&wire::ServerCapabilities, Diagnostic> {
        self.capabilities.get_or_try_init(|| async { Ok(self.snapshot()?.schema.capabilities) }).await
    }

    /// Keeps a call about the provider block until the binary is needed.
    pub(super) async fn hold(&self, method: Method, request: Bytes) {
        self.setup.lock().await.waiting.push_back((method, request));
    }

    pub(super) async fn forward(&self, method: Method, request: Bytes, replies: &Replies) -> Result<(), Failure> {
        if method == Method::PlanResourceChange
            && !self.capabilities().await?.plan_destroy
            && let Some(reply) = plan_of_destroy(parse(request.clone())?)?
        {
            replies.send(reply.encode_to_vec()).await;
            return Ok(());
        }

        let was_stopped = self.is_stopped.load(Ordering::Relaxed);
        let (process, mut warnings) = self.ready(method).await?;
        // The binary would not apply an earlier stop request to this call.
        if !was_stopped && self.is_stopped.load(Ordering::Relaxed) {
            let detail =
                format!("The call had not been sent to {}, so nothing has changed. Run the command again.", self.title);
            return Err(Diagnostic::error("Interrupted", detail).into());
        }

        let relaying = async {
            let mut stream = process.call(method, request).await?;
            while let Some(reply) = process.next(&mut stream).await? {
                match warnings.take() {
                    Some(more) => replies.send([&reply[..], &more].concat()).await,
                    None => replies.send(reply).await,
                }
            }
            Ok(())
        };
        tokio::select! {
            relayed = relaying => relayed.map_err(|error| self.failure(method, error)),
            () = replies.abandoned() => Ok(()),
        }
    }

    /// Starts the binary and tells it the provider block. Also gives its warnings about that, as a part of a reply.
    async fn ready(&self, method: Method) -> Result<(&Process, Option<Vec<u8>>), Failure> {
        let started = self.process.get_or_init(|| self.start()).await;
        let process = started.as_ref().map_err(|error| self.failure(method, error.clone()))?;
        let mut setup = self.setup.lock().await;

        if !std::mem::replace(&mut setup.has_begun, true) && !self.capabilities().await?.get_provider_schema_optional {
            let asking = process.ask(Method::GetProviderSchema, Bytes::new()).await;
            asking.map_err(|error| self.failure(Method::GetProviderSchema, error))?;
        }

        // A call stays in the queue until it is answered, so that nothing reaches a binary that is half set up.
        while setup.errors.is_empty()
            && let Some((step, request)) = setup.waiting.front().cloned()
        {
            let reply = process.ask(step, request).await.map_err(|error| self.failure(step, error))?;
            let said = match step {
                Method::ValidateProviderConfig => parse::<wire::ValidateProviderResponse>(reply)?.diagnostics,
                _ => parse::<wire::Diagnostics>(reply)?.diagnostics,
            };
            for each in said.into_iter().map(about_the_provider_block) {
                if each.severity == wire::SEVERITY_ERROR {
                    setup.errors.push(each);
                } else {
                    setup.warnings.push(each);
                }
            }
            setup.waiting.pop_front();
        }
        if !setup.errors.is_empty() {
            return Err(Failure::Diagnostics(setup.errors.clone()));
        }

        let warnings = method.diagnostics(&setup.warnings).filter(|encoded| !encoded.is_empty());
        if warnings.is_some() {
            setup.warnings.clear();
        }
        Ok((process, warnings))
    }

    async fn start(&self) -> Result<Process, ProcessError> {
        let files = self.files.clone();
        let receipt = self.receipt.clone();
        let verifying = tokio::task::spawn_blocking(move || files.verify_once(&receipt));
        verifying.await.map_err(|error| ProcessError::Unverified(error.to_string()))??;
        // Terraform reads its log lines and its panics from our standard error.
        Process::start(&self.files.program, Stdio::inherit()).await
    }

    /// Passes a stop request on, and gives the reply.
    pub(super) async fn stop(&self, request: Bytes) -> Bytes {
        self.is_stopped.store(true, Ordering::Relaxed);
        let Some(Ok(process)) = self.process.get() else { return Bytes::new() };
        // The calls that a crash has cut short report it.
        process.ask(Method::StopProvider, request).await.unwrap_or_default()
    }

    pub(super) async fn close(&self) {
        if let Some(Ok(process)) = self.process.get() {
            process.close().await;
        }
    }

    fn failure(&self, method: Method, error: ProcessError) -> Failure {
        let (verdict, advice) = match &error {
            ProcessError::Refused(status) => return status.clone().into(),
            ProcessError::Missing => ("is missing", self.remedy.as_str()),
            ProcessError::Altered | ProcessError::Unverified(_) => ("was not started", self.remedy.as_str()),
            ProcessError::Start(_) | ProcessError::Protocol(_) => ("did not start", self.remedy.as_str()),
            ProcessError::Crashed(_) if method == Method::ApplyResourceChange => {
                ("crashed", "The change may have been made all the same, so plan again, and import what was created.")
            }
            ProcessError::Crashed(_) => ("crashed", "Run the command again. TF_LOG=debug shows that binary's log."),
        };
        let program = self.files.program.display();
        let detail = format!("Keelson forwards this to {program}, which {error}. The state is as it was. {advice}");
        Diagnostic::error(format!("{} {verdict}", self.title), detail).into()
    }
}

/// Gives what Terraform itself plans for a provider that cannot plan a destroy. `None` for any other plan.
fn plan_of_destroy(request: wire::PlanRequest) -> Result<Option<wire::PlanResponse>, Diagnostic> {
    let is_destroy = decode(request.config)?.is_null();
    let reply =
        wire::PlanResponse { state: dynamic(&Value::Null), private: request.prior_private, ..Default::default() };
    Ok(is_destroy.then_some(reply))
}

/// Puts a diagnostic's place into words, since Terraform would look for its path in the resource.
fn about_the_provider_block(mut diagnostic: wire::Diagnostic) -> wire::Diagnostic {
    let steps = diagnostic.attribute.take().into_iter().flat_map(|path| path.steps);
    let place = match steps.filter_map(|step| step.attribute_name).collect::<Vec<_>>().join(".") {
        path if path.is_empty() => "This is about the provider block.".to_owned(),
        path => format!("This is about `{path}` in the provider block."),
    };
    diagnostic.detail = format!("{}\n\n{place}", diagnostic.detail).trim_start().to_owned();
    diagnostic
}
