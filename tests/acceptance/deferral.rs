//! Deferred actions. A released Terraform offers them only in Stacks, so a relay adds the offer to its requests. It
//! then reports each deferral that it finds in an answer.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::service::service_fn;
use hyper::{client, server};
use hyper_util::rt::{TokioExecutor, TokioIo};
use serde_json::{Value as Json, json};
use tests::Run;
use tokio::net::UnixStream;

use crate::lab::{Lab, Scene, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![all_that_needs_an_unknown_cluster_is_deferred, nothing_else_is_deferred]
}

const DEFERRED: &str = "Provider deferred changes when Terraform did not allow deferrals";
const UNKNOWN_CLUSTER: &str = "resource \"terraform_data\" \"cluster\" { input = 1 }\nprovider \"kubernetes\" { host = terraform_data.cluster.id }\n";

/// Plans `configuration` as a client of this version that offers to defer.
fn plan_offering(scene: &mut Scene, version: &'static str, configuration: &str, flags: &str) -> Result<Run> {
    scene.write(configuration)?;
    scene.workspace.with_attached_provider(|workspace, printed| {
        let mut attached: Json = serde_json::from_str(&printed)?;
        let address = &mut attached["registry.terraform.io/hashicorp/kubernetes"]["Addr"];
        let relay = relay(address["String"].as_str().context("no socket")?.to_owned(), version)?;
        *address = json!({ "Network": "tcp", "String": relay });
        workspace.environment.insert("TF_REATTACH_PROVIDERS", attached.to_string().into());
        workspace.terraform(&format!("plan {flags}"))
    })
}

fn relay(socket: String, version: &'static str) -> Result<SocketAddr> {
    tests::http::listen(move |terraform| {
        let socket = socket.clone();
        async move {
            let provider = TokioIo::new(UnixStream::connect(socket).await?);
            let (calls, connection) = client::conn::http2::handshake(TokioExecutor::new(), provider).await?;
            tokio::spawn(connection);
            let service = service_fn(move |request: hyper::Request<Incoming>| {
                let mut calls = calls.clone();
                async move { anyhow::Ok(calls.send_request(with_offer(request, version).await?).await?) }
            });
            let server = server::conn::http2::Builder::new(TokioExecutor::new());
            Ok(server.serve_connection(TokioIo::new(terraform), service).await?)
        }
    })
}

/// In a protobuf message, the last of a field wins. The numbers are those of `tfplugin6.proto`.
async fn with_offer(request: hyper::Request<Incoming>, version: &str) -> Result<hyper::Request<Full<Bytes>>> {
    let (head, body) = request.into_parts();
    let mut framed = body.collect().await?.to_bytes();
    if head.uri.path().ends_with("/ConfigureProvider") {
        let deferral_allowed = [3 << 3 | 2, 2, 1 << 3, 1];
        let message =
            [&framed[5..], &deferral_allowed, &[1 << 3 | 2, version.len() as u8], version.as_bytes()].concat();
        framed = [&[0][..], &(message.len() as u32).to_be_bytes(), &message].concat().into();
    }
    Ok(hyper::Request::from_parts(head, Full::new(framed)))
}

fn all_that_needs_an_unknown_cluster_is_deferred(lab: &Lab) -> Result<()> {
    let (mut scene, object) = (lab.scene("deferred")?, resource("config_map", ""));
    let import = "import {\nto = kubernetes_config_map_v1.app\nid = \"deferred/app\"\n}\n";
    let expect_deferral = |scene: &mut Scene, body: &str, flags: &str| {
        let run = plan_offering(scene, "1.15.5", &(UNKNOWN_CLUSTER.to_owned() + body), flags)?;
        let said = run.failed_with(&[DEFERRED]).with_context(|| format!("{body} {flags}"))?.said();
        ensure!(!said.contains("not known yet"), "{said}");
        Ok(())
    };
    for body in [object.clone(), object.replace("resource", "data"), object.clone() + import] {
        expect_deferral(&mut scene, &body, "")?;
    }
    scene.workspace.environment.remove("TF_REATTACH_PROVIDERS");
    scene.converge(&object)?;
    expect_deferral(&mut scene, "", "-refresh=false")?;
    expect_deferral(&mut scene, &object, "-refresh=false")?;
    expect_deferral(&mut scene, &object, "-refresh-only")
}

fn nothing_else_is_deferred(lab: &Lab) -> Result<()> {
    let (mut scene, object) = (lab.scene("not-deferred")?, resource("config_map", ""));
    plan_offering(&mut scene, "1.15.5", &object, "")?.succeeded()?.says(&["1 to add"])?;
    // OpenTofu of this version would make an error of it.
    let unknown = UNKNOWN_CLUSTER.to_owned() + &object;
    plan_offering(&mut scene, "1.11.2", &unknown, "")?.succeeded()?.says(&["2 to add"]).map(drop)
}
