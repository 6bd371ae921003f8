//! As much of HTTP/1.1 as the test servers need: one request for each connection.

use std::io::{BufRead, BufReader, Read, Write};

use anyhow::{Context, Result};

pub struct Request {
    /// Such as `GET /version`.
    pub line: String,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Request {
    pub fn read(client: impl Read) -> Result<Request> {
        let mut reader = BufReader::new(client);
        let head: Vec<_> = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let headers = head
            .iter()
            .filter_map(|line| line.split_once(": "))
            .map(|(name, value)| (name.to_lowercase(), value.to_owned()));
        let line = head.first().context("no request")?.trim_end_matches(" HTTP/1.1").to_owned();
        let mut request = Request { line, headers: headers.collect(), body: Vec::new() };
        request.body = vec![0; request.header("content-length").parse().unwrap_or_default()];
        reader.read_exact(&mut request.body)?;
        Ok(request)
    }

    /// Whether it asks for a change, and not for a dry run.
    pub fn is_write(&self) -> bool {
        !self.line.starts_with("GET") && !self.line.contains("dryRun")
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }
}

pub fn respond(client: &mut impl Write, status: u16, body: &mut dyn Read) -> Result<()> {
    respond_with(client, status, "content-type: application/json", body)
}

pub fn respond_with(client: &mut impl Write, status: u16, header: &str, body: &mut dyn Read) -> Result<()> {
    client.write_all(format!("HTTP/1.1 {status} -\r\nconnection: close\r\n{header}\r\n\r\n").as_bytes())?;
    Ok(std::io::copy(body, client).map(drop)?)
}
