//! A Secret as its data sources give it: every value, and only in attributes that are sensitive.

use keelson_schema::{JsonMap, Value};

use super::KindHook;
use super::secret::{BINARY, TEXT, hide_copies, is_text, split, take};
use crate::common::private::Private;

pub struct SecretSource;

impl KindHook for SecretSource {
    fn show(&self, object: &mut JsonMap, config: &Value, _: &mut Private) {
        let data = take_values(object);
        let is_asked = |key: &str| !config.get(BINARY).get(key).is_null();
        split(object, data, |key, _| !is_asked(key), |key, value| is_asked(key) || !is_text(value));
    }
}

/// Gives a Secret's `data`, and takes out each annotation in which a tool keeps a copy of what it applied.
pub fn take_values(secret: &mut JsonMap) -> JsonMap {
    hide_copies(secret, |_| false);
    take(secret, TEXT)
}
