//! The fields that need a test.

use keelson_model::Block;

use crate::ProviderModel;

/// What a test has to cover once: a field of an API type, wherever that type is used, or a field
/// at the top of one resource.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    pub owner: String,
    pub field: String,
}

impl Unit {
    pub fn new(model: &ProviderModel, block_id: &str, field: &str) -> Unit {
        let Block { api_type, .. } = model.block(block_id);
        // One piece of code pins the version of every kind.
        if field == "api_version"
            && model.resources.iter().any(|each| each.block == block_id && each.endpoint.is_some())
        {
            return Unit { owner: "any kind".to_owned(), field: field.to_owned() };
        }
        let is_shared = block_id.starts_with(api_type.as_str()) && !api_type.is_empty();
        Unit { owner: if is_shared { api_type } else { block_id }.to_owned(), field: field.to_owned() }
    }
}

impl std::fmt::Display for Unit {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}.{}", self.owner, self.field)
    }
}
