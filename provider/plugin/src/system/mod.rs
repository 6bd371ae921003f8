//! What serving Terraform takes from the operating system: a socket, signals, word of the parent's death, and of a
//! file's change.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod own;

pub use self::own::{Listener, Parent, file_version, ignore_interrupts};
