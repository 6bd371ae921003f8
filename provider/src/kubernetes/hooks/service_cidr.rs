//! A ServiceCIDR with one range can gain a second.

use keelson_schema::{Plan, Value};

use super::{Lens, allow_in_place};
use crate::private::Private;

pub struct SecondRange;

impl Lens for SecondRange {
    fn plan(&self, plan: &mut Plan, _: &Value, prior: &Value, _: &Private) {
        allow_in_place(plan, prior, "cidrs", |old, new| new.as_list().starts_with(old.as_list()));
    }
}
