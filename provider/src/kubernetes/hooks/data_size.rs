//! The size of a ConfigMap's or a Secret's values, which the server would refuse only at apply.

use keelson_schema::{Diagnostic, Path, Value};

use super::Lens;

const MOST_BYTES: usize = 1 << 20;

pub struct DataSize;

impl Lens for DataSize {
    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let size = |name: &str| -> usize {
            let values = config.get(name).as_map().into_iter().flat_map(|map| map.values()).filter_map(Value::as_str);
            let decoded = |text: &str| text.bytes().filter(|byte| !b"=\r\n".contains(byte)).count() * 3 / 4;
            values.map(|text| if name.starts_with("binary") { decoded(text) } else { text.len() }).sum()
        };
        let sizes = ["data", "data_wo", "binary_data", "binary_data_wo"].map(|name| (size(name), name));
        let total: usize = sizes.iter().map(|(size, _)| size).sum();
        let error = |(_, largest)| {
            let detail =
                format!("Its values have {total} bytes, and Kubernetes takes {MOST_BYTES}. Split it, or use a volume.");
            Diagnostic::error("The data is larger than 1 MiB", detail).at(Path::root(largest))
        };
        sizes.into_iter().max().filter(|_| total > MOST_BYTES).map(error).into_iter().collect()
    }
}
