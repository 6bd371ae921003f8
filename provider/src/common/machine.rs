//! Where the user's files and programs are, as the Go programs that they already use find them.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::{env, io};

/// A path from the environment. An empty variable is unset.
pub fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Finds the home directory. On Windows too, `HOME` comes before the profile's folder: another home would have another
/// cluster's kubeconfig.
pub fn home() -> Option<PathBuf> {
    path_variable("HOME").or_else(env::home_dir)
}

/// Puts the home directory in the place of a leading `~`.
pub fn expand_home(path: &Path) -> PathBuf {
    if let Ok(rest) = path.strip_prefix("~")
        && let Some(home) = home()
    {
        return home.join(rest);
    }
    path.to_owned()
}

/// A file or folder of settings: `windows` in the user's application data there, and `unix` in the home elsewhere.
pub fn settings_path(unix: &str, windows: &str) -> Option<PathBuf> {
    Some(if cfg!(windows) { path_variable("APPDATA")?.join(windows) } else { home()?.join(unix) })
}

/// Opens a file, and waits until no other process has it locked. On Windows it takes no lock, since that would make other
/// programs fail to read the file.
pub fn lock(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if cfg!(unix) {
        // Some network file systems have no locks, and it is better to go on without.
        let _ = file.lock();
    }
    Ok(file)
}

/// What to start for a command's name. Windows by itself would miss a script such as `gcloud.cmd`.
pub fn program(name: &str) -> OsString {
    #[cfg(windows)]
    if let Ok(found) = which::which(name) {
        return found.into();
    }
    name.into()
}

/// Gives the folder in which Terraform keeps its working data for the root module.
pub fn data_directory() -> PathBuf {
    path_variable("TF_DATA_DIR").unwrap_or_else(|| ".terraform".into())
}
