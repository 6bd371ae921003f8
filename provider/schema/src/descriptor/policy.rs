//! What it means to leave a field out, to write its zero, to change it and to remove it.

use serde::{Deserialize, Serialize};

/// Who sets a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Usage {
    #[default]
    Optional,
    Required,
    /// Only the server sets it.
    Output,
}

/// What it means to leave a field out of the configuration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unset {
    /// The object does not have it.
    #[default]
    Absent,
    /// A new object is given the default by us.
    Sends,
    /// The server fills in the default.
    ServerDefault,
    /// Absent, but an object that HashiCorp's provider gave the default keeps it.
    Inherited,
    /// The server derives it from other fields.
    Computed,
    /// The server or a controller picks it, and whatever is there stays.
    Assigned,
    /// Controllers set this value, or add to this collection. Only what we know to be ours is removed.
    Shared,
    /// The server shows this block even when it is empty.
    Implied,
    /// The server has this block whatever we do. Leaving it out takes back only what was configured in it.
    Standing,
}

/// What becomes of a value that the object has and the configuration does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    /// That depends on who wrote it. The other policies are for an API that does not say.
    #[default]
    ByOwner,
    /// It is cleared. If its whole block is left out too, only if it was configured and can change in place.
    Clear,
    /// It is cleared, but kept if its whole block is left out too.
    ClearInBlock,
    /// It is cleared if it was configured.
    ClearConfigured,
    Keep,
}

/// What becomes of `false`, `0`, `""` or a block with nothing else in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zero {
    /// The server stores it as a value.
    #[default]
    Kept,
    /// The server leaves it out of its answers.
    Omitted,
    /// It is another way to write null.
    Unset,
}

/// What a change to a field takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    #[default]
    InPlace,
    Replace,
    /// Replacement, unless the field had no value.
    ReplaceOnceSet,
    /// Replacement while the block's `immutable` attribute is true.
    ReplaceIfImmutable,
    /// Replacement if items are added, removed or reordered. Their fields speak for themselves.
    ReplaceMembers,
    /// In place, but switching it off or taking a member away is a replacement.
    ReplaceRemoval,
    /// In place, but taking the value away is refused.
    RefuseRemoval,
    /// The apply fails: the API cannot do it, and replacement would lose data.
    Refuse,
}

/// Which of the user's ignore lists applies to a map's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyFilter {
    Labels,
    Annotations,
}

impl Unset {
    pub fn is_computed(self) -> bool {
        matches!(self, Unset::Sends | Unset::ServerDefault | Unset::Computed | Unset::Assigned | Unset::Standing)
    }
}
