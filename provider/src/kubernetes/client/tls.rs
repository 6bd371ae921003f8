//! TLS by OpenSSL, set up to accept the certificates that Go does. rustls refuses several kinds that clusters have.

use std::net::IpAddr;

use http::Uri;
use hyper_openssl::client::legacy::HttpsConnector;
use kube::config::AuthInfo;
use openssl::error::ErrorStack;
use openssl::pkey::{PKey, Private};
use openssl::ssl::{ConnectConfiguration, SslConnector, SslMethod, SslOptions, SslVerifyMode, SslVersion};
use openssl::x509::X509;
use openssl::x509::store::X509StoreBuilder;
use openssl::x509::verify::{X509CheckFlags, X509VerifyFlags};
use secrecy::ExposeSecret;

use crate::kubernetes::config::{Trust, pem};

/// For TLS 1.2: Go's, all with forward secrecy.
const CIPHERS: &str = "ECDHE+AESGCM:ECDHE+CHACHA20:ECDHE+AES+SHA1";
/// RSA keys of 1024 bits, and no signature with SHA-1.
const SECURITY_LEVEL: u32 = 1;

/// A client certificate, with those of its issuers.
pub struct Identity {
    chain: Vec<X509>,
    key: PKey<Private>,
}

impl Identity {
    pub fn of(user: &AuthInfo) -> Result<Option<Identity>, String> {
        let certificate = "the client certificate";
        let key = "the client key";
        let chain = pem::load(certificate, user.client_certificate_data.as_deref(), user.client_certificate.as_deref());
        let Some(chain) = chain? else { return Ok(None) };
        let data = user.client_key_data.as_ref().map(ExposeSecret::expose_secret);
        let text = pem::load(key, data, user.client_key.as_deref())?.ok_or("the client certificate has no key")?;
        Ok(Some(Identity { chain: pem::certificates(certificate, &chain)?, key: pem::key(key, &text)? }))
    }
}

/// Puts TLS over the connections of `inner` to https URLs. `name` is expected in the place of the URL's host.
pub fn over<Inner>(
    inner: Inner,
    trust: &Trust,
    identity: Option<&Identity>,
    name: Option<String>,
) -> Result<HttpsConnector<Inner>, ErrorStack> {
    let mut context = SslConnector::builder(SslMethod::tls_client())?;
    context.set_min_proto_version(Some(SslVersion::TLS1_2))?;
    context.set_security_level(SECURITY_LEVEL);
    context.set_cipher_list(CIPHERS)?;
    // HTTP sees by itself whether an answer is whole.
    context.set_options(SslOptions::IGNORE_UNEXPECTED_EOF);
    // Any certificate that is trusted ends a chain, be it an intermediate or the server's own.
    context.verify_param_mut().set_flags(X509VerifyFlags::PARTIAL_CHAIN)?;

    let mut store = X509StoreBuilder::new()?;
    match trust {
        Trust::System => {
            for authority in system_authorities() {
                store.add_cert(authority)?;
            }
        }
        Trust::Authorities(all) => {
            for authority in all {
                store.add_cert(authority.clone())?;
            }
        }
        Trust::Anyone => context.set_verify(SslVerifyMode::NONE),
    }

    context.set_cert_store(store.build());

    if let Some(Identity { chain, key }) = identity
        && let Some((own, issuers)) = chain.split_first()
    {
        context.set_certificate(own)?;
        for issuer in issuers {
            context.add_extra_chain_cert(issuer.clone())?;
        }

        context.set_private_key(key)?;
        context.check_private_key()?;
    }

    let mut connector = HttpsConnector::with_connector(inner, context)?;
    connector.set_callback(move |session, url| expect_name(session, name.as_deref(), url));
    Ok(connector)
}

/// Makes a connector offer HTTP/2 as well.
pub fn offering_http2<Inner>(mut connector: HttpsConnector<Inner>, name: Option<String>) -> HttpsConnector<Inner> {
    connector.set_callback(move |session, url| {
        session.set_alpn_protos(b"\x02h2\x08http/1.1")?;
        expect_name(session, name.as_deref(), url)
    });
    connector
}

fn system_authorities() -> impl Iterator<Item = X509> {
    rustls_native_certs::load_native_certs().certs.into_iter().filter_map(|der| X509::from_der(&der).ok())
}

/// Expects the server's name among the certificate's alternative names only: Go does not look at the common name.
fn expect_name(session: &mut ConnectConfiguration, name: Option<&str>, url: &Uri) -> Result<(), ErrorStack> {
    // To OpenSSL, a name that starts with a dot stands for all that are below it.
    let name = name.or(url.host()).unwrap_or_default().trim_matches(['[', ']', '.']);
    session.set_use_server_name_indication(false);
    session.set_verify_hostname(false);
    session.param_mut().set_hostflags(X509CheckFlags::NO_PARTIAL_WILDCARDS | X509CheckFlags::NEVER_CHECK_SUBJECT);
    match name.parse::<IpAddr>() {
        Ok(address) => session.param_mut().set_ip(address),
        // An empty name is an error here, where the next call would take it for "any".
        Err(_) => session.set_hostname(name).and_then(|()| session.param_mut().set_host(name)),
    }
}
