//! On Unix a plugin listens on a socket in a private directory.

use std::io;
use std::os::unix::process::parent_id;

use tempfile::TempDir;
use tokio::net::{UnixListener, UnixStream};
use tokio::signal::unix::{SignalKind, signal};

use crate::handshake;

pub struct Listener {
    socket: UnixListener,
    pub address: String,
    _directory: TempDir,
}

impl Listener {
    /// Go's name for the network.
    pub const NETWORK: &str = "unix";
    /// Whether other users cannot connect.
    pub const IS_PRIVATE: bool = true;
    pub const REMEDY: &str = "Point PLUGIN_UNIX_SOCKET_DIR or TMPDIR at a short, writable path";

    pub async fn bind() -> io::Result<Listener> {
        let directory = handshake::socket_directory()?;
        let path = directory.path().join("socket");
        Ok(Listener { socket: UnixListener::bind(&path)?, address: path.display().to_string(), _directory: directory })
    }

    pub async fn accept(&self) -> io::Result<UnixStream> {
        Ok(self.socket.accept().await?.0)
    }
}

/// Ignores interrupts while the result lives.
pub fn ignore_interrupts() -> io::Result<impl Sized> {
    Ok([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?])
}

/// The process that started this one.
pub struct Parent(u32);

impl Parent {
    pub fn current() -> Parent {
        Parent(parent_id())
    }

    pub fn is_gone(&self) -> bool {
        parent_id() != self.0
    }
}

/// Gives a text that is another after any write to a file. Unlike the time of modification, no program can set these.
pub fn file_version(file: &std::fs::Metadata) -> Option<String> {
    use std::os::unix::fs::MetadataExt;
    Some(format!("{} {} {}.{}", file.dev(), file.ino(), file.ctime(), file.ctime_nsec()))
}
