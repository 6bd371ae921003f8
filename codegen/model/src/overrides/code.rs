//! The provider code that overrides may name. Each name becomes a variant of a generated enum, so a misspelt one
//! would pass for new code.

use std::collections::BTreeMap;
use std::rc::Rc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{FieldOverride, Name, Named, Overrides, Source};
use crate::{Mistake, ServerValue, naming};

/// The `readiness` of every kind that has no code of its own for it.
pub(crate) const BY_CONDITIONS: &str = "conditions";

/// The names of the provider's code. The provider does not compile until it has the code for each.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ProviderCode {
    /// For `handler`.
    pub handlers: Vec<Name>,
    /// For `hook` and `hooks`.
    pub hooks: Vec<Name>,
    /// For a kind's `readiness`.
    pub readiness: Vec<Name>,
    /// For a kind's `rules`.
    pub rules: Vec<Name>,
    /// For the `rule` of a `server_value`.
    pub server_rules: Vec<Name>,
    /// For a route's `step`.
    pub steps: Vec<Name>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum List {
    Handlers,
    Hooks,
    Readiness,
    Rules,
    ServerRules,
    Steps,
}

impl List {
    fn key(self) -> &'static str {
        match self {
            List::Handlers => "handlers",
            List::Hooks => "hooks",
            List::Readiness => "readiness",
            List::Rules => "rules",
            List::ServerRules => "server_rules",
            List::Steps => "steps",
        }
    }
}

/// Names of code, each with the file that has it.
#[derive(Default)]
struct Mentions<'a>(BTreeMap<List, Vec<(&'a Source, Name)>>);

impl<'a> Mentions<'a> {
    fn add<'n>(&mut self, list: List, source: &'a Rc<Source>, names: impl IntoIterator<Item = &'n Name>) {
        self.0.entry(list).or_default().extend(names.into_iter().map(|name| (&**source, name.clone())));
    }

    fn add_fields(&mut self, source: &'a Rc<Source>, fields: &Named<FieldOverride>) {
        for (name, field) in &fields.0 {
            self.add(List::Hooks, source, &field.hook);
            if let Some(ServerValue::Rule(rule)) = &field.server_value {
                self.add(List::ServerRules, source, [&Name { value: rule.clone(), location: name.location }]);
            }
            if let Some(inner) = &field.flatten {
                self.add_fields(source, inner);
            }
        }
    }

    fn all(&self) -> impl Iterator<Item = (List, &Source, &Name)> {
        self.0.iter().flat_map(|(list, all)| all.iter().map(|(source, name)| (*list, *source, name)))
    }

    fn names(&self, list: List) -> impl Iterator<Item = &str> {
        self.0.get(&list).into_iter().flatten().map(|(_, name)| name.value.as_str())
    }
}

impl Overrides {
    /// A mistake for each name that is used and not declared, or declared and not used.
    pub(super) fn check_code(&self) -> Vec<Mistake> {
        let declared = self.declared_code();
        let used = self.used_code();
        let mut mistakes = Vec::new();
        for (list, source, name) in used.all() {
            if declared.names(list).all(|known| known != name.value) {
                let what = format!("among the `{}` under `provider_code`", list.key());
                mistakes.push(source.unknown(name, &what, declared.names(list)));
            }
        }
        // After a misspelling, the right name is unused too.
        let is_clean = mistakes.is_empty();
        for (list, source, name) in declared.all() {
            if !naming::is_identifier(&name.value) {
                mistakes.push(source.invalid_name(name));
            } else if is_clean && used.names(list).all(|known| known != name.value) {
                mistakes.push(source.mistake(name, format!("no override names `{}`", name.value), "remove it"));
            }
        }
        mistakes
    }

    fn declared_code(&self) -> Mentions<'_> {
        let mut found = Mentions::default();
        for (source, ProviderCode { handlers, hooks, readiness, rules, server_rules, steps }) in &self.provider_code {
            found.add(List::Handlers, source, handlers);
            found.add(List::Hooks, source, hooks);
            found.add(List::Readiness, source, readiness);
            found.add(List::Rules, source, rules);
            found.add(List::ServerRules, source, server_rules);
            found.add(List::Steps, source, steps);
        }
        found
    }

    fn used_code(&self) -> Mentions<'_> {
        let mut found = Mentions::default();
        for entry in self.resources.values().flat_map(BTreeMap::values) {
            found.add(List::Handlers, &entry.source, &entry.body.handler);
            found.add(List::Hooks, &entry.source, &entry.body.hooks);
            found.add_fields(&entry.source, &entry.body.fields);
            found.add_fields(&entry.source, &entry.body.attributes);
        }
        for entry in self.types.entries() {
            found.add_fields(&entry.source, &entry.body.fields);
            found.add_fields(&entry.source, &entry.body.attributes);
        }
        for entry in self.kinds.entries() {
            let readiness = entry.body.readiness.iter().filter(|name| name.value != BY_CONDITIONS);
            found.add(List::Readiness, &entry.source, readiness);
            found.add(List::Rules, &entry.source, &entry.body.rules);
        }
        for entry in self.updates.entries() {
            found.add(List::Steps, &entry.source, entry.body.routes.iter().flat_map(|route| &route.step));
        }
        found
    }
}
