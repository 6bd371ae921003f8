//! Terraform's plugin protocol, version 6: handshake, mutual TLS, gRPC and MessagePack.
//!
//! Implement [`Provider`] and call [`serve`], or [`serve_in_front`] to forward the types that it lacks.

mod dispatch;
pub mod forward;
mod grpc;
mod handshake;
mod method;
pub mod msgpack;
mod provider;
mod publish;
mod server;
mod system;
mod tls;
mod wire;

pub use provider::*;
pub use server::{ServeError, serve, serve_attached, serve_in_front, started_by_terraform};
pub use tls::share_cryptography;
