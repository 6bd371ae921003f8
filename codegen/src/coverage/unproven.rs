//! What no test on a cluster proves, apart from exempt fields.

use std::collections::BTreeMap;

use keelson_model::Mode;
use serde::Serialize;

use crate::ProviderModel;

/// A field that the test server's release lacks.
#[derive(Serialize)]
pub struct TooNew {
    pub field: String,
    /// The first release that has it, the blocks around it and its kind.
    pub since: u32,
    /// A resource that has it, and the dotted path there.
    pub resource: String,
    pub path: String,
    /// The first release that serves that resource's kind, or 0.
    pub kind_since: u32,
}

/// A kind or a property that the API lets a client write, and no resource does.
#[derive(Serialize)]
pub struct Excluded {
    pub name: String,
    pub reason: String,
}

pub fn excluded(model: &ProviderModel) -> Vec<Excluded> {
    let mut all: BTreeMap<_, _> = model.excluded_kinds.clone();
    let ids = model.of_mode(Mode::Managed).flat_map(|resource| model.reachable(&resource.block));
    for (id, block) in ids.map(|id| (id, model.block(id))) {
        all.extend(block.excluded.iter().map(|it| (format!("{id}.{}", it.api_name), it.reason.clone())));
        for field in &block.fields {
            all.extend(
                field.why_output.iter().map(|why| (format!("{id}.{}", field.name), format!("Read-only. {why}"))),
            );
        }
    }
    all.into_iter().map(|(name, reason)| Excluded { name, reason }).collect()
}
