//! The masked outlines of a bundle's partly shown objects, and the values that many of them share.

use std::collections::BTreeMap;

use keelson_schema::{Json, Value, parse_json};

use super::display::outline::{Purpose, flattened, outline, to_text};
use super::display::partial::{Against, Shared, shared_among, shown};
use super::display::summary::summarised;
use super::source::Document;

#[derive(Default)]
pub struct Outlines {
    /// By the object's key.
    masked: BTreeMap<String, Json>,
    /// By the chart's name.
    shared: BTreeMap<String, Shared>,
}

/// Gives the masked outline of one form of a document's object, which is summarised.
pub fn masked_outline(document: &Document, summary: &Json) -> Json {
    let nested = outline(&document.mask(summary), Purpose::Reading);
    if document.chart.is_some() { flattened(nested) } else { nested }
}

impl Outlines {
    pub fn of<'a>(documents: impl IntoIterator<Item = (&'a String, &'a Document)>) -> Outlines {
        let mut masked = BTreeMap::new();
        let mut keys_by_chart = BTreeMap::<_, Vec<_>>::new();
        for (key, document) in documents.into_iter().filter(|(_, document)| document.is_partly_shown()) {
            masked.insert(key.clone(), masked_outline(document, &summarised(&document.body, &BTreeMap::new())));
            if let Some(chart) = &document.chart {
                keys_by_chart.entry(chart).or_default().push(key);
            }
        }

        let mut shared = BTreeMap::new();
        for (chart, keys) in keys_by_chart {
            let outlines: Vec<_> = keys.into_iter().filter_map(|key| masked.get(key)).collect();
            shared.insert(chart.clone(), shared_among(&outlines));
        }
        shared.retain(|_, fields| !fields.is_empty());
        Outlines { masked, shared }
    }

    /// Gives the masked outline of the object with this key. `None` unless it is partly shown.
    pub fn get(&self, key: &str) -> Option<&Json> {
        self.masked.get(key)
    }

    /// Gives what `objects` is to have for a masked outline of `document`. `prior` is what the state shows.
    pub fn show(&self, document: &Document, masked: &Json, against: Against, prior: &Json) -> Json {
        let shared = document.chart.as_ref().and_then(|chart| self.shared.get(chart));
        shown(masked, against, prior, shared.unwrap_or(&Shared::new()))
    }

    /// Gives the attribute `shared_fields`. `applied` are the outlines of the last apply, and `prior` is what the state has.
    pub fn shared_fields(&self, applied: &Outlines, prior: &Value) -> Value {
        if self.shared.is_empty() {
            return Value::Null;
        }
        let each = |(chart, fields): (&String, &Shared)| {
            let applied = applied.shared.get(chart).cloned().unwrap_or_default().into();
            let prior = prior.get(chart).as_str().and_then(|text| parse_json(text.as_bytes()).ok()).unwrap_or_default();
            let fields = shown(&fields.clone().into(), Against::LastApplied(&applied), &prior, &Shared::new());
            (chart.clone(), Value::String(to_text(&fields)))
        };
        Value::Map(self.shared.iter().map(each).collect())
    }
}
