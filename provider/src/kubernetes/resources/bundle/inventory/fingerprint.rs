//! Tells whether a hidden object's source has changed where the live object cannot.
//!
//! A fingerprint is an HMAC. The inventory has it and the private state has its key, so neither lets anyone test a guess
//! at a value.

use keelson_schema::Json;
use openssl::hash::MessageDigest;
use openssl::pkey::PKey;
use openssl::sign::Signer;

const KEY_BYTES: usize = 16;
/// Plenty to tell versions apart, and little enough for an inventory.
const FINGERPRINT_BYTES: usize = 8;

/// Makes up a key. It is empty if the system has no randomness to give.
pub fn fresh_key() -> String {
    let mut key = [0; KEY_BYTES];
    openssl::rand::rand_bytes(&mut key).map(|()| hex::encode(key)).unwrap_or_default()
}

/// Gives the fingerprint of an object's source. `None` without a key.
pub fn fingerprint(key: &str, source: &Json) -> Option<String> {
    if key.is_empty() {
        return None;
    }
    let key = PKey::hmac(key.as_bytes()).ok()?;
    let mut signer = Signer::new(MessageDigest::sha256(), &key).ok()?;
    let code = signer.sign_oneshot_to_vec(source.to_string().as_bytes()).ok()?;
    Some(hex::encode(code.get(..FINGERPRINT_BYTES)?))
}
