//! The variables with which a plugin is started, and where it listens.

use std::path::PathBuf;

use tempfile::TempDir;

/// The variable and the value that tell a plugin that no person started it.
pub const COOKIE: (&str, &str) =
    ("TF_PLUGIN_MAGIC_COOKIE", "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2");
pub const PROTOCOLS: &str = "PLUGIN_PROTOCOL_VERSIONS";
pub const CLIENT_CERTIFICATE: &str = "PLUGIN_CLIENT_CERT";
pub const SOCKET_DIRECTORY: &str = "PLUGIN_UNIX_SOCKET_DIR";

/// Makes a directory for a socket, which no other user can enter.
pub fn socket_directory() -> std::io::Result<TempDir> {
    let chosen = std::env::var_os(SOCKET_DIRECTORY).filter(|path| !path.is_empty());
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("plugin").tempdir_in(chosen.map_or_else(std::env::temp_dir, PathBuf::from))
}
