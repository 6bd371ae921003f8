//! etcd, kube-apiserver and kube-controller-manager on loopback.

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::daemon::Daemon;
use crate::node::StandIn;
use crate::{Api, Release, pki, tools};

/// Everything stops when this is dropped, or when the process ends.
pub struct Cluster {
    pub api: Api,
    _stand_in: StandIn,
    daemons: Vec<Daemon>,
    directory: TempDir,
}

impl Cluster {
    /// Another administrator's.
    pub const COUNTED_TOKEN: &str = "counted-token";

    pub fn start(release: Release) -> Result<Cluster> {
        let directory = tempfile::Builder::new().prefix("cluster").tempdir()?;
        pki::write(directory.path())?;
        let programs = [
            tools::ETCD.program("etcd")?,
            release.package().program("kube-apiserver")?,
            release.package().program("kube-controller-manager")?,
        ];
        let [etcd, apiserver, controllers] = programs;
        let [port, client_port, peer_port] = free_ports()?;
        let api = Api::new(format!("https://127.0.0.1:{port}"), &fs::read(directory.path().join("ca.crt"))?)?;
        let mut cluster = Cluster { _stand_in: StandIn::start(api.clone()), api, daemons: Vec::new(), directory };
        cluster.write_credentials()?;

        let (client, peer) = (format!("http://127.0.0.1:{client_port}"), format!("http://127.0.0.1:{peer_port}"));
        cluster.run(
            etcd,
            &format!(
                "--data-dir etcd --unsafe-no-fsync --listen-client-urls {client} --advertise-client-urls {client} \
             --listen-peer-urls {peer} --initial-advertise-peer-urls {peer} --initial-cluster default={peer}"
            ),
        )?;
        cluster.write_audit_policy()?;
        cluster.run(
            apiserver,
            &format!(
                "--etcd-servers {client} --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port {port} \
             --endpoint-reconciler-type none --tls-cert-file server.crt --tls-private-key-file server.key \
             --client-ca-file ca.crt --token-auth-file tokens.csv --authorization-mode RBAC --allow-privileged \
             --service-account-key-file accounts.pub --service-account-signing-key-file accounts.key \
             --service-account-issuer https://kubernetes.default.svc --service-cluster-ip-range 10.96.0.0/16 \
             --audit-policy-file audit.json --audit-log-path audit.log {}",
                release.server_flags()?
            ),
        )?;
        cluster.await_path("/api/v1/namespaces/default")?;
        cluster.run(
            controllers,
            &format!(
                "--kubeconfig kubeconfig --secure-port 0 --leader-elect=false --kube-api-qps 200 --kube-api-burst 400 \
             --service-account-private-key-file accounts.key --root-ca-file ca.crt \
             --cluster-signing-cert-file ca.crt --cluster-signing-key-file ca.key {}",
                release.controller_flags()
            ),
        )?;
        cluster.await_path("/api/v1/namespaces/default/serviceaccounts/default")?;
        Ok(cluster)
    }

    /// `kubeconfig`, or one of the files that [`pki::write`] lists.
    pub fn file(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// The tokens and certificate requests that were made, as the server answered. It keeps no other trace of them.
    pub fn issued(&self) -> Result<Vec<Json>> {
        Ok(self.audited()?.iter_mut().map(|event| event["responseObject"].take()).collect())
    }

    /// How many requests have been answered that had [`Cluster::COUNTED_TOKEN`].
    pub fn counted_requests(&self) -> Result<usize> {
        let is_counted = |event: &&Json| event["user"]["username"] == "counted" && event["stage"] == "ResponseComplete";
        Ok(self.audited()?.iter().filter(is_counted).count())
    }

    fn audited(&self) -> Result<Vec<Json>> {
        let log = fs::read_to_string(self.file("audit.log"))?;
        Ok(log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    fn write_audit_policy(&self) -> Result<()> {
        let resources = json!([
            { "group": "", "resources": ["serviceaccounts/token"] },
            { "group": "certificates.k8s.io", "resources": ["certificatesigningrequests"] },
        ]);
        let rule = json!({ "level": "RequestResponse", "verbs": ["create"], "resources": resources });
        let counted = json!({ "level": "Metadata", "users": ["counted"], "omitStages": ["RequestReceived"] });
        let policy = json!({ "apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": [rule, counted] });
        Ok(fs::write(self.file("audit.json"), policy.to_string())?)
    }

    fn write_credentials(&self) -> Result<()> {
        let tokens =
            format!("{},admin,1,system:masters\n{},counted,2,system:masters\n", Api::TOKEN, Self::COUNTED_TOKEN);
        fs::write(self.file("tokens.csv"), tokens)?;
        let kubeconfig = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "local",
            "clusters": [{ "name": "local", "cluster": { "server": self.api.url, "certificate-authority": self.file("ca.crt") } }],
            "users": [{ "name": "admin", "user": { "token": Api::TOKEN } }],
            "contexts": [{ "name": "local", "context": { "cluster": "local", "user": "admin" } }],
        });
        Ok(fs::write(self.file("kubeconfig"), kubeconfig.to_string())?)
    }

    fn run(&mut self, program: PathBuf, flags: &str) -> Result<()> {
        self.daemons.insert(0, Daemon::start(&program, flags, self.directory.path())?);
        Ok(())
    }

    fn await_path(&self, path: &str) -> Result<()> {
        let logs = || self.daemons.iter().map(Daemon::last_words).collect::<Vec<_>>().join("\n");
        self.api
            .eventually(|api| api.get(path))
            .map(drop)
            .with_context(|| format!("the control plane did not start\n{}", logs()))
    }
}

/// All are held until each is chosen, so that they differ.
fn free_ports() -> Result<[u16; 3]> {
    let bind = || TcpListener::bind("127.0.0.1:0");
    let (first, second, third) = (bind()?, bind()?, bind()?);
    Ok([first.local_addr()?.port(), second.local_addr()?.port(), third.local_addr()?.port()])
}
