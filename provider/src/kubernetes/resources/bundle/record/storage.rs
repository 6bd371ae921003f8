//! How a record is stored: compressed, encrypted, and cut into parts that each fit a Secret.
//!
//! A record may have the Secrets of any namespace. Its key is in the private state, so that it shows nothing to those who
//! can read only the bundle's namespace, or only the state.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use keelson_schema::{Diagnostic, Json};
use openssl::error::ErrorStack;
use openssl::symm::{Cipher, decrypt_aead, encrypt_aead};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::common::json::text;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::kinds::secret::{self, STORED};
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::bundle_marks::NAME;
use crate::kubernetes::object::{Target, failure_on, metadata};
use crate::kubernetes::resources::bundle::context::Context;
use crate::kubernetes::resources::bundle::packing::{pack, unpack};
use crate::kubernetes::resources::bundle::state::marks::Marks;

/// What one part may take of a Secret's 1,024 KiB.
const PART_BYTES: usize = 960 << 10;
const MOST_PARTS: usize = 64;
const SECRET_TYPE: &str = "bundle.keelson/record";
/// The keys of a part: its bytes, and how many parts there are.
const BYTES: &str = "record";
const COUNT: &str = "parts";

const KEY_BYTES: usize = 32;
const TAG_BYTES: usize = 16;
/// Each key encrypts one record only, so the nonce need not vary.
const NONCE: [u8; 12] = [0; 12];

fn target_of(marks: Marks, part: usize) -> Target {
    well_known::secret(marks.namespace, &format!("{}.{}.{part}", marks.manager(), marks.token))
}

/// Gives the [`key`](crate::kubernetes::object::Reference::key) of each Secret that a bundle's record may be in.
pub fn keys_of_parts(marks: Marks) -> impl Iterator<Item = String> {
    (0..MOST_PARTS).map(move |part| target_of(marks, part).key())
}

/// Gives `None` if a part is gone, or if the parts are not what `key` has encrypted.
pub async fn read<T: DeserializeOwned>(
    cluster: &Cluster,
    marks: Marks<'_>,
    key: &str,
) -> Result<Option<T>, Diagnostic> {
    let mut sealed = Vec::new();
    for part in 0..MOST_PARTS {
        let target = target_of(marks, part);
        let found =
            target.get(cluster).await.map_err(|error| failure_on("read the bundle's record,", &target, &error))?;
        let Some(live) = found else { return Ok(None) };
        sealed.extend(BASE64_STANDARD.decode(text(&live[STORED][BYTES])).unwrap_or_default());
        if part + 1 >= count_in(&live) {
            break;
        }
    }
    Ok(decrypt(&sealed, key).and_then(|packed| unpack(&packed)))
}

/// Gives the key, in hex.
pub async fn write(cluster: &Cluster, marks: Marks<'_>, record: &impl Serialize) -> Result<String, Diagnostic> {
    let unwritable = |cause: String| Diagnostic::error("Cannot write the bundle's record", cause);
    let packed = pack(record).map_err(|error| unwritable(error.to_string()))?;
    let (sealed, key) = encrypt(&packed).map_err(|error| unwritable(error.to_string()))?;
    let count = sealed.chunks(PART_BYTES).len();
    if count > MOST_PARTS {
        return Err(unwritable(format!("It takes more than {MOST_PARTS} Secrets. Split the bundle.")));
    }

    for (part, bytes) in sealed.chunks(PART_BYTES).enumerate() {
        let target = target_of(marks, part);
        let mut body = json!({
            "metadata": { "name": target.name, "labels": { NAME: marks.name } },
            "type": SECRET_TYPE,
            STORED: { BYTES: BASE64_STANDARD.encode(bytes), COUNT: secret::encoded(&count.into()) },
        });
        target.complete_item(&mut body);
        let written = ObjectWriter::new(cluster, &target, &marks.manager()).apply(&body, true, Run::Real).await;
        written.map_err(|error| failure_on("write the bundle's record,", &target, &error))?;
    }
    Ok(key)
}

/// Deletes every part, also those that a larger record has left. The first goes last, so that a failure hides none.
pub async fn remove(context: Context<'_>, marks: Marks<'_>) -> Result<(), Diagnostic> {
    let mut found = Vec::new();
    for target in (0..MOST_PARTS).map(|part| target_of(marks, part)) {
        match target.get(context.cluster).await {
            Ok(Some(live)) => found.push((target, metadata::uid(&live))),
            // Credentials that may not read it have not written it.
            Err(error) if !error.lacks_permission() => return Err(failure_on("read", &target, &error)),
            _ => break,
        }
    }
    for (target, uid) in found.into_iter().rev() {
        Deletion::new(context.session, context.cluster, target, uid.as_deref(), context.timeout).run().await?;
    }
    Ok(())
}

fn count_in(part: &Json) -> usize {
    secret::decoded(&part[STORED][COUNT]).and_then(|count| count.parse().ok()).unwrap_or_default()
}

/// Gives the encrypted bytes with their tag, and the new key.
fn encrypt(plain: &[u8]) -> Result<(Vec<u8>, String), ErrorStack> {
    let mut key = [0; KEY_BYTES];
    openssl::rand::rand_bytes(&mut key)?;
    let mut tag = [0; TAG_BYTES];
    let mut sealed = encrypt_aead(Cipher::aes_256_gcm(), &key, Some(&NONCE), &[], plain, &mut tag)?;
    sealed.extend(tag);
    Ok((sealed, hex::encode(key)))
}

fn decrypt(sealed: &[u8], key: &str) -> Option<Vec<u8>> {
    let key: [u8; KEY_BYTES] = hex::decode(key).ok()?.try_into().ok()?;
    let (encrypted, tag) = sealed.split_last_chunk::<TAG_BYTES>()?;
    decrypt_aead(Cipher::aes_256_gcm(), &key, Some(&NONCE), &[], encrypted, tag).ok()
}

#[test]
fn a_record_opens_only_whole_and_with_its_own_key() {
    let (sealed, key) = encrypt(b"canary").unwrap();
    let (_, other_key) = encrypt(b"canary").unwrap();
    assert!(!sealed.windows(6).any(|bytes| bytes == b"canary"));
    assert_eq!(decrypt(&sealed, &key).unwrap(), b"canary");
    assert_eq!(decrypt(&sealed, &other_key), None);
    assert_eq!(decrypt(&sealed[1..], &key), None);
    assert_eq!(decrypt(&sealed, "ab"), None);
}
