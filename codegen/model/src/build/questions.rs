//! Decides a property's markers: follows those that are certain, and notes as questions those that no override answers.

use keelson_schema::{Change, Usage};

use super::Builder;
use super::field::FieldOverrides;
use crate::api::{Api, Property};
use crate::overrides::{Despite, Reason};
use crate::{Field, Marker, Question};

type Waiver = fn(&Despite) -> &Option<Reason>;

/// Each key of `despite`, with the marker that it answers.
const WAIVERS: [(Marker, &str, Waiver); 7] = [
    (Marker::Alike, "alike", |despite| &despite.alike),
    (Marker::Deprecated, "deprecated", |despite| &despite.deprecated),
    (Marker::Disruptive, "disruptive", |despite| &despite.disruptive),
    (Marker::InputOnly, "input_only", |despite| &despite.input_only),
    (Marker::Required, "required", |despite| &despite.required),
    (Marker::Secret, "secret", |despite| &despite.secret),
    (Marker::Settable, "settable", |despite| &despite.settable),
];

/// Asks about the fields that would change in place only because nobody has looked at them: no override gives them a
/// `change`, and a change to any of the others is a replacement.
pub(super) fn ask_about_the_only_change(fields: &mut [Field], without_change: &[String]) {
    let settable = fields.iter_mut().filter(|field| field.usage != Usage::Output && field.name != "metadata");
    let (open, decided): (Vec<_>, Vec<_>) =
        settable.partition(|field| field.change == Change::InPlace && without_change.contains(&field.name));
    if decided.len() > open.len() && decided.iter().all(|field| field.change == Change::Replace) {
        for field in open {
            field.questions.push(Question { marker: Marker::FixedSiblings, evidence: String::new() });
        }
    }
}

impl<A: Api> Builder<'_, A> {
    /// Applies the markers of `property` to `field`. `has_change` says that an override sets its `change`.
    pub(super) fn apply_markers(
        &mut self,
        subject: &str,
        property: &Property,
        overrides: &FieldOverrides,
        has_change: bool,
        field: &mut Field,
    ) {
        let mut markers = property.markers();
        if overrides.get(|each| each.usage).is_some() && field.usage == Usage::Output && !property.is_an_output() {
            markers.push(Question { marker: Marker::Settable, evidence: String::new() });
        }
        let mut waived = Vec::new();
        for (marker, key, pick) in WAIVERS {
            let Some(reason) = overrides.get(|each| pick(each.despite.as_ref()?).as_ref()) else { continue };
            waived.push(marker);
            self.exemptions.insert(format!("{subject}: despite {key}"), reason.0.clone());
            if marker == Marker::Settable {
                field.why_output = Some(reason.0.clone());
            }
        }
        field.is_unlike_others = waived.contains(&Marker::Alike) || overrides.scalar().is_some();
        field.stage = if property.proto { None } else { property.stage() };
        for question in markers.into_iter().filter(|question| !waived.contains(&question.marker)) {
            let Question { marker, evidence } = &question;
            // Google's APIs have these as annotations, which their descriptions begin with.
            let is_formal = property.proto && ["Immutable.", "Input only."].contains(&evidence.as_str());
            let is_answered = match marker {
                Marker::Deprecated => {
                    if field.deprecated.is_none() && field.usage != Usage::Output {
                        field.deprecated = Some(evidence.clone());
                    }
                    true
                }
                Marker::Immutable if is_formal && !has_change => {
                    field.change = Change::Refuse;
                    true
                }
                Marker::InputOnly => {
                    field.input_only |= is_formal;
                    has_change
                }
                Marker::Immutable => has_change,
                Marker::Required => {
                    field.usage == Usage::Required
                        || overrides.get(|each| each.usage).is_some()
                        || field.unset.is_computed()
                }
                Marker::Secret => field.sensitive,
                Marker::Disruptive => field.disruptive,
                Marker::Alike | Marker::Settable | Marker::FixedSiblings => false,
            };
            if !is_answered {
                field.questions.push(question);
            }
        }
        if property.removed_in > 0 && field.usage != Usage::Output {
            let release = if property.proto { "GKE's API" } else { &format!("Kubernetes 1.{}", property.removed_in) };
            field.deprecated = Some(format!("{release} no longer has it."));
        }
    }
}
