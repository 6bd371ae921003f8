//! Decides a property's markers: follows those that are certain, and notes as questions those that no override answers.

use keelson_schema::{Change, Usage};

use super::Builder;
use super::field::FieldOverrides;
use crate::api::{Api, Property};
use crate::overrides::Despite;
use crate::{Field, Marker, Question};

impl<A: Api> Builder<'_, A> {
    /// Applies the markers of `property` to `field`. `has_change` says that an override of the whole type sets `change`.
    pub(super) fn apply_markers(
        &mut self,
        subject: &str,
        property: &Property,
        overrides: &FieldOverrides,
        has_change: bool,
        field: &mut Field,
    ) {
        let has_change = has_change || overrides.get(|each| each.change).is_some();
        let markers = property.markers();
        let none = Despite::default();
        let Despite { deprecated, input_only, required, secret } =
            overrides.get(|each| each.despite.as_ref()).unwrap_or(&none);
        let waivers = [
            (Marker::Deprecated, "deprecated", deprecated),
            (Marker::InputOnly, "input_only", input_only),
            (Marker::Required, "required", required),
            (Marker::Secret, "secret", secret),
        ];
        let mut waived = Vec::new();
        for (marker, key, reason) in waivers {
            let Some(reason) = reason else { continue };
            waived.push(marker);
            self.exemptions.insert(format!("{subject}: despite {key}"), reason.0.clone());
        }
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
