//! Mutual TLS with one pinned peer: the Terraform that started us, or a provider that we started.

use std::sync::{Arc, LazyLock};

use rcgen::{CertifiedKey, KeyPair};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, PrivatePkcs8KeyDer, ServerName, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, DistinguishedName, Error, ServerConfig, SignatureScheme,
};

/// Makes a key and its certificate.
pub fn identity() -> Result<CertifiedKey<KeyPair>, rcgen::Error> {
    rcgen::generate_simple_self_signed(["localhost".to_owned()])
}

/// Configures the listening side, which admits only `client`.
pub fn server_config(own: &CertifiedKey<KeyPair>, client: CertificateDer<'static>) -> Result<ServerConfig, Error> {
    let mut config = ServerConfig::builder_with_provider(backend())
        .with_safe_default_protocol_versions()?
        .with_client_cert_verifier(Pinned::new(client))
        .with_single_cert(vec![own.cert.der().clone()], key(own))?;
    config.alpn_protocols = vec![b"h2".to_vec()];
    Ok(config)
}

/// Configures the calling side, which trusts only `server`.
pub fn client_config(own: &CertifiedKey<KeyPair>, server: CertificateDer<'static>) -> Result<ClientConfig, Error> {
    let mut config = ClientConfig::builder_with_provider(backend())
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Pinned::new(server))
        .with_client_auth_cert(vec![own.cert.der().clone()], key(own))?;
    config.alpn_protocols = vec![b"h2".to_vec()];
    Ok(config)
}

/// Gives OpenSSL's cryptography. Go's keys are P-521, which ring lacks. aws-lc has it, but would spend most of each
/// start on gathering entropy.
fn backend() -> Arc<crypto::CryptoProvider> {
    static BACKEND: LazyLock<Arc<crypto::CryptoProvider>> = LazyLock::new(|| rustls_openssl::default_provider().into());
    Arc::clone(&BACKEND)
}

/// Gives the same cryptography to the libraries that ask rustls for the process's, as reqwest does.
pub fn share_cryptography() {
    // It fails only if this has been done before.
    let _ = Arc::unwrap_or_clone(backend()).install_default();
}

fn key(own: &CertifiedKey<KeyPair>) -> PrivateKeyDer<'static> {
    PrivatePkcs8KeyDer::from(own.signing_key.serialize_der()).into()
}

/// Accepts one certificate. The stock verifiers refuse those of Go's plugins, which are flagged as a CA.
#[derive(Debug)]
struct Pinned {
    expected: CertificateDer<'static>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Pinned {
    fn new(expected: CertificateDer<'static>) -> Arc<Pinned> {
        Arc::new(Pinned { expected, algorithms: backend().signature_verification_algorithms })
    }

    fn check(&self, presented: &CertificateDer<'_>) -> Result<(), Error> {
        if *presented == self.expected { Ok(()) } else { Err(CertificateError::UnknownIssuer.into()) }
    }
}

/// The methods that both verifiers' traits have.
macro_rules! verify_signatures {
    () => {
        fn verify_tls12_signature(
            &self,
            message: &[u8],
            certificate: &CertificateDer<'_>,
            signature: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
        }

        fn verify_tls13_signature(
            &self,
            message: &[u8],
            certificate: &CertificateDer<'_>,
            signature: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            self.algorithms.supported_schemes()
        }
    };
}

impl ClientCertVerifier for Pinned {
    verify_signatures!();

    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        presented: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        self.check(presented).map(|()| ClientCertVerified::assertion())
    }
}

impl ServerCertVerifier for Pinned {
    verify_signatures!();

    fn verify_server_cert(
        &self,
        presented: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        self.check(presented).map(|()| ServerCertVerified::assertion())
    }
}

#[cfg(test)]
mod tests {
    use rustls::RootCertStore;
    use tokio_rustls::{TlsAcceptor, TlsConnector};

    use super::*;

    async fn connects(server: &ServerConfig, client: ClientConfig) -> bool {
        let (near, far) = tokio::io::duplex(1 << 16);
        let connecting = TlsConnector::from(Arc::new(client)).connect("localhost".try_into().unwrap(), near);
        let (accepted, connected) = tokio::join!(TlsAcceptor::from(Arc::new(server.clone())).accept(far), connecting);
        accepted.is_ok() && connected.is_ok()
    }

    #[tokio::test]
    async fn each_side_accepts_only_the_pinned_peer() {
        let server = identity().unwrap();
        let client = identity().unwrap();
        let stranger = identity().unwrap();
        let der = |own: &CertifiedKey<KeyPair>| own.cert.der().clone();
        let listening = server_config(&server, der(&client)).unwrap();
        assert!(connects(&listening, client_config(&client, der(&server)).unwrap()).await);
        assert!(!connects(&listening, client_config(&stranger, der(&server)).unwrap()).await);
        assert!(!connects(&listening, client_config(&client, der(&stranger)).unwrap()).await);

        let mut roots = RootCertStore::empty();
        roots.add(der(&server)).unwrap();
        let anonymous = ClientConfig::builder_with_provider(backend()).with_safe_default_protocol_versions();
        assert!(!connects(&listening, anonymous.unwrap().with_root_certificates(roots).with_no_client_auth()).await);
    }
}
