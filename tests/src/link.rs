//! A slow network between a client and the API server. It relays TCP, so TLS and HTTP are the two ends' own.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use crate::{Api, http};

const ROUND_TRIP: Duration = Duration::from_millis(50);
/// 10 Mbit/s each way, which all connections share.
const TIME_PER_BYTE: Duration = Duration::from_nanos(800);

pub struct Link {
    pub url: String,
    wire: Arc<Mutex<Wire>>,
}

/// The bytes of one connection, as the client sees them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub sent: usize,
    pub received: usize,
}

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

#[derive(Default)]
struct Wire {
    connections: Vec<Traffic>,
    /// How many of them have been reported.
    reported: usize,
    /// By direction.
    busy_until: [Option<Instant>; 2],
    /// What the first connection receives before it loses everything.
    first_fails_after: Option<usize>,
}

impl Link {
    pub fn to(api: &Api) -> Result<Link> {
        let server: SocketAddr = api.url.trim_start_matches("https://").parse()?;
        let wire = Arc::<Mutex<Wire>>::default();
        let shared = Arc::clone(&wire);
        let address = http::listen(move |client| relay(client, server, Arc::clone(&shared)))?;
        Ok(Link { url: format!("https://{address}"), wire })
    }

    /// The connections that were opened since the last call.
    pub fn traffic(&self) -> Vec<Traffic> {
        let wire = &mut *lock(&self.wire);
        wire.connections[std::mem::replace(&mut wire.reported, wire.connections.len())..].to_vec()
    }

    /// The first connection goes silent and stays open, as when a firewall forgets it.
    pub fn lose_first_connection_after(&self, bytes: usize) {
        lock(&self.wire).first_fails_after = Some(bytes);
    }
}

impl Wire {
    /// When these bytes reach the other end, if they do.
    fn carry(&mut self, connection: usize, direction: Direction, bytes: usize) -> Option<Instant> {
        let traffic = &mut self.connections[connection];
        if connection == 0 && self.first_fails_after.is_some_and(|most| traffic.received > most) {
            return None;
        }
        match direction {
            Direction::Up => traffic.sent += bytes,
            Direction::Down => traffic.received += bytes,
        }
        let busy_until = &mut self.busy_until[direction as usize];
        let start = busy_until.map_or(Instant::now(), |until| until.max(Instant::now()));
        Some(*busy_until.insert(start + TIME_PER_BYTE * bytes as u32) + ROUND_TRIP / 2)
    }
}

fn lock(wire: &Mutex<Wire>) -> MutexGuard<'_, Wire> {
    wire.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn relay(client: TcpStream, server: SocketAddr, wire: Arc<Mutex<Wire>>) -> Result<()> {
    let connection = {
        let connections = &mut lock(&wire).connections;
        connections.push(Traffic::default());
        connections.len() - 1
    };
    // TCP's own handshake.
    sleep(ROUND_TRIP).await;
    let server = TcpStream::connect(server).await?;
    server.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) = (client.into_split(), server.into_split());
    let up = delay(from_client, to_server, |bytes| lock(&wire).carry(connection, Direction::Up, bytes));
    let down = delay(from_server, to_client, |bytes| lock(&wire).carry(connection, Direction::Down, bytes));
    tokio::try_join!(up, down).map(drop)
}

async fn delay(
    mut from: OwnedReadHalf,
    mut to: OwnedWriteHalf,
    arrival: impl Fn(usize) -> Option<Instant>,
) -> Result<()> {
    let (sender, mut under_way) = mpsc::unbounded_channel();
    let reading = async move {
        let mut buffer = [0; 8192];
        while let bytes @ 1.. = from.read(&mut buffer).await? {
            arrival(bytes).map(|time| sender.send((time, buffer[..bytes].to_vec()))).transpose()?;
        }
        anyhow::Ok(())
    };
    let writing = async move {
        while let Some((time, bytes)) = under_way.recv().await {
            sleep_until(time).await;
            to.write_all(&bytes).await?;
        }
        Ok(())
    };
    tokio::try_join!(reading, writing).map(drop)
}
