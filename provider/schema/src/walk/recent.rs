//! Finds the configured fields that some release lacks, each with the releases that may have it.

use std::ops::Range;

use crate::{Block, Path, Shape, Value, Zero};

/// Lists the fields of `config` that some release lacks, each with its range of minor versions.
pub fn recent_fields(block: &Block, config: &Value) -> Vec<(Path, Range<u32>)> {
    let mut found = Vec::new();
    collect(block, config, &Path::default(), &mut found);
    found
}

fn collect(block: &Block, config: &Value, path: &Path, found: &mut Vec<(Path, Range<u32>)>) {
    for field in block.fields {
        let value = config.get(field.name);
        let is_absence = value.is_zero() && (field.zero != Zero::Kept || field.shape.scalar().is_none());
        if value.is_null() || is_absence {
            continue;
        }
        let path = path.attribute(field.name);
        if field.since > 0 || field.removed_in > 0 {
            let end = if field.removed_in > 0 { field.removed_in } else { u32::MAX };
            found.push((path.clone(), field.since..end));
        }
        if let Shape::Nested(nested) = field.shape {
            for (position, item) in nested.items(value).iter().enumerate() {
                collect(nested.block, item, &nested.item_path(&path, position), found);
            }
        }
    }
}
