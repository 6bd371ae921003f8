//! The steps of the scheduled upgrade, on local repositories and files.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use codegen::Project;
use serde_json::json;

use crate::decisions::add_to_gke;
use crate::scratch::{Scratch, assert_says};
use crate::upgrade::with_beta;

const METADATA: &str = "resource: 'google_container_node_pool'
api_version: 'v1'
fields:
  - api_field: 'autoscaling.maxNodeCount'
  - api_field: 'autoscaling.warpDrive.factor'
  - field: 'node_config.disk_colour'
    api_field: 'config.diskColour'
";
/// Stands in for GitHub's command line.
const GH: &str = "#!/bin/sh\nif [ $2 = create ]; then echo \"$@\" > created; fi\n";

/// Runs a line of bash in the checkout, with every address pointing into it.
#[track_caller]
fn run(scratch: &Scratch, line: &str) -> String {
    let url = |path: &str| format!("file://{}", scratch.path(path).display());
    let output = Command::new("bash")
        .args(["-ec", line])
        .current_dir(scratch.path(""))
        .env("PATH", format!("{}:{}", scratch.path("bin").display(), std::env::var("PATH").unwrap()))
        .env("GIT_CONFIG_GLOBAL", scratch.path("gitconfig"))
        .env("UPGRADE", Project::own_root().join(".ci/upgrade"))
        .env("CODEGEN", env!("CARGO_BIN_EXE_codegen"))
        .env("KUBERNETES_GIT", url("upstream"))
        .env("HASHICORP_GIT", url("upstream"))
        .env("DISCOVERY_URL", url("discovery/"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn both_apis_are_upgraded_and_the_report_is_proposed() {
    let scratch = Scratch::with_gke();
    scratch.commit();
    scratch.write("gitconfig", "[user]\nname = test\nemail = test@example.invalid\n");
    scratch.write("bin/gh", GH);
    fs::set_permissions(scratch.path("bin/gh"), fs::Permissions::from_mode(0o755)).unwrap();

    let mut spec = with_beta(&scratch);
    spec["definitions"]["io.k8s.api.toys.v1.Widget"]["properties"]["shine"] = json!({ "type": "integer" });
    scratch.write("upstream/api/openapi-spec/v3/toys.json", &spec.to_string());
    scratch.write("upstream/google/services/container/resource_container_node_pool_meta.yaml", METADATA);
    let turbo = json!({ "type": "string" });
    add_to_gke(&scratch, "discovery", &[("Cluster", "turbo", turbo.clone()), ("ClusterUpdate", "desiredTurbo", turbo)]);
    run(
        &scratch,
        "for version in v1 v1beta1; do mv discovery/container.$version.json discovery/$version; done
         git init -q --bare origin; git remote add origin origin
         cd upstream; git init -q; git add -A; git commit -qm specs
         for tag in v1.34.9 v1.35.0 v1.35.2 v1.36.1 v1.37.0-beta.0; do git tag $tag; done",
    );

    run(&scratch, "for step in fetch apply propose; do $UPGRADE $step fetched; done");
    assert_eq!(run(&scratch, "git -C origin show $(git branch --show-current):specs/kubernetes/VERSION"), "v1.36.1\n");
    assert_says(&scratch.read("specs/kubernetes-older/v1.35.json"), &["v1.35.2"]);
    assert_says(&scratch.read("specs/overrides/google/ClusterUpdates.yaml"), &["turbo: desiredTurbo"]);
    assert_says(&scratch.read("created"), &["--head upgrade-specs-", "--body-file fetched/body.md"]);
    let lacking = "not in Keelson\n\n- `google_container_node_pool.autoscaling.warp_drive`\n\
                   - `google_container_node_pool.node_config.disk_colour`\n";
    assert_says(&scratch.read("fetched/body.md"), &["shine = # value needed", "container.Cluster.turbo", lacking]);
    assert_says(&run(&scratch, "$UPGRADE propose fetched"), &["The specs are current."]);

    scratch.write("fetched/google/v1.json", "{");
    run(&scratch, "if $UPGRADE apply fetched; then exit 1; fi");
}
