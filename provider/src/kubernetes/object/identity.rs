//! The identities and the ids under which objects are imported.

use keelson_plugin::{IdentityAttribute, IdentitySchema, ImportTarget};
use keelson_schema::Diagnostic;

pub fn identity_schema(version: i64, namespaced: bool) -> IdentitySchema {
    let attribute = |name, required, description| IdentityAttribute { name, required, description };
    let mut attributes = vec![
        attribute("api_version", true, "The object's apiVersion."),
        attribute("kind", true, "The object's kind."),
        attribute("name", true, "The object's name."),
    ];
    if namespaced {
        attributes.push(attribute("namespace", false, "The object's namespace; `default` if left out."));
    }
    IdentitySchema { version, attributes }
}

/// Gives the namespace and the name that an import gives.
pub fn parts_of_import<'a>(
    kind: &str,
    namespaced: bool,
    given: &'a ImportTarget,
) -> Result<(Option<&'a str>, &'a str), Diagnostic> {
    let identity = match given {
        ImportTarget::Id(id) => return parts_of_id(kind, namespaced, id),
        ImportTarget::Identity(identity) => identity,
    };
    let part = |name| identity.get(name).as_text();
    if part("kind").is_some_and(|given| given != kind) {
        let detail = format!("This resource type holds a {kind}. Set kind = {kind:?}, or import into another type.");
        return Err(Diagnostic::error("The identity is of another kind", detail));
    }
    Ok((part("namespace"), part("name").unwrap_or_default()))
}

/// Gives the namespace and the name in an id.
pub fn parts_of_id<'a>(kind: &str, namespaced: bool, id: &'a str) -> Result<(Option<&'a str>, &'a str), Diagnostic> {
    match (namespaced, id.split_once('/')) {
        (true, Some((namespace, name))) => Ok((Some(namespace), name)),
        (false, None) => Ok((None, id)),
        _ => {
            let form = if namespaced { "namespace/name" } else { "its name alone" };
            Err(Diagnostic::error("Invalid id", format!("The id of a {kind} is {form}, not {id:?}.")))
        }
    }
}
