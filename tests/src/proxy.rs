//! A loopback proxy in front of the API server, which records requests and answers some itself.

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use crate::Api;
use crate::http::{Request, respond};

/// What becomes of a request in place of the server's answer.
pub enum Interference {
    Answer(u16, &'static str),
    HangUp,
}

/// Takes a request, such as `GET /version`.
type Rule = Box<dyn FnMut(&str) -> Option<Interference> + Send>;

#[derive(Clone)]
pub struct Proxy {
    pub url: String,
    shared: Arc<Mutex<Shared>>,
}

struct Shared {
    rule: Rule,
    requests: Vec<String>,
}

impl Proxy {
    pub fn start(api: &Api) -> Result<Proxy> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let shared = Arc::new(Mutex::new(Shared { rule: Box::new(|_| None), requests: Vec::new() }));
        let proxy = Proxy { url: format!("http://{}", listener.local_addr()?), shared };
        let (serving, api) = (proxy.clone(), api.clone());
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let (proxy, api) = (serving.clone(), api.clone());
                std::thread::spawn(move || proxy.relay(client, &api));
            }
        });
        Ok(proxy)
    }

    pub fn interfere(&self, rule: impl FnMut(&str) -> Option<Interference> + Send + 'static) {
        self.shared().rule = Box::new(rule);
    }

    /// Those since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.shared().requests)
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn relay(&self, mut client: TcpStream, api: &Api) -> Result<()> {
        let Request { line, body, .. } = Request::read(&client)?;
        let request = line.as_str();
        self.shared().requests.push(request.to_owned());
        let interference = (self.shared().rule)(request);
        let (status, mut answer): (_, Box<dyn Read>) = match interference {
            Some(Interference::HangUp) => return Ok(()),
            Some(Interference::Answer(status, text)) => (status, Box::new(text.as_bytes())),
            None => {
                let (method, path) = request.split_once(' ').context("no path")?;
                let response = api.exchange(method.parse()?, path, body)?;
                (response.status().as_u16(), Box::new(response))
            }
        };
        respond(&mut client, status, &mut answer)
    }
}
