//! How long a resource's create, read, update or delete may take.

use std::fmt;
use std::time::Duration;

use keelson_schema::{Block, Field, Shape, Value};

/// For an attribute of `timeouts` that declares no default, as a manifest's do not.
const UNDECLARED: Duration = Duration::from_secs(10 * 60);
/// For an action that `timeouts` has no attribute for.
const FIXED: Duration = Duration::from_secs(20 * 60);

/// What a call does to an object. Each may have an attribute in `timeouts`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Create,
    Read,
    Update,
    Delete,
}

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Action::Create => "create",
            Action::Read => "read",
            Action::Update => "update",
            Action::Delete => "delete",
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// The limit on one action.
#[derive(Clone, Copy)]
pub struct Timeout {
    pub action: Action,
    pub duration: Duration,
    /// The user wrote it.
    pub is_configured: bool,
    /// The type has an attribute for it.
    pub can_be_raised: bool,
}

impl Timeout {
    /// The limit that `state` has in its `timeouts` block, or else the schema's default.
    pub fn of(block: &Block, state: &Value, action: Action) -> Timeout {
        let field = match block.field("timeouts") {
            Some(Field { shape: Shape::Nested(timeouts), .. }) => timeouts.block.field(action.name()),
            _ => None,
        };
        let parse = |value: &Value| humantime::parse_duration(value.as_str()?).ok();
        let configured = parse(state.at(&["timeouts", action.name()]));
        let default = field.map_or(FIXED, |field| parse(&field.default_value()).unwrap_or(UNDECLARED));
        Timeout {
            action,
            duration: configured.unwrap_or(default),
            is_configured: configured.is_some(),
            can_be_raised: field.is_some(),
        }
    }
}
