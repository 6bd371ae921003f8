//! A Secret as its data sources give it: every value, and only in attributes that are sensitive.

use keelson_schema::{JsonMap, Value};

use super::Configured;
use super::KindHook;
use super::secret::{BINARY, is_text, split};
use crate::kubernetes::kinds::secret::take_values;

pub struct SecretSource;

impl KindHook for SecretSource {
    fn show(&self, object: &mut JsonMap, config: &Value, _: &mut Configured) {
        let data = take_values(object);
        let is_asked = |key: &str| !config.get(BINARY).get(key).is_null();
        split(object, data, |key, _| !is_asked(key), |key, value| is_asked(key) || !is_text(value));
    }
}
