//! What sets the partial resources apart: the object that each names, the parts that it manages, and its id.

use generated::kubernetes::Traits;
use keelson_schema::{Diagnostic, Value};

use super::part::{Members, Part};
use crate::kubernetes::kinds::rules::data_size;
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::ownership::pod_template;
use crate::kubernetes::object::{Reference, Target};

/// One type of partial resource.
pub struct Form {
    /// The kind in `v1` that it is for. `None` if the attributes name the kind.
    pub kind: Option<&'static str>,
    /// The parts that a state manages in an object of some kind.
    pub parts: fn(&Traits, &Value) -> Vec<Part>,
    /// The id, in the form that HashiCorp's provider gives it.
    pub id: fn(&Target, &Value) -> String,
    pub validate: fn(&Value) -> Option<Diagnostic>,
}

pub const LABELS: Form = Form {
    kind: None,
    parts: |_, _| vec![Part::new("labels", "/metadata/labels", Members::Entries)],
    id: id_with_kind,
    validate: |_| None,
};

pub const ANNOTATIONS: Form = Form {
    parts: |traits, _| {
        let template = format!("{}/metadata/annotations", pod_template(traits));
        let own = Part::new("annotations", "/metadata/annotations", Members::Entries);
        vec![own, Part::new("templateAnnotations", &template, Members::Entries)]
    },
    validate: |config| needs_one_of(config, "annotations", "template_annotations"),
    ..LABELS
};

pub const ENV: Form = Form {
    parts: |traits, state| {
        let init = state.get("init_container").as_text();
        let name = init.or(state.get("container").as_str()).unwrap_or_default();
        let list = if init.is_some() { "initContainers" } else { "containers" };
        vec![Part::new("env", &format!("{}/spec/{list}", pod_template(traits)), Members::Env(name.to_owned()))]
    },
    validate: |config| needs_one_of(config, "container", "init_container"),
    ..LABELS
};

pub const CONFIG_MAP_DATA: Form = Form {
    kind: Some(well_known::CONFIG_MAP),
    parts: |traits, _| vec![Part::new("data", traits.shared_entries.unwrap_or_default(), Members::Entries)],
    id: |target, _| target.id(),
    validate: data_size::check_attributes,
};

pub const SECRET_DATA: Form = Form { kind: Some(well_known::SECRET), ..CONFIG_MAP_DATA };

pub const NODE_TAINT: Form = Form {
    kind: Some(well_known::NODE),
    parts: |traits, _| vec![Part::new("taints", traits.shared_entries.unwrap_or_default(), Members::Taints)],
    id: id_with_taints,
    validate: |_| None,
};

impl Form {
    /// Gives the object that `state` patches.
    pub fn reference(&self, state: &Value) -> Result<Reference, Diagnostic> {
        let Some(kind) = self.kind else { return Reference::of_attributes(state) };
        let namespace = state.at(&["metadata", "namespace"]).as_str();
        let name = state.at(&["metadata", "name"]).as_str();
        Reference::new("v1", kind, namespace, name)
    }
}

fn id_with_kind(target: &Target, state: &Value) -> String {
    let Reference { api_version, kind, name, .. } = &target.reference;
    let namespace = state.at(&["metadata", "namespace"]).as_text().map(|namespace| format!(",namespace={namespace}"));
    format!("apiVersion={api_version},kind={kind},name={name}{}", namespace.unwrap_or_default())
}

fn id_with_taints(target: &Target, state: &Value) -> String {
    let mut id = target.name.clone();
    for taint in state.get("taint").as_list() {
        let key = taint.get("key").as_str().unwrap_or_default();
        let value = taint.get("value").as_str().unwrap_or_default();
        let effect = taint.get("effect").as_str().unwrap_or_default();
        id += &format!(",{key}={value}:{effect}");
    }
    id
}

fn needs_one_of(config: &Value, one: &str, other: &str) -> Option<Diagnostic> {
    let has_neither = config.get(one).is_null() && config.get(other).is_null();
    has_neither.then(|| Diagnostic::error("Missing argument", format!("Set {one} or {other}.")))
}
