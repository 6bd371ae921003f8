//! Builds a kustomization with the user's own `kustomize` or `kubectl`.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Stdio;
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use tokio::process::Command;

use crate::common::machine;
use crate::common::redaction::BLANK;

const BUILDERS: [(&str, &str); 2] = [("kustomize", "build"), ("kubectl", "kustomize")];
/// Long enough to fetch remote bases.
const TIMEOUT: Duration = Duration::from_secs(5 * 60);

/// The parts of kustomize's errors that repeat its input: a generator's literals, a patch, an object.
#[expect(clippy::expect_used, reason = "the pattern is a constant")]
static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)(literal sources?|with config:|in object|JSON patch from|map\[).*").expect("a valid pattern")
});

/// The YAML that the folder builds, or why it does not.
pub async fn build(folder: &Path) -> Result<String, String> {
    // Nothing that starts with a root can be taken for a flag or a URL.
    let folder = std::path::absolute(folder).map_err(|error| error.to_string())?;
    for (program, verb) in BUILDERS {
        let running = Command::new(machine::program(program))
            .arg(verb)
            .arg(&folder)
            .stdin(Stdio::null())
            .kill_on_drop(true)
            .output();
        let output = match tokio::time::timeout(TIMEOUT, running).await {
            Ok(Err(error)) if error.kind() == ErrorKind::NotFound => continue,
            Ok(output) => output.map_err(|error| format!("{program} cannot be started: {error}"))?,
            Err(_) => return Err(format!("`{program} {verb}` took more than {}", humantime::format_duration(TIMEOUT))),
        };
        if !output.status.success() {
            let said = without_input(String::from_utf8_lossy(&output.stderr).trim());
            return Err(format!("`{program} {verb}` ended with {}: {said}", output.status));
        }
        return String::from_utf8(output.stdout).map_err(|_| format!("What `{program} {verb}` printed is not UTF-8"));
    }
    Err("It has a kustomization, and neither kustomize nor kubectl is on the PATH. Install one of them".to_owned())
}

fn without_input(said: &str) -> String {
    QUOTED.replace(said, format!("$1 {BLANK}")).into_owned()
}
