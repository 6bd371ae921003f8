//! The Linux release needs nothing of the system but its kernel.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use anyhow::Result;
use packaging::{Platform, Profile};
use tests::Api;

use crate::lab::{Lab, resource};
use crate::{Test, tests};

/// It makes a release build.
pub fn all() -> Vec<Test> {
    tests![the_release_applies_from_an_empty_root].into_iter().map(Test::slow).collect()
}

fn the_release_applies_from_an_empty_root(lab: &Lab) -> Result<()> {
    let (mut scene, cluster) = (lab.scene("empty-root")?, lab.cluster()?);
    let (root, sockets) = (scene.path("root"), scene.path("sockets"));
    // The socket must have one path on both sides.
    let inside = root.join(sockets.strip_prefix("/")?);
    fs::create_dir_all(&inside)?;
    symlink(inside, &sockets)?;
    scene.workspace.environment.insert("PLUGIN_UNIX_SOCKET_DIR", sockets.into());
    scene.workspace.environment.remove("KUBE_CONFIG_PATH");
    fs::copy(packaging::build(Profile::Release(Platform::own()?))?, root.join("terraform-provider-kubernetes"))?;
    scene
        .write_file("enter", &format!("#!/bin/sh\nexec unshare -r --root={root:?} /terraform-provider-kubernetes\n"))?;
    fs::set_permissions(scene.path("enter"), PermissionsExt::from_mode(0o755))?;
    scene.use_provider(&scene.path("enter"))?;

    let apply_at = |host: &str| {
        let (url, authority) = (cluster.api.url.replace("127.0.0.1", host), cluster.file("ca.crt"));
        let settings =
            format!("host = {url:?}\ntoken = {:?}\ncluster_ca_certificate = file({authority:?})", Api::TOKEN);
        let object = resource("config_map", &format!("data = {{ host = {host:?} }}"));
        scene.converge(&format!("provider \"kubernetes\" {{\n{settings}\n}}\n{object}"))?;
        scene.expect("cm/app", "{.data.host}", host)
    };
    apply_at("127.0.0.1")?;
    // The system's modules are not asked: with them alone, this name would not be found.
    fs::create_dir(root.join("etc"))?;
    scene.write_file("root/etc/nsswitch.conf", "hosts: mdns4_minimal resolve\n")?;
    scene.write_file("root/etc/hosts", "127.0.0.1 kubernetes.test\n")?;
    apply_at("kubernetes.test")
}
