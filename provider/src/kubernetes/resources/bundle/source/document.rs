//! One object of a source, with what is known of its fields.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Json, Value};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::hook::Hook;
use crate::common::digest;
use crate::common::json::{text, to_plain_text};
use crate::common::private::is_default;
use crate::common::redaction::Redactor;
use crate::kubernetes::object::{Place, Reference};
use crate::kubernetes::resources::bundle::display::difference::{Withheld, differences};
use crate::kubernetes::resources::bundle::display::partial::{masked_value, values_of, visit_values};
use crate::kubernetes::vocabulary::VOCABULARY;

/// The longest text of a chart's that is shown. Longer ones are dashboards and the like, which would fill the state.
const LONGEST_SHOWN_TEXT: usize = 4096;
const KEPT: &str = "(kept)";

/// One object of the source. A bundle's record stores it, so its keys are a released format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Document {
    pub reference: Reference,
    /// As it is sent, apart from the bundle's labels.
    pub body: Json,
    /// The object's file and line, in words.
    pub origin: String,
    pub visibility: Visibility,
    /// The name of the chart or subchart that has rendered it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chart: Option<String>,
    /// It is from a chart's `crds` folder, whose objects Helm shares between releases.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_from_crds: bool,
    /// The fields that differ between two renderings of the same input.
    #[serde(default, skip_serializing_if = "is_default")]
    pub generated: Vec<Place>,
    /// The maps and lists that are hidden whole, since a name in them is private.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: Vec<Place>,
    /// The values of a Secret that the chart takes from the live Secret, once there is one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub looked_up: Vec<Place>,
    /// The fields that keep their live values.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: Vec<Place>,
    /// The values of a Secret that may be replaced.
    #[serde(default, skip_serializing_if = "is_default")]
    pub renewed: Vec<Place>,
}

/// Which of an object's values may be in a plan and a state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// All. Private state has the object as it was applied.
    Shown,
    /// All but these and the generated ones. The bundle's record has the object as it was applied.
    AllBut(BTreeSet<String>),
    /// None. The source is compared with the live object.
    Hidden,
}

impl Document {
    pub fn new(reference: Reference, body: Json, origin: String, visibility: Visibility) -> Document {
        Document {
            reference,
            body,
            origin,
            visibility,
            chart: None,
            is_from_crds: false,
            generated: Vec::new(),
            withheld: Vec::new(),
            looked_up: Vec::new(),
            kept: Vec::new(),
            renewed: Vec::new(),
        }
    }

    pub fn is_shown(&self) -> bool {
        self.visibility == Visibility::Shown
    }

    pub fn is_partly_shown(&self) -> bool {
        matches!(self.visibility, Visibility::AllBut(_))
    }

    pub fn is_hidden(&self) -> bool {
        self.visibility == Visibility::Hidden
    }

    /// Makes these values private. Even with none, the object is then one that the record has.
    pub fn hide(&mut self, values: impl IntoIterator<Item = String>) {
        match &mut self.visibility {
            Visibility::Shown => self.visibility = Visibility::AllBut(values.into_iter().collect()),
            Visibility::AllBut(private) => private.extend(values),
            Visibility::Hidden => {}
        }
    }

    /// Gives a recorded document as it is to be written again. A rendering would take the values that the chart looks up
    /// from the live Secret, so a password that was changed there stays.
    #[must_use]
    pub fn recalled(&self) -> Document {
        let mut document = self.clone();
        document.kept.append(&mut document.looked_up);
        document
    }

    /// Gives when the object runs, if it is a hook.
    pub fn hook(&self) -> Option<Hook> {
        Hook::of(&self.body)
    }

    /// Tells whether the object has another name each time that it is rendered or created.
    pub fn has_generated_name(&self) -> bool {
        self.reference.name.is_empty() || self.generated.iter().any(|place| place.to_string() == "metadata.name")
    }

    /// Gives a form of this object with its private values masked, and without those that are kept or too long to show.
    pub fn mask(&self, object: &Json) -> Json {
        let mut masked = object.clone();
        let Visibility::AllBut(private) = &self.visibility else { return masked };

        let hidden = self.generated.iter().chain(&self.withheld).map(|place| (place, masked_value(place.get(object))));
        let kept = self.kept.iter().map(|place| (place, KEPT.into()));
        for (place, stand_in) in hidden.chain(kept) {
            if !place.get(&masked).is_null() {
                place.put(&mut masked, stand_in, None);
            }
        }
        visit_values(&mut masked, &mut |value| {
            if private.contains(&to_plain_text(value)) {
                *value = masked_value(value);
            } else if self.chart.is_some() && text(value).len() > LONGEST_SHOWN_TEXT {
                *value = format!("({} kB, sha256:{})", text(value).len() / 1000, digest(text(value))).into();
            }
        });
        masked
    }

    /// Gives a line for each value in which two forms of this object differ, without the private values.
    pub fn differences(&self, old: &Json, new: &Json) -> Vec<String> {
        match self.visibility {
            Visibility::Shown => differences(old, new, Withheld::Nothing),
            Visibility::AllBut(_) => differences(&self.mask(old), &self.mask(new), Withheld::Masked),
            Visibility::Hidden => differences(old, new, Withheld::Everything),
        }
    }

    /// Runs `work` so that a server's messages quote no private value, of the source's or in `old`. Those about an object
    /// that is shown stay as they are.
    pub async fn with_redaction<T>(&self, old: &Json, work: impl Future<Output = T>) -> T {
        let private = match &self.visibility {
            Visibility::Shown => Json::Null,
            Visibility::Hidden => json!([self.body, old]),
            Visibility::AllBut(private) => {
                let generated: Vec<_> = self.generated.iter().map(|place| place.get(&self.body)).collect();
                let former = if old.is_null() { BTreeSet::new() } else { &values_of(old) - &values_of(&self.body) };
                json!({ "values": [private, generated, former], "name": self.reference.name })
            }
        };
        Redactor::around(move || VOCABULARY.free_text(&private, &Value::Null), work).await
    }

    /// Adds to a diagnostic where the object is written.
    pub fn locate(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.detail += &format!("\n\nThe object is in {}.", self.origin);
        diagnostic
    }
}
