//! Mutual TLS with the one client that started us.

use std::sync::Arc;

use rustls::client::danger::HandshakeSignatureValid;
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{CertificateError, DigitallySignedStruct, DistinguishedName, Error, ServerConfig, SignatureScheme};

use crate::ServeError;

/// Our side of the connection, and the new certificate that the client is to trust.
pub fn server_config(client_pem: &str) -> Result<(ServerConfig, CertificateDer<'static>), ServeError> {
    let client = CertificateDer::from_pem_slice(client_pem.as_bytes()).map_err(|_| ServeError::NoClientCertificate)?;
    let own = rcgen::generate_simple_self_signed(["localhost".to_owned()])?;
    // Terraform's key is P-521, which only this backend offers.
    let backend = crypto::aws_lc_rs::default_provider();
    let verifier = PinnedClient { expected: client, algorithms: backend.signature_verification_algorithms };
    let mut config = ServerConfig::builder_with_provider(Arc::new(backend))
        .with_safe_default_protocol_versions()?
        .with_client_cert_verifier(Arc::new(verifier))
        .with_single_cert(
            vec![own.cert.der().clone()],
            PrivatePkcs8KeyDer::from(own.signing_key.serialize_der()).into(),
        )?;
    config.alpn_protocols = vec![b"h2".to_vec()];
    Ok((config, own.cert.into()))
}

/// The stock verifier refuses Terraform's certificate, which is flagged as a CA.
#[derive(Debug)]
struct PinnedClient {
    expected: CertificateDer<'static>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ClientCertVerifier for PinnedClient {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        presented: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        if *presented == self.expected {
            Ok(ClientCertVerified::assertion())
        } else {
            Err(CertificateError::UnknownIssuer.into())
        }
    }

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
}

#[cfg(test)]
mod tests {
    use rcgen::{CertifiedKey, KeyPair};
    use rustls::{ClientConfig, RootCertStore};
    use tokio_rustls::{TlsAcceptor, TlsConnector};

    use super::*;

    fn identity() -> CertifiedKey<KeyPair> {
        rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap()
    }

    async fn is_accepted(expected: &CertifiedKey<KeyPair>, presented: Option<&CertifiedKey<KeyPair>>) -> bool {
        let (server, certificate) = server_config(&expected.cert.pem()).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(certificate).unwrap();
        let client = ClientConfig::builder_with_provider(Arc::clone(server.crypto_provider()));
        let client = client.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots);
        let client = match presented {
            Some(own) => {
                let key = PrivatePkcs8KeyDer::from(own.signing_key.serialize_der());
                client.with_client_auth_cert(vec![own.cert.der().clone()], key.into()).unwrap()
            }
            None => client.with_no_client_auth(),
        };
        let (near, far) = tokio::net::UnixStream::pair().unwrap();
        let connecting = TlsConnector::from(Arc::new(client)).connect("localhost".try_into().unwrap(), near);
        tokio::join!(TlsAcceptor::from(Arc::new(server)).accept(far), connecting).0.is_ok()
    }

    #[tokio::test]
    async fn only_the_pinned_client_is_accepted() {
        let terraform = identity();
        assert!(is_accepted(&terraform, Some(&terraform)).await);
        assert!(!is_accepted(&terraform, Some(&identity())).await);
        assert!(!is_accepted(&terraform, None).await);
    }
}
