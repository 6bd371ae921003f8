//! A short text that stands for a long one.

use sha2::{Digest, Sha256};

/// Gives a digest of 64 bits, which is plenty to tell versions apart. The digest of a hidden value must not be stored.
pub fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}
