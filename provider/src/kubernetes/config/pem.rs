//! Certificates and keys, from a kubeconfig's data or its files. `what` names one in errors.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use openssl::pkey::{PKey, Private};
use openssl::x509::X509;

/// The PEM text, if there is any. The data wins over the file.
pub fn load(what: &str, data: Option<&str>, file: Option<&str>) -> Result<Option<Vec<u8>>, String> {
    let decode = |data: &str| {
        BASE64.decode(data.split_whitespace().collect::<String>()).map_err(|_| format!("{what} is not in base64"))
    };
    let read = |path| std::fs::read(path).map_err(|error| format!("{what} cannot be read from {path}: {error}"));
    data.map(decode).or_else(|| file.map(read)).transpose()
}

pub fn certificates(what: &str, pem: &[u8]) -> Result<Vec<X509>, String> {
    let found = X509::stack_from_pem(pem).ok().filter(|all| !all.is_empty());
    found.ok_or_else(|| format!("{what} is not PEM. If it is in base64, pass it through base64decode()"))
}

pub fn key(what: &str, pem: &[u8]) -> Result<PKey<Private>, String> {
    // Without a passphrase, OpenSSL would ask the terminal for one.
    PKey::private_key_from_pem_passphrase(pem, b"").map_err(|_| format!("{what} is not an unencrypted PEM key"))
}
