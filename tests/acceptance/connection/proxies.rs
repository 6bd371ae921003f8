//! Each kind of proxy that kubectl can use.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::json;
use tests::{Api, Request, Workspace, acceptor};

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

trait Stream: Read + Write {}
impl<T: Read + Write> Stream for T {}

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

/// A proxy that leads to the cluster whatever it is asked for. Gives its address.
fn start(lab: &Lab, scheme: Scheme) -> Result<(String, Receiver<Tunnel>)> {
    let (listener, cluster) = (TcpListener::bind("127.0.0.1:0")?, lab.cluster()?);
    let (address, upstream) = (listener.local_addr()?.to_string(), cluster.api.url.replace("https://", ""));
    let (tls, (sender, tunnels)) = (acceptor(&cluster.file("server"))?.build(), mpsc::channel());
    let serve = move |socket: TcpStream| -> Result<()> {
        let mut client: Box<dyn Stream> = match scheme {
            Scheme::Https => Box::new(tls.accept(socket.try_clone()?)?),
            Scheme::Http | Scheme::Socks5 => Box::new(socket.try_clone()?),
        };
        sender.send(if scheme == Scheme::Socks5 {
            accept_socks(&mut client)?
        } else {
            accept_connect(&mut client)?
        })?;
        let mut server = TcpStream::connect(&upstream)?;
        // One thread serves both directions, since a TLS stream cannot be split.
        for each in [&socket, &server] {
            each.set_read_timeout(Some(Duration::from_millis(5)))?;
        }
        while pass_on(&mut client, &mut server)? && pass_on(&mut server, &mut client)? {}
        Ok(())
    };
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let serve = serve.clone();
            std::thread::spawn(move || serve(socket));
        }
    });
    Ok((address, tunnels))
}

fn accept_connect(client: &mut impl Stream) -> Result<Tunnel> {
    let request = Request::read(&mut *client)?;
    client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
    let login = BASE64.decode(request.header("proxy-authorization").trim_start_matches("Basic "))?;
    Ok(Tunnel { target: request.line.replace("CONNECT ", ""), login: String::from_utf8(login)? })
}

/// RFC 1928 with an IPv4 address, and the password of RFC 1929.
fn accept_socks(client: &mut impl Stream) -> Result<Tunnel> {
    ensure!(take(client)? == [5] && take_counted(client)?.contains(&2), "no password is offered");
    client.write_all(&[5, 2])?;
    ensure!(take(client)? == [1]);
    let login = [take_counted(client)?, take_counted(client)?].join(&b':');
    client.write_all(&[1, 0])?;
    ensure!(take(client)? == [5, 1, 0, 1], "not a CONNECT to an IPv4 address");
    let target = format!("{}:{}", Ipv4Addr::from(take::<4>(client)?), u16::from_be_bytes(take(client)?));
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
    Ok(Tunnel { target, login: String::from_utf8(login)? })
}

fn take<const N: usize>(client: &mut impl Read) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    client.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Bytes that follow their own count.
fn take_counted(client: &mut impl Read) -> Result<Vec<u8>> {
    let mut bytes = vec![0; take::<1>(client)?[0].into()];
    client.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Copies what has arrived, and says whether `from` is still open.
fn pass_on(from: &mut impl Read, to: &mut impl Write) -> Result<bool> {
    let mut buffer = [0; 16_384];
    match from.read(&mut buffer) {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(true),
        read => {
            let count = read?;
            to.write_all(&buffer[..count])?;
            Ok(count > 0)
        }
    }
}
