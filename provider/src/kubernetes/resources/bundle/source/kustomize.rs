//! Builds a kustomization with the user's own `kustomize` or `kubectl`.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use tokio::process::Command;

use super::program::{self, ProgramError};
use crate::common::machine;
use crate::common::redaction::BLANK;

const BUILDERS: [(&str, &str); 2] = [("kustomize", "build"), ("kubectl", "kustomize")];

/// Where kustomize's errors repeat its input, in the order in which that is taken out. Each group is input.
///
/// Kustomize does not escape what it quotes. So a quotation runs to the last occurrence of the words that follow it, and
/// without those to the end.
const QUOTATIONS: [&str; 19] = [
    // A built-in transformer's settings, and a patch.
    r"with config: (?:(.*\n`): |(.*))",
    r#"\[patch: ("(?:[^"\\]|\\.)*"|.*)"#,
    r#"patch from (?:\[pat(?:h|ch): |(.*))"#,
    // A generator's literals, among them one that is listed as a file.
    r"literal sources (?:(.*): invalid literal source |(.*))",
    r"invalid literal source (?:(.*), expected key=value|(.*))",
    r"file sources: \[[^\]=]*=(?:(.*): no such file or directory|(.*) key name or file path contains|(.*))",
    // A line of an env file, and one that is taken for a key.
    r"line (\[[\d ]*\]) has invalid utf8 bytes :(.*)",
    r"repeats the key (`[\w.-]*[^\w.`-].*)",
    // Inline YAML that cannot be read is taken for a path.
    r"(?:from|on) (?:('[^'\n]*(?:\n|: |\{).*): no such file or directory|('[^'\n]*(?:\n|: |\{).*))",
    // A remote base's credentials.
    r"://([^/\s]+)@",
    // A value that YAML or JSON cannot take.
    r"unknown anchor (?:(.*) referenced|(.*))",
    r"cannot (?:decode|unmarshal) !!\w+ (?:(`.*`) (?:as a|into) |(`.*))",
    r"cannot unmarshal number ([-\d]\S*)",
    r"(?:invalid document separator|invalid map key|node contents):\s(.*)|value: (\{.*)",
    r"out of bounds for value (.*)",
    // An object, as Go prints it. The name of a map's type has no value.
    r"in object (\{.*\}\}|.*)",
    r"(map\[string\]interface \{\}\{.*\}): (?:json|yaml): ",
    r"map\[string\](?:string|interface \{\})(?:[^{]|$)|(map\[.*)",
    // Kustomize's own words take one line.
    r"(\n.*)",
];

#[expect(clippy::expect_used, reason = "the patterns are constants, and the tests use each")]
static PATTERNS: LazyLock<[Regex; QUOTATIONS.len()]> =
    LazyLock::new(|| QUOTATIONS.map(|pattern| Regex::new(&format!("(?s){pattern}")).expect("a valid pattern")));

/// The YAML that the folder builds, or why it does not.
pub async fn build(folder: &Path, flags: &[&str]) -> Result<String, String> {
    // Nothing that starts with a root can be taken for a flag or a URL.
    let folder = std::path::absolute(folder).map_err(|error| error.to_string())?;
    let mut arguments = vec![folder.as_os_str()];
    arguments.extend(flags.iter().map(OsStr::new));

    let built = run_builder(&arguments).await?;
    String::from_utf8(built.output).map_err(|_| format!("`{}` printed what is not UTF-8", built.command))
}

/// Gives the command that [`build`] runs, or why it has none.
pub async fn find_builder() -> Result<String, String> {
    match run_builder(&[OsStr::new("--help")]).await {
        Ok(built) => Ok(built.command),
        Err(problem) => Err(format!("{problem}.")),
    }
}

/// A builder's successful run.
struct Built {
    /// Such as `kubectl kustomize`.
    command: String,
    output: Vec<u8>,
}

/// Runs the first builder that is installed.
async fn run_builder(arguments: &[&OsStr]) -> Result<Built, String> {
    for (program, verb) in BUILDERS {
        let command = format!("{program} {verb}");
        let problem = match program::run(Command::new(machine::program(program)).arg(verb).args(arguments), "").await {
            Ok(output) => return Ok(Built { command, output }),
            Err(ProgramError::Missing) => continue,
            Err(ProgramError::Failed { status, said }) => {
                let arguments = arguments.join(OsStr::new(" "));
                let remedy = format!("For its whole message, run `{command} {}`", arguments.display());
                format!("ended with {status}: {}\n\n{remedy}", reason(&said))
            }
            Err(error) => error.to_string(),
        };
        return Err(format!("`{command}` {problem}"));
    }
    Err("A kustomization needs a builder, and neither kustomize nor kubectl is on the PATH. Install one of them"
        .to_owned())
}

/// Gives kustomize's reason for failing, without its warnings and without any value of its input.
fn reason(said: &str) -> String {
    let error: Vec<_> = said.lines().skip_while(|line| line.starts_with("# Warning")).collect();
    let mut reason = error.join("\n").replace("errors:\n  line", "errors: line");
    for pattern in PATTERNS.iter() {
        reason = without_groups(&reason, pattern);
    }
    reason
}

/// Blanks what the groups of `pattern` match.
fn without_groups(text: &str, pattern: &Regex) -> String {
    let mut kept = String::new();
    let mut done = 0;
    for found in pattern.captures_iter(text) {
        for group in found.iter().skip(1).flatten() {
            kept += &text[done..group.start()];
            kept += BLANK;
            done = group.end();
        }
    }
    kept + &text[done..]
}
