//! The attributes beside `objects` that say what an apply does as a whole.

use keelson_schema::Value;

use super::Operation;

/// The key in `hooks` that names an operation whose hooks have not all succeeded. A tainted bundle has no private state to
/// say so.
const UNFINISHED: &str = "(unfinished)";

#[derive(Clone, PartialEq)]
pub struct Outputs {
    pub revision: Value,
    pub hooks: Value,
    pub shared_fields: Value,
    pub resolved_chart: Value,
}

impl Outputs {
    pub fn unknown() -> Outputs {
        Outputs::by_name(|_| Value::Unknown)
    }

    /// Reads a state or a plan.
    pub fn of(state: &Value) -> Outputs {
        Outputs::by_name(|name| state.get(name).clone())
    }

    fn by_name(value: impl Fn(&str) -> Value) -> Outputs {
        Outputs {
            revision: value("revision"),
            hooks: value("hooks"),
            shared_fields: value("shared_fields"),
            resolved_chart: value("resolved_chart"),
        }
    }

    fn attributes(&self) -> [(&'static str, &Value); 4] {
        let Outputs { revision, hooks, shared_fields, resolved_chart } = self;
        [("revision", revision), ("hooks", hooks), ("shared_fields", shared_fields), ("resolved_chart", resolved_chart)]
    }

    pub fn put_in(&self, state: &mut Value) {
        for (name, value) in self.attributes() {
            state.set_at(&[name], value.clone());
        }
    }

    /// Names the attributes of which a plan has promised another value.
    pub fn unlike(&self, planned: &Value) -> Vec<String> {
        let is_unlike = |(name, value): &(&str, &Value)| ![*value, &Value::Unknown].contains(&planned.get(name));
        self.attributes().into_iter().filter(is_unlike).map(|(name, _)| name.to_owned()).collect()
    }

    /// Gives `hooks` back as it was before an apply that has failed. `unfinished` is the operation, if it has hooks.
    pub fn note_failure(&mut self, before: &Outputs, unfinished: Option<Operation>) {
        self.hooks = before.hooks.clone();
        if let Some(operation) = unfinished {
            let mut hooks = self.hooks.as_map().cloned().unwrap_or_default();
            hooks.insert(UNFINISHED.to_owned(), operation.name().into());
            self.hooks = Value::Map(hooks);
        }
    }

    pub fn unfinished(&self) -> Option<Operation> {
        let name = self.hooks.get(UNFINISHED).as_str()?;
        [Operation::Install, Operation::Upgrade].into_iter().find(|operation| operation.name() == name)
    }
}
