//! Which versions `install` lays out, and what it refuses.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::{BINARY, Folder, KUBERNETES, MIRROR, TEMPORARY, locking, requiring, windows};

fn versions(folder: &Folder) -> String {
    let entries = fs::read_dir(folder.path(MIRROR).join(KUBERNETES)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn pins_come_from_flags_the_lock_file_or_the_modules_and_stay() {
    let commented = format!("/*\n{}*/\n", locking(KUBERNETES, "2.1.0"));
    let folder = Folder::with(&[(".terraform.lock.hcl", &windows(&(commented + &locking(KUBERNETES, "2.35.1"))))]);
    folder.run("install --as-hashicorp --version v2.16.1 --version ~>3.0.1", 0, &[]);
    assert_eq!(versions(&folder), "2.16.1 2.38.0 3.0.1 3.1.0 3.2.1");
    folder.run("install --as-hashicorp", 0, &[&format!("provider \"{KUBERNETES}\""), "2.16.1, 2.35.1"]);

    folder.write("main.tf", "module \"a\" { source = \"example/a/google\" }");
    folder.write(".terraform/modules/modules.json", r#"{"Modules": [{"Key": "a", "Dir": ".terraform/modules/a"}]}"#);
    folder.write(".terraform/modules/a/main.tf.json", r#"{"module": {"b": {"source": "./b"}}}"#);
    folder.write(".terraform/modules/a/b/versions.tf", &windows(&requiring("kubernetes", "~> 2.20.0")));
    let said = folder.run("install --as-hashicorp", 0, &[]);
    assert!(!said.contains("Warning") && !said.contains("provider_installation"), "{said}");
    assert_eq!(versions(&folder), "2.16.1 2.20.0 2.35.1 2.38.0 3.0.1 3.1.0 3.2.1");
    folder.run("install --as-hashicorp --version 4", 0, &["4.0.0 may have others"]);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let broken = "terraform-provider-google_v7.33.0_x5";
    let folder = Folder::with(&[(broken, "#!/bin/sh\necho 'no such library' >&2\nexit 3\n"), ("empty/provider", "")]);
    fs::set_permissions(folder.path(broken), fs::Permissions::from_mode(0o755)).unwrap();
    folder.write("other/7.33.0/plan9_arm/terraform-provider-google_v7.33.0", "");
    for (flags, code, phrases) in [
        ("--version latest", 2, &["neither a version"][..]),
        ("--google nowhere", 1, &["cannot read nowhere"]),
        ("--google empty", 1, &["holds no terraform-provider-google"]),
        ("--google other", 1, &["holds no terraform-provider-google"]),
        ("--google empty/provider", 1, &["terraform-provider-google_vX.Y.Z"]),
        (&format!("--google-beta {broken}"), 1, &["terraform-provider-google-beta_vX.Y.Z"]),
        ("--google .", 1, &[broken, "did not start as a provider: exit status: 3", "no such library"]),
    ] {
        folder.run(&format!("install --as-hashicorp {flags}"), code, phrases);
    }
    folder.run("install --google .", 2, &["--as-hashicorp"]);
    folder.write(".terraform.lock.hcl", "provider \"a/b\" {\n<<<<<<< HEAD\n}\n");
    folder.run("install --as-hashicorp", 1, &[".terraform.lock.hcl: line 2"]);
    assert!(!folder.path(MIRROR).exists());
}

#[test]
fn what_a_killed_install_has_left_goes_with_the_next() {
    let theirs = "terraform-provider-google_v7.33.0_x5";
    let folder = Folder::with(&[(&format!("{MIRROR}/.others/file"), ""), (theirs, "#!/bin/sh\nkill -9 $KEELSON\n")]);
    fs::set_permissions(folder.path(theirs), fs::Permissions::from_mode(0o755)).unwrap();
    let kill = |script: String| {
        let killed = folder.command("/bin/sh").args(["-c", &script]).output().unwrap();
        assert_eq!(killed.status.code(), None);
    };
    let hidden_in = |place: &str| {
        let names = fs::read_dir(folder.path(place)).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with('.')).count()
    };

    // While it writes: the system kills a process that writes more than it may.
    kill(format!("ulimit -c 0; ulimit -f 1; exec {BINARY} install"));
    assert!(hidden_in(MIRROR) > 1);
    folder.run("install", 0, &[]);
    assert_eq!(hidden_in(MIRROR), 1);

    // While it runs HashiCorp's binary.
    kill(format!("KEELSON=$$ exec {BINARY} install --as-hashicorp --google {theirs}"));
    assert!(hidden_in(TEMPORARY) > 0);
    folder.run("install", 0, &[]);
    assert_eq!(hidden_in(TEMPORARY), 0);
}
