//! Every kind that the API stores has a resource, or a reason why not.

use heck::ToSnakeCase;

use super::{Endpoint, Kubernetes};
use crate::{Mistake, Mode, Model, Overrides, Undecided};

pub(super) fn account_for(model: &mut Model<Endpoint>, api: &Kubernetes, overrides: &Overrides) -> Vec<Mistake> {
    let served: Vec<_> = model.of_mode(Mode::Managed).filter_map(|resource| resource.endpoint.clone()).collect();
    let is_served = |kind: &Endpoint| served.iter().any(|it| (it.group(), &it.kind) == (kind.group(), &kind.kind));
    let stored = api.endpoints.iter().filter(|(name, _)| api.stored.contains(*name));
    let unserved: Vec<_> = stored.filter(|(_, kind)| !is_served(kind)).collect();
    for (name, Endpoint { api_version, kind, .. }) in &unserved {
        if let Some(entry) = overrides.excluded_kinds.get(*name) {
            model.exemptions.insert(format!("{name}: excluded kind"), entry.body.0.clone());
            continue;
        }
        let resource =
            format!("kubernetes_{}_{}", kind.to_snake_case(), api_version.rsplit('/').next().unwrap_or_default());
        model.undecided.insert(Undecided {
            subject: (*name).clone(),
            evidence: format!("the API stores this kind in {api_version}, and no resource serves it."),
            choices: vec![
                format!("resources: {{{resource}: {{type: {name}, identity_version: 1}}}}"),
                format!("excluded_kinds: {{{name}: WHY}}"),
            ],
        });
    }
    let names = || unserved.iter().map(|(name, _)| name.as_str());
    let needless = overrides.excluded_kinds.values().filter(|entry| names().all(|name| name != entry.name.value));
    needless.map(|entry| entry.source.unknown(&entry.name, "a stored kind without a resource", names())).collect()
}
