//! Refuses write-only attributes where Terraform does not know them. It would take the null that is planned for one as
//! the provider's mistake, and print the configured value in its complaint.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering;

use keelson_schema::{Block, Diagnostic, Path, Shape, Value};

use super::Dispatcher;
use crate::{Provider, wire};

/// When a configuration is looked at.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// Every variable is unknown here, even one that turns out to be null.
    Validation,
    Plan,
}

impl<P: Provider> Dispatcher<P> {
    /// Remembers what the client can do. Terraform validates a resource before each plan of it.
    pub(super) fn note_write_only_support(&self, request: &wire::ValidateResourceRequest) {
        let is_allowed =
            request.client_capabilities.as_ref().is_some_and(|client| client.write_only_attributes_allowed);
        self.lacks_write_only.store(!is_allowed, Ordering::Relaxed);
    }

    /// Gives an error for each write-only attribute that is set, if the client has no such attributes.
    pub(super) fn write_only_refusals(&self, block: &Block, config: &Value, stage: Stage) -> Vec<Diagnostic> {
        if !self.lacks_write_only.load(Ordering::Relaxed) {
            return Vec::new();
        }
        names_set(block, config, &Path::default(), stage).iter().map(|name| refusal(name)).collect()
    }
}

/// Names the write-only attributes that `config` sets. One that several items of a block set is named once.
fn names_set(block: &Block, config: &Value, path: &Path, stage: Stage) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for field in block.fields {
        let value = config.get(field.name).inner();
        if value.is_null() || (*value == Value::Unknown && stage == Stage::Validation) {
            continue;
        }

        let path = path.attribute(field.name);
        if field.write_only {
            names.insert(path.to_string());
        } else if let Shape::Nested(nested) = field.shape {
            for item in nested.items(value) {
                names.extend(names_set(nested.block, item, &path, stage));
            }
        }
    }
    names
}

/// The error has no attribute path, because Terraform would print the attribute's source lines with it.
fn refusal(name: &str) -> Diagnostic {
    let detail = format!(
        "{name} is write-only: its value is kept out of plans and the state. This version cannot do that, and would \
         print the value. Upgrade, or leave {name} unset."
    );
    Diagnostic::error(format!("{name} needs Terraform or OpenTofu 1.11 or later"), detail)
}

#[cfg(test)]
mod tests {
    use keelson_schema::{Field, Nested, Nesting, Scalar, Wire};

    use super::*;

    const KEY: Field =
        Field { write_only: true, ..Field::new("key", Wire::Key("key"), Shape::Scalar(Scalar::String), "") };
    static USER: Block = Block { description: "", fields: &[KEY] };
    static ROOT: Block = Block {
        description: "",
        fields: &[Field::new("user", Wire::Key("users"), Shape::Nested(Nested::new(&USER, Nesting::List)), "")],
    };

    #[test]
    fn a_nested_attribute_is_named_once_and_an_unknown_one_only_in_the_plan() {
        let names = |keys: &[Value], stage| {
            let users = keys.iter().map(|key| Value::object([("key", key.clone())])).collect();
            Vec::from_iter(names_set(&ROOT, &Value::object([("user", Value::List(users))]), &Path::default(), stage))
        };
        assert_eq!(names(&[Value::Null, "".into(), "a".into()], Stage::Validation), ["user.key"]);
        assert_eq!(names(&[Value::Unknown], Stage::Plan), ["user.key"]);
        assert!(names(&[Value::Unknown], Stage::Validation).is_empty());
        assert!(names(&[Value::Null], Stage::Plan).is_empty());
    }
}
