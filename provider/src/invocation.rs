//! What the protocol does not pass on of how Terraform was started.

use std::ffi::OsString;
use std::sync::LazyLock;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

static ARGUMENTS: LazyLock<Vec<OsString>> = LazyLock::new(|| {
    let (mut system, terraform) = (System::new(), Pid::from_u32(std::os::unix::process::parent_id()));
    let arguments_only = ProcessRefreshKind::nothing().with_cmd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[terraform]), false, arguments_only);
    system.process(terraform).map(|process| process.cmd().to_vec()).unwrap_or_default()
});

/// Whether `-replace` names a resource of this type. Terraform plans an update first, and an error there would keep
/// it from ever replacing anything. Which resource is meant cannot be told, so this must never cause a replacement.
pub fn may_replace(type_name: &str) -> bool {
    replaced(&ARGUMENTS).iter().any(|address| address.split('.').any(|part| part == type_name))
}

/// Terraform starts a destroy with an ordinary plan, which it throws away, warnings and all, unless that fails.
pub fn is_destroying() -> bool {
    let mut words = ARGUMENTS.iter().skip(1).filter_map(|word| word.to_str());
    words.clone().find(|word| !word.starts_with('-')) == Some("destroy")
        || words.any(|word| ["-destroy", "--destroy"].contains(&word))
}

fn replaced(arguments: &[OsString]) -> Vec<String> {
    let words: Vec<_> = arguments.iter().filter_map(|word| word.to_str()).collect();
    let address = |(position, word): (usize, &&str)| match word.trim_start_matches('-').strip_prefix("replace")? {
        "" => words.get(position + 1).map(|next| (*next).to_owned()),
        rest => rest.strip_prefix('=').map(str::to_owned),
    };
    words.iter().enumerate().filter_map(address).collect()
}

#[test]
fn both_spellings_of_the_flag_are_read() {
    let arguments = ["terraform", "apply", "-replace=a.b", "--replace", "c.d", "-target=e.f"].map(OsString::from);
    assert_eq!(replaced(&arguments), ["a.b", "c.d"]);
}
