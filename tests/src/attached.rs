//! The provider, started with `-debug` for Terraform to attach to.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};

use crate::{Workspace, provider_binary};

impl Workspace {
    /// Gives `work` the `TF_REATTACH_PROVIDERS` that the provider prints, and stops it whatever comes of that.
    pub fn with_attached_provider<T>(&mut self, work: impl FnOnce(&mut Workspace, String) -> Result<T>) -> Result<T> {
        let mut provider = self.command(provider_binary()?, &["-debug"]).stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(provider.stdout.take().context("no output")?).lines().map_while(Result::ok);
        let printed = lines.find_map(|line| Some(line.split('\'').nth(1)?.to_owned()));
        let outcome = printed.context("the provider did not start").and_then(|printed| work(self, printed));
        press_ctrl_c(&provider)?;
        ensure!(provider.wait()?.success());
        outcome
    }
}

pub(crate) fn press_ctrl_c(process: &Child) -> std::io::Result<ExitStatus> {
    Command::new("sh").args(["-c", "kill -INT $0", &process.id().to_string()]).status()
}
