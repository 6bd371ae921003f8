//! The certificates that clusters have, and those that must be refused, beside kubectl. Google's go another way.

use anyhow::{Context, Result};
use openssl::asn1::Asn1Time;
use openssl::bn::BigNum;
use openssl::hash::MessageDigest;
use openssl::pkey::{PKey, Private};
use openssl::rsa::Rsa;
use openssl::ssl::{SslVerifyMode, SslVersion};
use openssl::x509::extension::{BasicConstraints, ExtendedKeyUsage, SubjectAlternativeName};
use openssl::x509::{X509, X509Name};
use serde_json::json;
use tests::gke::Gke;
use tests::{Proxy, Workspace, acceptor};

use super::{beside_kubectl, kubeconfig};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_certificate_is_trusted_where_kubectl_trusts_it, googles_certificate_is_verified]
}

/// How a certificate differs from a server's ordinary one.
#[derive(Clone, Copy, PartialEq)]
enum Trait {
    Ordinary,
    Authority,
    Version1,
    ShortKey,
    Sha1,
    Expired,
    Misnamed,
    OnlyCommonName,
    ForClients,
}

type Issued = (X509, PKey<Private>);

/// Writes `name`.crt and `name`.key. Without an issuer it signs itself.
fn issue(workspace: &Workspace, name: &str, kind: Trait, issuer: Option<&Issued>) -> Result<Issued> {
    let key = PKey::from_rsa(Rsa::generate(if kind == Trait::ShortKey { 1024 } else { 2048 })?)?;
    let (mut subject, mut new) = (X509Name::builder()?, X509::builder()?);
    subject.append_entry_by_text("CN", name)?;
    let subject = subject.build();
    new.set_serial_number(&*BigNum::from_u32(1)?.to_asn1_integer()?)?;
    new.set_subject_name(&subject)?;
    new.set_issuer_name(issuer.map_or(&subject, |(certificate, _)| certificate.subject_name()))?;
    new.set_pubkey(&key)?;
    new.set_not_before(&*Asn1Time::from_unix(1)?)?;
    new.set_not_after(&*if kind == Trait::Expired { Asn1Time::from_unix(2)? } else { Asn1Time::days_from_now(1)? })?;
    if kind != Trait::Version1 {
        new.set_version(2)?;
        let (mut names, mut constraints) = (SubjectAlternativeName::new(), BasicConstraints::new());
        match kind {
            Trait::Misnamed => names.dns("other.test"),
            Trait::OnlyCommonName => names.ip("127.0.0.2"),
            _ => names.ip("127.0.0.1"),
        };
        new.append_extension(names.build(&new.x509v3_context(None, None))?)?;
        new.append_extension(if kind == Trait::Authority { constraints.ca() } else { &constraints }.build()?)?;
    }
    if kind == Trait::ForClients {
        new.append_extension(ExtendedKeyUsage::new().client_auth().build()?)?;
    }
    let digest = if kind == Trait::Sha1 { MessageDigest::sha1() } else { MessageDigest::sha256() };
    new.sign(issuer.map_or(&key, |(_, key)| key), digest)?;
    let certificate = new.build();
    std::fs::write(workspace.path(&format!("{name}.crt")), certificate.to_pem()?)?;
    std::fs::write(workspace.path(&format!("{name}.key")), key.rsa()?.private_key_to_pem()?)?;
    Ok((certificate, key))
}

