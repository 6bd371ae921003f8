//! On Windows a plugin listens on a loopback port.

use std::io::{self, Write};
use std::net::Ipv4Addr;

use tokio::net::{TcpListener, TcpStream};
use tokio::signal::windows::{ctrl_break, ctrl_c};

pub struct Listener {
    socket: TcpListener,
    pub address: String,
}

impl Listener {
    /// Go's name for the network.
    pub const NETWORK: &str = "tcp";
    /// Whether other users cannot connect.
    pub const IS_PRIVATE: bool = false;
    pub const REMEDY: &str = "Allow the provider to listen on 127.0.0.1";

    pub async fn bind() -> io::Result<Listener> {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        Ok(Listener { address: socket.local_addr()?.to_string(), socket })
    }

    /// Waits for a connection. Anyone can connect and hang up at once, which must not end the provider.
    pub async fn accept(&self) -> io::Result<TcpStream> {
        loop {
            match self.socket.accept().await {
                Ok((stream, _)) if stream.set_nodelay(true).is_ok() => return Ok(stream),
                Err(error) if error.kind() != io::ErrorKind::ConnectionReset => return Err(error),
                _ => {}
            }
        }
    }
}

/// Ignores interrupts while the result lives.
pub fn ignore_interrupts() -> io::Result<impl Sized> {
    Ok((ctrl_c()?, ctrl_break()?))
}

/// The process that started this one. It reads our standard output, and discards all but the handshake.
pub struct Parent(io::Stdout);

impl Parent {
    pub fn current() -> Parent {
        Parent(io::stdout())
    }

    pub fn is_gone(&self) -> bool {
        writeln!(&self.0).is_err()
    }
}

/// Windows keeps no time of a file's last change that a program cannot set.
pub fn file_version(_: &std::fs::Metadata) -> Option<String> {
    None
}
