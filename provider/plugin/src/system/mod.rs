//! What serving Terraform takes from the operating system: a socket, signals, and word of the parent's death.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod own;

pub use self::own::{Listener, Parent, ignore_interrupts};
