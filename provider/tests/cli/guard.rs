//! The process that ties HashiCorp's binary to our life.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{BINARY, Folder};

#[test]
fn the_end_of_its_input_kills_the_program_and_removes_the_socket() {
    let folder = Folder::with(&[("program", "#!/bin/sh\necho \"$PLUGIN_UNIX_SOCKET_DIR\"\nexec sleep 600\n")]);
    fs::set_permissions(folder.path("program"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(BINARY);
    command.arg("guard").arg(folder.path("program")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut guard = command.spawn().unwrap();
    let mut lines = BufReader::new(guard.stdout.take().unwrap()).lines().map(Result::unwrap);
    let sockets = lines.next().unwrap();
    assert!(Path::new(&sockets).is_dir());
    drop(guard.stdin.take());
    assert_eq!(lines.collect::<Vec<_>>(), ["signal: 9 (SIGKILL)"]);
    assert!(guard.wait().unwrap().success() && !Path::new(&sockets).exists());
}
