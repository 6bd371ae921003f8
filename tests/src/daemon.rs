//! A server process that cannot outlive us.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// Kills the program once standard input closes, which happens however this process ends.
const SUPERVISOR: &str = r#""$@" </dev/null & read _; kill -KILL $!; wait"#;

pub struct Daemon {
    supervisor: Child,
    log: PathBuf,
}

impl Daemon {
    pub fn start(program: &Path, flags: &str, directory: &Path) -> Result<Daemon> {
        let log = directory.join(program.file_name().unwrap_or_default()).with_extension("log");
        let output = File::create(&log)?;
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", SUPERVISOR, "sh"])
            .arg(program)
            .args(flags.split_whitespace())
            .current_dir(directory)
            .env_clear()
            // The servers are in Go, and tests are shorter of time than of memory.
            .env("GOGC", "300");
        // In a group of its own, the supervisor survives Ctrl-C long enough to do its job.
        command.process_group(0).stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(output);
        Ok(Daemon { supervisor: command.spawn().with_context(|| format!("cannot start {}", program.display()))?, log })
    }

    pub fn last_words(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        format!("{}:\n{}", self.log.display(), lines[lines.len().saturating_sub(8)..].join("\n"))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // Waiting closes its standard input.
        let _ = self.supervisor.wait();
    }
}
