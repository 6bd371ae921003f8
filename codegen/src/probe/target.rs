//! The cluster that is probed.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::server::Server;
use crate::{Error, Project};

pub struct Target {
    pub(super) server: Server,
    /// Nobody else uses it, so objects may be stored. Any other gets only dry runs.
    pub(super) is_disposable: bool,
    /// It stops once its standard input is closed.
    _control_plane: Option<Child>,
}

impl Target {
    pub fn connect(kubeconfig: &Path, is_disposable: bool) -> Result<Target, Error> {
        Ok(Target { server: Server::connect(kubeconfig)?, is_disposable, _control_plane: None })
    }

    /// Starts the tests' control plane. It is another program, since the tests depend on the generated code.
    pub fn start() -> Result<Target, Error> {
        let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.args(["run", "--quiet", "--bin", "control-plane"]).current_dir(Project::own_root());
        let failed = |error: std::io::Error| Error::ControlPlane { problem: error.to_string() };
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(failed)?;

        let line = child.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        let kubeconfig = line.ok_or(Error::ControlPlane { problem: "it has ended".to_owned() })?.map_err(failed)?;
        Ok(Target { _control_plane: Some(child), ..Target::connect(Path::new(&kubeconfig), true)? })
    }
}
