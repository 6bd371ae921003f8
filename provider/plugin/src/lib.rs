//! Terraform's plugin protocol, version 6: handshake, mutual TLS, gRPC and MessagePack.
//!
//! Implement [`Provider`] and call [`serve`].

mod dispatch;
pub mod msgpack;
mod provider;
mod publish;
mod server;
mod tls;
mod wire;

pub use provider::*;
pub use server::{ServeError, serve, serve_attached, started_by_terraform};
