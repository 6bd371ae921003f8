//! Each obstacle that `doctor` knows, and that it goes once the advice is followed.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use keelson_package::Platform;

use crate::{BINARY, Folder, KUBERNETES, MIRROR, locking, requiring, windows};

/// The one directory of a version, which is named for this machine.
fn package(folder: &Folder, version: &str) -> String {
    let mut entries = fs::read_dir(folder.path(MIRROR).join(KUBERNETES).join(version)).unwrap();
    format!("{KUBERNETES}/{version}/{}", entries.next().unwrap().unwrap().file_name().display())
}

#[test]
fn it_leads_from_hashicorps_binary_to_keelson() {
    let folder = Folder::with(&[]);
    folder.run("doctor", 1, &["nothing in this folder needs a provider"]);
    folder.write("main.tf", "module \"m\" { source = \"./m\" }\nresource \"terraform_data\" \"d\" {}\n");
    folder.run("doctor", 1, &["The module m is not here"]);
    folder.write("m/main.tf", &(requiring("kubernetes", "~> 2.16.0") + "resource \"random_id\" \"r\" {}\n"));
    let said = folder.run("doctor", 1, &["hashicorp/random\n  not installed", "install --as-hashicorp`"]);
    assert!(!said.contains("hashicorp/terraform"), "{said}");
    folder.run("install --as-hashicorp --version 3.0.0", 0, &["this configuration allows none"]);
    folder.run("doctor", 1, &["\"~> 2.16.0\" in m/main.tf", "--version 2.16.0`"]);

    folder.write(".terraform.lock.hcl", &locking(KUBERNETES, "2.16.1"));
    folder.run("install --as-hashicorp", 0, &[]);
    let (package, installed) = (package(&folder, "2.16.1"), folder.path(".terraform/providers"));
    folder.write(&format!(".terraform/providers/{package}/terraform-provider-kubernetes_v2.16.1_x5"), "theirs");
    folder.run("doctor", 1, &["HashiCorp's binary, version 2.16.1", "delete this provider's block"]);
    fs::remove_file(folder.path(".terraform.lock.hcl")).unwrap();
    folder.run("doctor", 1, &["Keelson is ready", "terraform init"]);

    fs::remove_dir_all(installed.join(&package)).unwrap();
    symlink(folder.path(MIRROR).join(&package), installed.join(&package)).unwrap();
    folder.write(".terraform.lock.hcl", &format!("provider {KUBERNETES:?} {{ version = \"2.16.1\" }}"));
    folder.run("doctor", 0, &["Keelson, version 2.16.1", "Nothing stands in the way"]);
}

#[test]
fn an_earlier_keelson_that_is_still_in_use_is_named() {
    const OWN: &str = "terraform.local/keelson/kubernetes";
    let folder = Folder::with(&[("main.tf", &requiring("kubernetes", ">= 0").replace("hashicorp/kubernetes", OWN))]);
    folder.run("install --as-hashicorp", 0, &[]);
    let stand_in = package(&folder, "3.1.0");
    let earlier = stand_in.replace(&format!("{KUBERNETES}/3.1.0"), &format!("{OWN}/0.1.0"));
    for place in [MIRROR, ".terraform/providers"] {
        folder.write(&format!("{place}/{earlier}/terraform-provider-kubernetes_v0.1.0"), "earlier");
    }
    folder.write(".terraform.lock.hcl", &format!("provider {OWN:?} {{ version = \"0.1.0\" }}"));
    folder.run(
        "doctor",
        1,
        &[
            "It is another build",
            "The mirror has Keelson",
            "another binary, version 0.1.0",
            "delete this provider's block",
        ],
    );

    folder.write(".terraform.lock.hcl", &format!("provider {OWN:?} {{ version = \"99.0.0\" }}"));
    let said = folder.run("doctor", 1, &["older than the locked 99.0.0", "Get that release"]);
    assert!(!said.contains("delete this provider's block"), "{said}");

    let said = folder.run("install", 0, &[]);
    assert!(!said.contains("Warning"), "{said}");
    folder.write(&format!("{MIRROR}/{stand_in}/terraform-provider-kubernetes_v3.1.0_keelson"), "earlier");
    folder.run("install", 0, &["another build of Keelson still stands in"]);
}

#[test]
fn a_google_package_without_a_digest_is_called_an_earlier_keelsons() {
    let folder = Folder::with(&[("main.tf", &requiring("google", ">= 0"))]);
    let package = format!("{MIRROR}/registry.terraform.io/hashicorp/google/7.33.0/{}", Platform::own().name());
    folder.write(&format!("{package}/terraform-provider-google_v7.33.0_keelson"), "earlier");
    folder.write(&format!("{package}/behind_keelson/terraform-provider-google_v7.33.0"), "theirs");
    folder.write(&format!("{package}/behind_keelson/schema"), "");
    folder.run("doctor", 1, &["digest is missing, as it is in an earlier Keelson's package", "--google"]);
}

