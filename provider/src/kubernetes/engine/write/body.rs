//! What is sent for an object that a user has written out in the API's own form.

use keelson_schema::Json;

use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::metadata;

/// Gives a manifest without what the server sets. It still has the nulls that only the kind's schema can judge.
pub fn as_sent(manifest: &Json) -> Json {
    let mut body = manifest.clone();
    metadata::remove(&mut body, &metadata::SET_BY_SERVER);
    metadata::remove(&mut body, &["uid"]);
    secret::fold_string_data(&mut body);
    body
}
