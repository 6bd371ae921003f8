//! What Kubernetes does with namespaces, and puts in them, unasked.

use std::collections::BTreeSet;

use super::well_known;
use crate::common::json::text;
use crate::kubernetes::object::owners::Dependent;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, Reference, traits_of};

/// The label that the server gives a namespace, in the name of its creator.
pub const NAME_LABEL: &str = "kubernetes.io/metadata.name";

/// Whether Kubernetes keeps its own objects in this namespace.
pub fn is_system(name: &str) -> bool {
    name != DEFAULT_NAMESPACE && traits_of("", "Namespace").made_by_cluster.contains(&name)
}

/// Gives the reference of the namespace that an object is in.
pub fn around(object: &Reference) -> Option<Reference> {
    Some(well_known::namespace(object.namespace.as_ref()?).reference)
}

/// Gives the object with which a controller deletes this one, although no owner reference says so.
pub fn implicit_owner(object: &Reference) -> Option<Reference> {
    let is_endpoints = object.group().is_empty() && object.kind == "Endpoints";
    is_endpoints.then(|| Reference { kind: "Service".to_owned(), ..object.clone() })
}

/// Whether an object is the token that an old cluster gives the default account, or one of the accounts with these uids.
pub fn is_token_of(object: &Dependent, account_uids: &BTreeSet<String>) -> bool {
    let account = &object.metadata["annotations"]["kubernetes.io/service-account.uid"];
    account_uids.contains(text(account)) || (account.is_string() && object.reference.name.starts_with("default-token-"))
}
