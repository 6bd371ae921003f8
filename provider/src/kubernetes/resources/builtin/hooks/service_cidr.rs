//! Lets a ServiceCIDR with one range gain a second in place.

use keelson_schema::{Plan, Value};

use super::{KindHook, allow_in_place};
use crate::common::private::Private;

pub struct SecondRange;

impl KindHook for SecondRange {
    fn plan(&self, plan: &mut Plan, _: &Value, prior: &Value, _: &Private) {
        allow_in_place(plan, prior, "cidrs", |old, new| new.as_list().starts_with(old.as_list()));
    }
}