#[test]
fn it_follows_the_cli_configuration() {
    let folder = Folder::with(&[("main.tf", "provider \"kubernetes\" {}")]);
    folder.run("install --as-hashicorp", 0, &[]);
    folder.write(&format!("shelf/{}/terraform-provider-kubernetes", package(&folder, "3.2.1")), "theirs");
    let ours = format!("filesystem_mirror {{ path = \"{MIRROR}\" }}");
    for (methods, phrase) in [
        ("direct {}".to_owned(), "does not let `init` look for this provider"),
        (format!("{ours}\ndirect {{}}"), "also asks the `direct` block"),
        (format!("{ours}\n# direct {{}}\ndirect {{ exclude = [\"hashicorp/*\"] }}"), "Keelson is ready"),
        (format!("filesystem_mirror {{ path = \"shelf\" }}\n{ours}"), "`init` prefers shelf/"),
        (format!("{ours}\nfilesystem_mirror {{ path = \"shelf\" }}"), "Keelson is ready"),
        (format!("dev_overrides {{\n\"hashicorp/kubernetes\" = \"bin\"\n}}\n{ours}"), "dev_overrides wins"),
        ("direct {\nexclude = [\"a\"\n".to_owned(), ".terraformrc: line 5"),
    ] {
        let text = format!("provider_installation {{\n{methods}\n}}\n");
        let [plain, saved] = [text.clone(), windows(&text)].map(|text| {
            folder.write(".terraformrc", &text);
            folder.run("doctor", 1, &[phrase])
        });
        assert_eq!(plain, saved);
    }
}

#[test]
fn it_reads_opentofus_files_and_overrides() {
    let folder = Folder::with(&[
        ("main.tf", &requiring("null", "1")),
        ("main.tofu", &(requiring("kubernetes", "2.0.0") + "data \"google_a\" \"b\" { provider = google-beta.c }\n")),
        ("a_override.tf", &requiring("kubernetes", "2.1.0")),
    ]);
    let said = folder.run("doctor", 1, &["--google-beta PATH"]);
    let addresses: Vec<_> = said.lines().filter(|line| line.starts_with("registry.")).collect();
    assert_eq!(addresses, ["google-beta", "kubernetes"].map(|name| format!("registry.opentofu.org/hashicorp/{name}")));
    folder.run("install --as-hashicorp", 0, &["hashicorp/kubernetes 2.1.0, 2.38.0", "tofu init"]);
}

#[test]
fn it_follows_an_interpolated_source_once_init_has_noted_it() {
    let folder = Folder::with(&[
        ("main.tofu", "module \"a\" { source = \"./${var.folder}\" }\nmodule \"b\" { source = local.source }\n"),
        ("m/main.tf", &requiring("kubernetes", "2.16.0")),
    ]);
    folder.run("doctor", 1, &["The module a is not here", "The module b is not here"]);
    folder.run("install --as-hashicorp", 0, &["The module a is not here"]);

    let noted = r#"{"Modules":[{"Key":"a","Source":"./m","Dir":"m"},{"Key":"b","Source":"./m","Dir":"m"}]}"#;
    folder.write(".terraform/modules/modules.json", noted);
    let said = folder.run("install --as-hashicorp", 0, &["hashicorp/kubernetes 2.16.0"]);
    assert!(!said.contains("is not here"), "{said}");
}

#[test]
fn it_names_the_programs_that_bundles_need() {
    // Under another provider, only the programs decide the exit code.
    let bundle = |body: &str| format!("resource \"kubernetes_bundle\" \"b\" {{\nprovider = other\n{body}\n}}\n");
    let folder = Folder::with(&[
        ("main.tf", "module \"m\" { source = \"./m\" }"),
        ("m/main.tf", &bundle("paths = [\"${path.module}/app\", var.more]")),
        ("var/kustomization.yaml", ""),
        ("m/app/plain.yaml", ""),
    ]);
    let said = folder.run("doctor", 0, &[]);
    assert!(!said.contains("helm") && !said.contains("ustomiz"), "{said}");

    folder.write("m/app/overlay/kustomization.yaml", "");
    folder.write("chart.tf", &bundle("chart { source = \"db\" }"));
    folder.run("doctor", 1, &["! The chart needs helm, which is not on the PATH", "neither kustomize nor kubectl"]);

    for (program, printed) in [("bin/helm", "v3.19.2"), ("bin/kubectl", "")] {
        folder.write(program, &format!("#!/bin/sh\necho {printed}"));
        fs::set_permissions(folder.path(program), fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder.run("doctor", 0, &["Charts are rendered by helm 3.19.", "built by `kubectl kustomize`"]);
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let folder = Folder::with(&[]);
    for (configuration, code) in [("", 1), ("provider \"random\" {}", 0)] {
        folder.write("main.tf", configuration);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut doctor = Command::new(BINARY);
        doctor.arg("doctor").current_dir(folder.path("")).env_clear().env("HOME", folder.path(""));
        assert_eq!(doctor.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code(), Some(code));
    }
}
