//! What `terraform query` needs of every kind: finding its objects, and writing a configuration for each.

mod configuration;

use keelson_plugin::{ListRequest, Listed};
use keelson_schema::{Block, Diagnostic, Field, Json, Scalar, Shape, Usage, Value};

pub use self::configuration::{drop_from_manifest, typed_configuration};
use crate::common::Stored;
use crate::common::json::text;
use crate::common::setting::{setting, string};
use crate::kubernetes::client::{Cluster, Collection, Listing};
use crate::kubernetes::kinds::generated_objects::is_generated;
use crate::kubernetes::kinds::namespace;
use crate::kubernetes::object::selector::selectors;
use crate::kubernetes::object::{Reference, Target, failure_on, segment};

const ABOUT: &str = "Which objects to list.";
const NAMESPACE: Field =
    string("namespace", "The namespace. If unset, all but kube-system, kube-public and kube-node-lease.");
const LABELS: Field = string("label_selector", "Which objects, such as `app=web,tier!=db`.");
const FIELDS: Field = string("field_selector", "Narrows them by their fields, such as `metadata.name=web`.");
const GENERATED: Field = setting(
    "include_generated",
    Shape::Scalar(Scalar::Bool),
    "Also list what controllers and bundles own, and what the cluster makes for itself.",
);

static OF_CLUSTER_KIND: Block = Block { description: ABOUT, fields: &[LABELS, FIELDS, GENERATED] };
static OF_NAMESPACED_KIND: Block = Block { description: ABOUT, fields: &[NAMESPACE, LABELS, FIELDS, GENERATED] };
/// The `config` block of a list that names its kind.
pub static OF_ANY_KIND: Block = Block {
    description: ABOUT,
    fields: &[
        Field { usage: Usage::Required, ..string("api_version", "The apiVersion.") },
        Field { usage: Usage::Required, ..string("kind", "The kind.") },
        NAMESPACE,
        LABELS,
        FIELDS,
        GENERATED,
    ],
};

/// The `config` block of a typed kind's list.
pub fn schema_of_kind(is_namespaced: bool) -> &'static Block {
    if is_namespaced { &OF_NAMESPACED_KIND } else { &OF_CLUSTER_KIND }
}

/// An object that a list has found, and where it is.
pub struct Found {
    pub target: Target,
    pub live: Json,
}

/// The objects of `kind` that a list block asks for, and one more than its limit if there are that many. With `name`,
/// only those of that name, whoever made them.
pub async fn find(
    cluster: &Cluster,
    kind: &Target,
    request: &ListRequest,
    name: Option<&str>,
) -> Result<Vec<Found>, Diagnostic> {
    let namespace = request.config.get("namespace").as_text().map(segment).transpose()?;
    if namespace.is_some() && kind.namespace.is_none() {
        return Err(Diagnostic::error(format!("A {} has no namespace", kind.kind), "Remove it from the list block."));
    }

    let includes_all = request.config.get("include_generated").as_bool() == Some(true);
    let is_wanted = |object: &Json| {
        let is_system = namespace.is_none() && namespace::is_system(text(&object["metadata"]["namespace"]));
        match name {
            Some(name) => object["metadata"]["name"] == name && (includes_all || !is_system),
            None => includes_all || !(is_system || is_generated(kind, object)),
        }
    };

    let collection = Collection { namespace: namespace.as_deref(), ..kind.collection() };
    let most = request.limit.saturating_add(1);
    let all =
        cluster.list_where(collection, &selectors(&request.config), Listing::Objects, most, Some(&is_wanted)).await;
    let all = all.map_err(|error| failure_on("list", &kind.plural, &error))?;

    let mut found = Vec::new();
    for mut live in all {
        kind.complete_item(&mut live);
        let target = Target { reference: Reference::of_object(&live)?, plural: kind.plural.clone() };
        found.push(Found { target, live });
    }
    Ok(found)
}

/// The entry for an object, from its imported state.
pub fn listed<P>(reference: &Reference, imported: Stored<P>, request: &ListRequest) -> Listed {
    let state = if request.includes_state { imported.state } else { Value::Null };
    Listed { display_name: reference.id(), identity: imported.identity, state }
}
