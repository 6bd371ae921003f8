//! A live object as the walkers of `provider/schema` see it.

use keelson_schema::{Claim, JsonMap, KeyFilter, ManagerRole, Observation, Tracking};

use crate::kubernetes::config::Settings;

/// Shows `look` an object under the provider's settings. `role_of` tells what kind of client made a claim.
pub fn with_observation<T>(
    settings: &Settings,
    object: &JsonMap,
    tracking: Tracking,
    role_of: impl Fn(&Claim) -> ManagerRole,
    look: impl FnOnce(&Observation) -> T,
) -> T {
    let is_ignored = |filter: KeyFilter, key: &str| settings.is_ignored(filter, key);
    look(&Observation { object, tracking, role_of: &role_of, is_ignored: &is_ignored })
}
