//! The attribute in which a certificate request keeps its answer.

use keelson_schema::{JsonMap, Value};

use super::{Configured, KindHook};

pub struct Certificate;

impl KindHook for Certificate {
    fn show(&self, object: &mut JsonMap, _: &Value, _: &mut Configured) {
        let issued = object.get("status").map(|status| status["certificate"].clone());
        object.insert("certificate".to_owned(), issued.unwrap_or_default());
    }
}
