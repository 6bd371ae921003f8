//! HTTP/2 and gzip, on a slow link to the real server.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::{Api, Link};

use super::kubeconfig;
use crate::lab::{Lab, Scene, resource_of_type};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_lost_connection_is_replaced,
        requests_share_a_connection_unless_told_not_to,
        large_answers_are_compressed_unless_told_not_to,
        watches_leave_room_for_other_requests,
        a_login_in_the_url_is_not_sent,
    ]
}

/// The server compresses what has more than 128 KiB.
const LARGE: usize = 300_000;

/// A scene behind a link, whose namespace has the ConfigMap `app` of `bytes` bytes.
fn far_scene(lab: &Lab, namespace: &'static str, bytes: usize) -> Result<(Scene, Link)> {
    let (scene, api) = (lab.scene(namespace)?, &lab.cluster()?.api);
    let object = json!({ "metadata": { "name": "app" }, "data": { "text": "a".repeat(bytes) } });
    api.create(&format!("/api/v1/namespaces/{namespace}/configmaps"), &object)?;
    let link = Link::to(api)?;
    connect(lab, &scene, &link.url, false)?;
    Ok((scene, link))
}

fn connect(lab: &Lab, scene: &Scene, url: &str, is_uncompressed: bool) -> Result<()> {
    let authority = lab.cluster()?.file("ca.crt");
    let cluster = json!({ "server": url, "certificate-authority": authority, "disable-compression": is_uncompressed });
    scene.write_file("config", &kubeconfig(&cluster, &json!({ "token": Api::TOKEN })))?;
    scene.write_file("provider.tf", "provider \"kubernetes\" { config_path = \"config\" }")
}

/// Reads the ConfigMap `times` times at once.
fn read(scene: &Scene, times: usize, bytes: usize) -> Result<()> {
    let source = resource_of_type("config_map_v1", &format!("count = {times}")).replace("resource", "data");
    scene.write(&(source + "output \"bytes\" { value = length(data.kubernetes_config_map_v1.app[0].data.text) }"))?;
    scene.terraform("plan")?.succeeded()?.says(&[&format!("bytes = {bytes}")]).map(drop)
}

fn received(link: &Link) -> Vec<usize> {
    link.traffic().iter().map(|connection| connection.received).collect()
}

fn requests_share_a_connection_unless_told_not_to(lab: &Lab) -> Result<()> {
    let (mut scene, link) = far_scene(lab, "shared-connection", 50_000)?;
    for (setting, is_shared) in [("", true), ("1", false)] {
        scene.workspace.environment.insert("DISABLE_HTTP2", setting.into());
        read(&scene, 30, 50_000)?;
        // The first requests each start a connection, since none knows yet what the server speaks.
        let received = received(&link);
        ensure!(received.iter().any(|bytes| *bytes > 25 * 50_000) == is_shared, "with {setting:?}: {received:?}");
    }
    Ok(())
}

fn large_answers_are_compressed_unless_told_not_to(lab: &Lab) -> Result<()> {
    let (scene, link) = far_scene(lab, "compressed", LARGE)?;
    for (is_uncompressed, wanted) in [(false, 0..LARGE / 10), (true, LARGE..2 * LARGE)] {
        connect(lab, &scene, &link.url, is_uncompressed)?;
        read(&scene, 1, LARGE)?;
        let received = received(&link).iter().sum();
        ensure!(wanted.contains(&received), "{received} bytes came, not {wanted:?}");
    }
    Ok(())
}

fn a_lost_connection_is_replaced(lab: &Lab) -> Result<()> {
    let (scene, link) = far_scene(lab, "lost-connection", 100_000)?;
    link.lose_first_connection_after(50_000);
    read(&scene, 1, 100_000)?;
    let received = received(&link);
    ensure!(matches!(received[..], [lost, whole] if lost < 100_000 && whole > 100_000), "{received:?}");
    Ok(())
}

/// The server allows 100 requests at a time on a connection. These waits end before their watches are renewed.
fn watches_leave_room_for_other_requests(lab: &Lab) -> Result<()> {
    let (scene, _link) = far_scene(lab, "many-watches", 1)?;
    let object = "api_version = \"v1\"\nkind = \"ConfigMap\"\n";
    let waits = "count = 110\nfields = { \"data.text\" = \"done\" }\ntimeouts { create = \"55s\" }";
    let patch = "patch = { data = { text = \"done\" } }\ndepends_on = [terraform_data.pause]";
    let pause = "resource \"terraform_data\" \"pause\" {\nprovisioner \"local-exec\" { command = \"sleep 8\" }\n}\n";
    let both =
        [("wait", waits), ("patch", patch)].map(|(name, body)| resource_of_type(name, &(object.to_owned() + body)));
    scene.write(&(both.concat() + pause))?;
    scene.terraform("apply -auto-approve -parallelism=120")?.succeeded()?.says(&["112 added"]).map(drop)
}

/// HTTP/2 forbids one, and the server would reset the request.
fn a_login_in_the_url_is_not_sent(lab: &Lab) -> Result<()> {
    let (scene, link) = far_scene(lab, "login-in-url", 1)?;
    connect(lab, &scene, &link.url.replace("//", "//name:password@"), false)?;
    read(&scene, 1, 1)
}
