//! A small process between us and the other binary, which kills that binary when we end.
//!
//! Go's plugins never notice that their caller is gone, and only Linux can tie a child's life to its parent's. Every
//! system closes a dead process's pipes, so the guard waits for the end of its standard input.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::handshake::{self, SOCKET_DIRECTORY};

/// A binary that forwards must call [`guard`] when it is started with this argument and a program's path.
pub const GUARD_COMMAND: &str = "guard";
/// How often to look whether the program has ended by itself.
const EXIT_CHECK: Duration = Duration::from_millis(50);

/// Runs `program` until standard input ends. It shares standard output, whose last line says how it ended.
pub fn guard(program: &Path) {
    let ending = run(program).map_or_else(|error| error.to_string(), |status| status.to_string());
    // Nobody reads this once the caller is dead.
    let _ = writeln!(io::stdout(), "{ending}");
}

fn run(program: &Path) -> io::Result<ExitStatus> {
    // A killed program leaves its socket behind.
    let sockets = handshake::socket_directory()?;
    let (alive, ended) = mpsc::channel::<()>();
    std::thread::Builder::new().spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        drop(alive);
    })?;
    let mut child = Command::new(program).env(SOCKET_DIRECTORY, sockets.path()).stdin(Stdio::null()).spawn()?;
    while matches!(child.try_wait(), Ok(None)) && ended.recv_timeout(EXIT_CHECK) == Err(RecvTimeoutError::Timeout) {}
    child.kill()?;
    child.wait()
}
