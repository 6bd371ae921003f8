//! How long a resource's create, read, update or delete may take, or an action's run.

use std::fmt;
use std::time::Duration;

use keelson_schema::{Block, Field, Shape, Value};

/// For an attribute of `timeouts` that declares no default, as a manifest's do not.
const UNDECLARED: Duration = Duration::from_secs(10 * 60);
/// For an action that `timeouts` has no attribute for.
const FIXED: Duration = Duration::from_secs(20 * 60);

const OF_INVOCATION: &str = "timeout";

/// What a call does to an object. Each of a resource's may have an attribute in `timeouts`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Create,
    Read,
    Update,
    Delete,
    /// The run of one of Terraform's actions.
    Invoke,
}

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Action::Create => "create",
            Action::Read => "read",
            Action::Update => "update",
            Action::Delete => "delete",
            Action::Invoke => "invoke",
        }
    }

    /// Gives the attribute that limits it.
    pub fn timeout_attribute(self) -> String {
        if self == Action::Invoke { OF_INVOCATION.to_owned() } else { format!("timeouts.{self}") }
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
        Timeout::of_field(field, state.at(&["timeouts", action.name()]), action)
    }

    /// The limit that an action's `config` has, or else the schema's default.
    pub fn of_invocation(block: &Block, config: &Value) -> Timeout {
        Timeout::of_field(block.field(OF_INVOCATION), config.get(OF_INVOCATION), Action::Invoke)
    }

    fn of_field(field: Option<&Field>, value: &Value, action: Action) -> Timeout {
        let parse = |value: &Value| humantime::parse_duration(value.as_str()?).ok();
        let configured = parse(value);
        let default = field.map_or(FIXED, |field| parse(&field.default_value()).unwrap_or(UNDECLARED));
        Timeout {
            action,
            duration: configured.unwrap_or(default),
            is_configured: configured.is_some(),
            can_be_raised: field.is_some(),
        }
    }
}
