//! The keys of `objects`: `kind.group/namespace/name`, which is the same in every version of a kind.

use crate::kubernetes::object::Reference;

pub fn key_of(reference: &Reference) -> String {
    let group = reference.group();
    let namespace = reference.namespace.as_deref().unwrap_or_default();
    let dot = if group.is_empty() { "" } else { "." };
    format!("{}{dot}{group}/{namespace}/{}", reference.kind, reference.name)
}

/// Gives the object behind a key. `None` if these do not make one, as in an inventory that someone has edited.
pub fn reference_of(key: &str, api_version: &str) -> Option<Reference> {
    let mut parts = key.splitn(3, '/');
    let kind = parts.next()?.split('.').next()?;
    let namespace = parts.next()?;
    let name = parts.next()?;
    Reference::new(api_version, kind, Some(namespace), Some(name)).ok().filter(|reference| key_of(reference) == key)
}

#[test]
fn a_key_names_its_object() {
    for (key, api_version) in [("ConfigMap/a/b.c", "v1"), ("Deployment.apps/a/b", "apps/v1"), ("Namespace//a", "v1")] {
        assert_eq!(reference_of(key, api_version).map(|reference| key_of(&reference)).as_deref(), Some(key));
    }
    assert_eq!(
        ["ConfigMap/a", "ConfigMap/a/..", "ConfigMap.apps/a/b"].map(|key| reference_of(key, "v1")),
        [None, None, None]
    );
}
