//! Every kind that the API stores has a resource, or a reason why not.

use heck::ToSnakeCase;

use super::{Endpoint, Kubernetes};
use crate::{Choice, Mistake, Mode, Model, Overrides, Undecided};

pub(super) fn account_for(model: &mut Model<Endpoint>, api: &Kubernetes, overrides: &Overrides) -> Vec<Mistake> {
    let served: Vec<_> = model.of_mode(Mode::Managed).filter_map(|resource| resource.endpoint.clone()).collect();
    let is_served = |kind: &Endpoint| served.iter().any(|it| (it.group(), &it.kind) == (kind.group(), &kind.kind));
    let stored = api.endpoints.iter().filter(|(name, _)| api.stored.contains(*name));
    let unserved: Vec<_> = stored.filter(|(_, kind)| !is_served(kind)).collect();
    for (name, Endpoint { api_version, kind, .. }) in &unserved {
        if let Some(entry) = overrides.excluded_kinds.get(*name) {
            model.exemptions.insert(format!("{name}: excluded kind"), entry.body.0.clone());
            model.excluded_kinds.insert((*name).clone(), entry.body.0.clone());
            continue;
        }
        let resource =
            format!("kubernetes_{}_{}", kind.to_snake_case(), api_version.rsplit('/').next().unwrap_or_default());
        let evidence = format!("the API stores this kind in {api_version}, and no resource serves it.");
        let choices = vec![
            Choice::of_entry("resources", name, format!("{resource}: {{type: {name}, identity_version: 1}}")),
            Choice::of_entry("excluded_kinds", name, format!("{name}: WHY")),
        ];
        let is_obvious = model.resource(&resource).is_none();
        model.undecided.insert(Undecided { is_obvious, ..Undecided::new((*name).clone(), evidence, choices) });
    }
    let names = || unserved.iter().map(|(name, _)| name.as_str());
    let needless = overrides.excluded_kinds.values().filter(|entry| names().all(|name| name != entry.name.value));
    needless.map(|entry| entry.source.unknown(&entry.name, "a stored kind without a resource", names())).collect()
}
