//! Runs a credential plugin.

use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use keelson_yaml as yaml;
use kube::config::ExecConfig;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::json;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::process::{Child, Command};

use crate::common::machine;
use crate::common::redaction::Secrets;

/// How long its output may stay open after it has ended. A browser that it has started holds that for good.
const LAST_OUTPUT: Duration = Duration::from_millis(200);
const MOST_OUTPUT_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
struct ExecCredential {
    status: Issued,
}

/// What a plugin prints.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Issued {
    pub token: Option<String>,
    pub client_certificate_data: Option<String>,
    pub client_key_data: Option<String>,
    pub expiration_timestamp: Option<String>,
}

impl Issued {
    pub fn has_certificate(&self) -> bool {
        self.client_certificate_data.as_ref().is_some_and(|pem| !pem.is_empty())
    }
}

pub async fn run(exec: &ExecConfig) -> Result<Issued, String> {
    let program = exec.command.as_deref().ok_or("the credential plugin has no command")?;
    let variables: Vec<_> = exec
        .env
        .iter()
        .flatten()
        .filter_map(|each| Some((each.get("name")?, each.get("value").map_or("", String::as_str))))
        .collect();
    let mut secrets = Secrets::default();
    let is_secret = |name: &str| ["TOKEN", "SECRET", "PASSWORD", "KEY"].iter().any(|word| name.contains(word));
    secrets.add(variables.iter().filter(|(name, _)| is_secret(name)).map(|(_, value)| *value));

    // A provider has no terminal.
    let spec = json!({ "interactive": false, "cluster": exec.cluster });
    let request = json!({ "apiVersion": exec.api_version, "kind": "ExecCredential", "spec": spec });
    let child = Command::new(machine::program(program))
        .args(exec.args.iter().flatten())
        .envs(variables)
        .env("KUBERNETES_EXEC_INFO", request.to_string())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .map_err(|error| {
            let hint = exec.install_hint.as_deref().map(|hint| format!(". {}", hint.trim())).unwrap_or_default();
            format!("the credential plugin {program:?} cannot be started: {error}{hint}")
        })?;

    let Output { status, printed, complaint } = finish(child, Arc::new(secrets)).await?;
    if !status.success() {
        return Err(format!("the credential plugin ended with {status}: {}", complaint.trim()));
    }

    // The parser's own message would quote the credential.
    let documents = yaml::documents(&printed).unwrap_or_default();
    let parsed = documents.first().and_then(|first| ExecCredential::deserialize(first.to_json()).ok());
    let is_usable = |issued: &Issued| issued.token.iter().any(|token| !token.is_empty()) || issued.has_certificate();
    let usable = parsed.map(|credential| credential.status).filter(is_usable);
    Ok(usable.ok_or("the credential plugin did not print an ExecCredential with a token or a certificate")?)
}

struct Output {
    status: ExitStatus,
    printed: String,
    /// Its standard error, without secrets.
    complaint: String,
}

/// Waits for the plugin's end. Its standard error goes to the log as it comes, since it may say where to log in.
async fn finish(mut child: Child, secrets: Arc<Secrets>) -> Result<Output, String> {
    let scrubbed = move |bytes: &[u8]| {
        let mut text = String::from_utf8_lossy(bytes).into_owned();
        secrets.scrub(&mut text);
        text
    };
    let log = {
        let scrubbed = scrubbed.clone();
        move |bytes: &[u8]| {
            for line in scrubbed(bytes).lines() {
                tracing::warn!("The credential plugin says: {line}");
            }
        }
    };

    let printed = Arc::new(Mutex::new(Vec::new()));
    let complaint = Arc::new(Mutex::new(Vec::new()));
    let printing = tokio::spawn(collect(child.stdout.take(), Arc::clone(&printed), |_| {}));
    let complaining = tokio::spawn(collect(child.stderr.take(), Arc::clone(&complaint), log));
    let status = child.wait().await.map_err(|error| format!("the credential plugin was lost: {error}"))?;
    let _ = tokio::time::timeout(LAST_OUTPUT, async { tokio::join!(printing, complaining) }).await;

    let printed = String::from_utf8_lossy(&printed.lock()).into_owned();
    Ok(Output { status, printed, complaint: scrubbed(&complaint.lock()) })
}

/// Reads a pipe until all have closed it, so that a program which the plugin leaves behind can go on writing.
async fn collect(pipe: Option<impl AsyncRead + Unpin>, all: Arc<Mutex<Vec<u8>>>, see: impl Fn(&[u8])) {
    let Some(mut pipe) = pipe else { return };
    let mut chunk = Vec::with_capacity(64 << 10);
    while pipe.read_buf(&mut chunk).await.is_ok_and(|length| length > 0) {
        see(&chunk);
        let mut all = all.lock();
        if all.len() < MOST_OUTPUT_BYTES {
            all.extend_from_slice(&chunk);
        }
        chunk.clear();
    }
}