fn a_certificate_is_trusted_where_kubectl_trusts_it(lab: &Lab) -> Result<()> {
    let (mut workspace, proxy) = (Workspace::offline()?, Proxy::start(&lab.cluster()?.api)?);
    let root = issue(&workspace, "root", Trait::Authority, None)?;
    let middle = issue(&workspace, "middle", Trait::Authority, Some(&root))?;
    let leaf = issue(&workspace, "leaf", Trait::Ordinary, Some(&root))?;
    let others = [
        ("stranger", Trait::Authority, None),
        ("lower", Trait::Ordinary, Some(&middle)),
        ("forged", Trait::Ordinary, Some(&leaf)),
        ("client", Trait::Version1, Some(&root)),
        ("short", Trait::ShortKey, Some(&root)),
        ("sha1", Trait::Sha1, Some(&root)),
        ("expired", Trait::Expired, Some(&root)),
        ("misnamed", Trait::Misnamed, Some(&root)),
        ("common", Trait::OnlyCommonName, Some(&root)),
        ("for-clients", Trait::ForClients, Some(&root)),
    ];
    others.into_iter().try_for_each(|(name, kind, issuer)| issue(&workspace, name, kind, issuer).map(drop))?;
    // The system's authorities count only when the kubeconfig names none.
    workspace.environment.insert("SSL_CERT_FILE", workspace.path("stranger.crt").into());
    // The server's certificate, the authority, `tls-server-name`, and whether it is trusted.
    let cases = [
        ("leaf", "root", "", true),
        ("root", "root", "", true),
        ("leaf", "leaf", "", true),
        ("lower", "middle", "", true),
        ("short", "root", "", true),
        ("misnamed", "root", "other.test", true),
        ("stranger", "", "", true),
        ("leaf", "", "", false),
        ("stranger", "root", "", false),
        ("forged", "leaf", "", false),
        ("sha1", "root", "", false),
        ("expired", "root", "", false),
        ("expired", "expired", "", false),
        ("misnamed", "root", "", false),
        ("misnamed", "misnamed", "", false),
        ("misnamed", "root", ".test", false),
        ("common", "root", "common", false),
        ("for-clients", "root", "", false),
    ];
    for (server, authority, name, is_trusted) in cases {
        let mut tls = acceptor(&workspace.path(server))?;
        tls.set_ca_file(workspace.path("root.crt"))?;
        tls.set_verify(SslVerifyMode::PEER | SslVerifyMode::FAIL_IF_NO_PEER_CERT);
        tls.set_session_id_context(b"test")?;
        let file = if authority.is_empty() { String::new() } else { format!("{authority}.crt") };
        let cluster =
            json!({ "server": proxy.secured(tls.build())?, "certificate-authority": file, "tls-server-name": name });
        let user = json!({ "client-certificate": "client.crt", "client-key": "client.key" });
        workspace.write_file("config", &kubeconfig(&cluster, &user))?;
        beside_kubectl(&workspace, is_trusted).with_context(|| format!("{server} under {authority:?} as {name:?}"))?;
    }
    Ok(())
}

fn googles_certificate_is_verified(_: &Lab) -> Result<()> {
    let (mut workspace, server) = (Workspace::offline()?, Gke::start()?);
    workspace.environment.extend(server.environment().into_iter().map(|(name, value)| (name, value.into())));
    workspace.environment.insert("SSL_CERT_FILE", workspace.path("root.crt").into());
    workspace.write("data \"google_container_engine_versions\" \"all\" {}")?;
    // It has the authority's name, and another key.
    let impostor = issue(&workspace, "root", Trait::Authority, None)?;
    let (root, proxy) = (issue(&workspace, "root", Trait::Authority, None)?, Proxy::before(&server.url)?);
    let cases = [
        (Trait::Ordinary, &root, SslVersion::TLS1_3, None),
        (Trait::Ordinary, &root, SslVersion::TLS1_2, None),
        (Trait::Ordinary, &impostor, SslVersion::TLS1_3, Some("BadSignature")),
        (Trait::Expired, &root, SslVersion::TLS1_3, Some("expired")),
        (Trait::Misnamed, &root, SslVersion::TLS1_3, Some("not valid for name")),
    ];
    for (kind, issuer, version, refusal) in cases {
        issue(&workspace, "server", kind, Some(issuer))?;
        let mut tls = acceptor(&workspace.path("server"))?;
        tls.set_max_proto_version(Some(version))?;
        let endpoint = proxy.secured(tls.build())? + "/v1/";
        workspace.environment.insert("GOOGLE_CONTAINER_CUSTOM_ENDPOINT", endpoint.into());
        let run = workspace.terraform("plan")?;
        match refusal {
            Some(words) => run.failed_with(&[words])?,
            None => run.succeeded()?,
        };
    }
    Ok(())
}
