//! The keys and certificates of a test cluster.

use std::fs;
use std::path::Path;

use anyhow::Result;
use openssl::ssl::{SslAcceptor, SslAcceptorBuilder, SslFiletype, SslMethod};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

/// Writes `ca.crt`, `server.{crt,key}`, `admin.{crt,key}` and `accounts.{key,pub}`.
pub fn write(directory: &Path) -> Result<()> {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "keelson-test-ca");
    let authority_key = KeyPair::generate()?;
    fs::write(directory.join("ca.key"), authority_key.serialize_pem())?;
    let authority = CertifiedIssuer::self_signed(authority, authority_key)?;
    fs::write(directory.join("ca.crt"), authority.pem())?;

    let mut admin = CertificateParams::default();
    admin.distinguished_name.push(DnType::OrganizationName, "system:masters");
    let server = CertificateParams::new(["127.0.0.1".to_owned(), "kubernetes.test".to_owned()])?;
    for (name, mut parameters) in [("server", server), ("admin", admin)] {
        let key = KeyPair::generate()?;
        parameters.distinguished_name.push(DnType::CommonName, name);
        fs::write(directory.join(format!("{name}.crt")), parameters.signed_by(&key, &authority)?.pem())?;
        fs::write(directory.join(format!("{name}.key")), key.serialize_pem())?;
    }
    let accounts = KeyPair::generate()?;
    fs::write(directory.join("accounts.key"), accounts.serialize_pem())?;
    Ok(fs::write(directory.join("accounts.pub"), accounts.public_key_pem())?)
}

/// A server with the certificate and the key at `stem`.crt and `stem`.key, however weak they are.
pub fn acceptor(stem: &Path) -> Result<SslAcceptorBuilder> {
    let mut tls = SslAcceptor::mozilla_intermediate_v5(SslMethod::tls_server())?;
    tls.set_security_level(0);
    tls.set_certificate_chain_file(stem.with_extension("crt"))?;
    tls.set_private_key_file(stem.with_extension("key"), SslFiletype::PEM)?;
    Ok(tls)
}
