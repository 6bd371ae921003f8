//! Each kind of proxy that kubectl can use.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use serde_json::json;
use tests::http::{self, Response};
use tests::{Api, Request, Workspace, acceptor};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{beside_kubectl, imported, kubeconfig, read_with, server};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![each_kind_carries_the_requests]
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scheme {
    Http,
    Https,
    Socks5,
}

/// What a client asked of the proxy.
#[derive(Debug, PartialEq)]
struct Tunnel {
    target: String,
    login: String,
}

/// The far side of a proxy: it leads to the cluster whatever it is asked for, and reports what that was.
#[derive(Clone)]
struct Exit {
    upstream: String,
    tunnels: Sender<Tunnel>,
}

fn each_kind_carries_the_requests(lab: &Lab) -> Result<()> {
    let (workspace, cluster) = (Workspace::offline()?, lab.cluster()?);
    let wanted = Tunnel { target: cluster.api.url.replace("https://", ""), login: "me:p@ss!".to_owned() };
    for (scheme, prefix) in [(Scheme::Http, "http://"), (Scheme::Https, "https://"), (Scheme::Socks5, "socks5://")] {
        let (address, tunnels) = start(lab, scheme)?;
        let url = format!("{prefix}me:p@ss%21@{address}");
        let entry =
            json!({ "server": cluster.api.url, "certificate-authority": cluster.file("ca.crt"), "proxy-url": url });
        workspace.write_file("config", &kubeconfig(&entry, &json!({ "token": Api::TOKEN })))?;
        beside_kubectl(&workspace, true)?;
        let opened: Vec<_> = tunnels.try_iter().collect();
        ensure!(opened.len() >= 2 && opened.iter().all(|tunnel| *tunnel == wanted), "{scheme:?}: {opened:?}");

        // The provider's own setting may leave out http://.
        let url = url.trim_start_matches("http://");
        imported(read_with(&workspace, &format!("{}\ntoken = {:?}\nproxy_url = {url:?}", server(lab)?, Api::TOKEN))?)?;
        ensure!(tunnels.try_recv()? == wanted, "{scheme:?}");
    }
    Ok(())
}

/// Starts a proxy, and gives its address and the tunnels that it opens.
fn start(lab: &Lab, scheme: Scheme) -> Result<(SocketAddr, Receiver<Tunnel>)> {
    let (cluster, (sender, tunnels)) = (lab.cluster()?, mpsc::channel());
    let exit = Exit { upstream: cluster.api.url.replace("https://", ""), tunnels: sender };
    let tls = acceptor(&cluster.file("server"))?.build();
    let address = match scheme {
        Scheme::Socks5 => http::listen(move |client| exit.clone().accept_socks(client))?,
        Scheme::Http => http::serve(None, move |request| exit.clone().accept_connect(request))?,
        Scheme::Https => http::serve(Some(tls), move |request| exit.clone().accept_connect(request))?,
    };
    Ok((address, tunnels))
}

impl Exit {
    /// Answers an HTTP CONNECT.
    async fn accept_connect(self, mut request: hyper::Request<Incoming>) -> Result<Response> {
        let upgrade = hyper::upgrade::on(&mut request);
        let request = Request::read(request).await?;
        let login = BASE64.decode(request.header("proxy-authorization").trim_start_matches("Basic "))?;
        let tunnel = Tunnel { target: request.line.replace("CONNECT ", ""), login: String::from_utf8(login)? };
        tokio::spawn(async move { self.carry(tunnel, TokioIo::new(upgrade.await?)).await });
        Ok(Response::default())
    }

    /// Answers RFC 1928 with an IPv4 address, and the password of RFC 1929.
    async fn accept_socks(self, mut client: TcpStream) -> Result<()> {
        ensure!(client.read_u8().await? == 5 && counted(&mut client).await?.contains(&2), "no password is offered");
        client.write_all(&[5, 2]).await?;
        ensure!(client.read_u8().await? == 1);
        let login = [counted(&mut client).await?, counted(&mut client).await?].join(&b':');
        client.write_all(&[1, 0]).await?;
        ensure!(client.read_u32().await?.to_be_bytes() == [5, 1, 0, 1], "not a CONNECT to an IPv4 address");
        let target = format!("{}:{}", Ipv4Addr::from(client.read_u32().await?), client.read_u16().await?);
        client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await?;
        self.carry(Tunnel { target, login: String::from_utf8(login)? }, client).await
    }

    /// Reports a tunnel, and copies its bytes both ways.
    async fn carry(self, tunnel: Tunnel, mut client: impl AsyncRead + AsyncWrite + Unpin) -> Result<()> {
        self.tunnels.send(tunnel)?;
        tokio::io::copy_bidirectional(&mut client, &mut TcpStream::connect(&self.upstream).await?).await?;
        Ok(())
    }
}

/// Bytes that follow their own count.
async fn counted(client: &mut TcpStream) -> Result<Vec<u8>> {
    let mut bytes = vec![0; client.read_u8().await?.into()];
    client.read_exact(&mut bytes).await?;
    Ok(bytes)
}
