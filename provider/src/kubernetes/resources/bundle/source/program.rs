//! Runs one of the user's own programs, such as `kustomize` or `helm`.

use std::io::ErrorKind;
use std::process::Stdio;
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::process::Command;

/// Long enough to fetch remote bases and charts.
const TIMEOUT: Duration = Duration::from_secs(5 * 60);

/// Why a program gave no result. Each reads as what follows the program's name.
#[derive(Debug, thiserror::Error)]
pub enum ProgramError {
    #[error("is not on the PATH")]
    Missing,
    #[error("cannot be run: {0}")]
    Unusable(std::io::Error),
    #[error("took more than {}", humantime::format_duration(TIMEOUT))]
    TimedOut,
    /// `said` may quote the program's input, so it is not printed here.
    #[error("ended with {status}")]
    Failed { status: std::process::ExitStatus, said: String },
}

/// Runs `command` with `input` as its standard input, and gives its standard output.
pub async fn run(command: &mut Command, input: &str) -> Result<Vec<u8>, ProgramError> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
    let mut child = command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => ProgramError::Missing,
        _ => ProgramError::Unusable(error),
    })?;

    let stdin = child.stdin.take();
    let feeding = async {
        if let Some(mut stdin) = stdin {
            // A program that ends before it has read its input says why itself.
            let _ = stdin.write_all(input.as_bytes()).await;
        }
    };
    let running = async { tokio::join!(feeding, child.wait_with_output()).1 };
    let ended = tokio::time::timeout(TIMEOUT, running).await.map_err(|_| ProgramError::TimedOut)?;
    let output = ended.map_err(ProgramError::Unusable)?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(ProgramError::Failed { status: output.status, said: String::from_utf8_lossy(&output.stderr).trim().to_owned() })
}
