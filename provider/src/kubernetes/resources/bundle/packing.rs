//! JSON in gzip, as a bundle and Helm both keep it in the cluster.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Far more than the most objects that a bundle takes come to.
const LARGEST_UNPACKED: u64 = 1 << 30;

pub fn pack(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    GzEncoder::new(&serde_json::to_vec(value)?[..], Compression::default()).read_to_end(&mut packed)?;
    Ok(packed)
}

/// Gives `None` for what is damaged. The reason is left out, since it may quote a value.
pub fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Option<T> {
    let json = io::read_to_string(GzDecoder::new(packed).take(LARGEST_UNPACKED)).ok()?;
    serde_json::from_str(&json).ok()
}
