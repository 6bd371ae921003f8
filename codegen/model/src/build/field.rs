//! Applies a field's overrides.

use keelson_schema::{KeyFilter, Scalar, Unset, Usage, Zero};

use super::Layer;
use crate::google::Conversion;
use crate::overrides::{self, FieldOverride, ForeignKeys, Name, Named, Place, Sent, Source, Trigger, Validation};
use crate::{Decision, Field, Literal, Mistake, Rule, Shape};

/// The values of `equality` that are no spelling, each with the scalar that compares in that way.
pub(super) const EQUALITIES: [(&str, Scalar); 4] =
    [("caseless", Scalar::Caseless), ("member", Scalar::Member), ("rounded", Scalar::Amount), ("words", Scalar::Words)];

/// The overrides of one field, from the layer that wins to the one that loses.
pub(super) struct FieldOverrides<'a>(Vec<(&'a Source, &'a Name, &'a FieldOverride)>);

impl<'a> FieldOverrides<'a> {
    pub fn about(name: &str, layers: &[Layer<'a>], section: fn(&Layer<'a>) -> &'a Named<FieldOverride>) -> Self {
        let in_layer = |layer: &Layer<'a>| {
            section(layer)
                .0
                .iter()
                .find(|(key, _)| key.value == name)
                .map(|(key, overrides)| (layer.source, key, overrides))
        };
        FieldOverrides(layers.iter().rev().filter_map(in_layer).collect())
    }

    pub fn find<T>(&self, pick: impl Fn(&'a FieldOverride) -> Option<T>) -> Option<(&'a Source, T)> {
        self.0.iter().find_map(|(source, _, overrides)| Some((*source, pick(overrides)?)))
    }

    /// From the layer that wins to the one that loses.
    pub fn all<T>(&self, pick: impl Fn(&'a FieldOverride) -> Option<T>) -> Vec<(&'a Source, T)> {
        self.0.iter().filter_map(|(source, _, overrides)| Some((*source, pick(overrides)?))).collect()
    }

    pub fn get<T>(&self, pick: impl Fn(&'a FieldOverride) -> Option<T>) -> Option<T> {
        self.find(pick).map(|(_, value)| value)
    }

    pub fn mistake(&self, problem: impl Into<String>, help: impl Into<String>) -> Option<Mistake> {
        self.0.first().map(|(source, name, _)| source.mistake(name, problem, help))
    }

    pub fn place(&self) -> Option<&'a Place> {
        self.get(|each| each.place.as_ref())
    }

    /// What `format` and `equality` make of it.
    pub fn scalar(&self) -> Option<Scalar> {
        let equality = self.get(|each| each.equality.as_ref());
        let own = EQUALITIES.into_iter().find(|(name, _)| equality.is_some_and(|it| it.value == *name));
        own.map(|(_, scalar)| scalar).or(self.get(|each| each.format).map(Scalar::from))
    }

    /// `is_proto` says that the field is one of a protobuf message.
    pub fn apply(&self, field: Field, is_proto: bool) -> Field {
        let flag = |pick: fn(&FieldOverride) -> Option<bool>| self.get(pick).unwrap_or_default();
        let (unset, default) = self.get(|each| each.unset.clone()).map_or((field.unset, field.default), with_value);
        let usage = self.get(|each| each.usage);
        let zero = self.get(|each| each.zero.as_ref());
        let trigger = self.get(|each| each.unknown_after);
        let foreign = self.get(|each| each.foreign_keys.as_ref());
        let equality = self.get(|each| each.equality.as_ref()).map(|name| name.value.clone());
        let mut field = Field {
            name: self.get(|each| each.name.clone()).unwrap_or(field.name),
            description: self.get(|each| each.description.clone()).unwrap_or(field.description),
            former_names: self.get(|each| each.renamed_from.clone()).unwrap_or_default(),
            usage: match usage {
                // What has a default need not be given.
                None if unset.is_computed() && field.usage == Usage::Required => Usage::Optional,
                None => field.usage,
                Some(overrides::Usage::Optional) => Usage::Optional,
                Some(overrides::Usage::Required) => Usage::Required,
                Some(overrides::Usage::Output | overrides::Usage::Ignored) => Usage::Output,
            },
            unset,
            default,
            server_value: self.get(|each| each.server_value.clone()),
            change: self.get(|each| each.change).unwrap_or(field.change),
            tolerated: usage == Some(overrides::Usage::Ignored),
            rewritten: flag(|each| each.rewritten),
            stand_in: flag(|each| each.stand_in),
            input_only: self.get(|each| each.sent.as_ref()) == Some(&Sent::OnCreate),
            sensitive: flag(|each| each.sensitive),
            write_only: flag(|each| each.write_only),
            volatile: trigger == Some(Trigger::Write),
            refilled: trigger == Some(Trigger::Recompute),
            recomputes: flag(|each| each.recomputes),
            key_filter: match foreign {
                Some(ForeignKeys::Labels) => Some(KeyFilter::Labels),
                Some(ForeignKeys::Annotations) => Some(KeyFilter::Annotations),
                Some(ForeignKeys::Starting(_)) | None => None,
            },
            reserved_keys: if let Some(ForeignKeys::Starting(starts)) = foreign { starts.clone() } else { Vec::new() },
            alias: if let Some(Place::MirroredIn(name)) = self.place() { Some(name.value.clone()) } else { None },
            only_when: self.get(|each| each.only_when.clone()),
            deprecated: self.get(|each| each.deprecated.clone()),
            hook: self.get(|each| each.hook.as_ref()).map(|name| name.value.clone()),
            untestable: self.get(|each| each.untestable.clone()).map(|reason| reason.0),
            omitted_as: if let Some(overrides::Zero::OmittedAs(value)) = zero { Some(value.clone()) } else { None },
            disruptive: flag(|each| each.disruptive),
            ungenerated: flag(|each| each.ungenerated),
            spelling: equality.filter(|name| EQUALITIES.iter().all(|(own, _)| own != name)),
            conversions: self.conversions(),
            decided: self.decisions(),
            ..field
        };
        field.zero = match zero {
            None => usual_zero(&field, is_proto),
            Some(overrides::Zero::Omitted) => Zero::Omitted,
            Some(overrides::Zero::Unset) => Zero::Unset,
            Some(overrides::Zero::Kept | overrides::Zero::Switch | overrides::Zero::OmittedAs(_)) => Zero::Kept,
        };
        if let Some(validation) = self.get(|each| each.validate.as_ref()) {
            let in_spec = field.rules.extract_if(.., |rule| matches!(rule, Rule::Range { .. })).last();
            let (min, max) =
                if let Some(Rule::Range { min, max }) = in_spec { (Some(min), Some(max)) } else { (None, None) };
            field.rules.extend(range(validation.min.or(min), validation.max.or(max)));
            for rule in &mut field.rules {
                if let Rule::KnownValues(known) = rule {
                    known.retain(|value| !validation.also_known.contains(value));
                    known.extend(validation.also_known.clone());
                }
            }
            field.rules.extend(rules(validation));
            if validation.keys_in_description {
                let is_key = |word: &&str| word.trim_end_matches('.').contains('.');
                let keys = field.description.split_whitespace().filter(is_key).map(str::to_owned);
                field.rules.push(Rule::KnownKeys(keys.collect()));
            }
        }
        field
    }

    /// Apart from `change`, which a whole type may have.
    fn decisions(&self) -> Vec<Decision> {
        let mut all = Vec::new();
        all.extend(self.get(|each| each.equality.as_ref().and(Some(Decision::Equality))));
        all.extend(self.get(|each| each.unset.as_ref().and(Some(Decision::Unset))));
        all.extend(self.get(|each| each.zero.as_ref().and(Some(Decision::Zero))));
        all
    }

    /// In the order in which they apply to the API's object.
    fn conversions(&self) -> Vec<Conversion> {
        let mut conversions = Vec::new();
        match self.place() {
            Some(Place::MovedTo(path)) => conversions.push(Conversion::MovedTo(path.value.clone())),
            Some(Place::ReadFrom(path)) => conversions.push(Conversion::ReadFrom(path.value.clone())),
            _ => {}
        }
        if self.get(|each| each.zero.as_ref()) == Some(&overrides::Zero::Switch) {
            conversions.push(Conversion::Switched);
        }
        match self.get(|each| each.sent.as_ref()) {
            Some(Sent::AfterCreate) => conversions.push(Conversion::AfterCreate),
            Some(Sent::OnAutopilotIfChanged) => conversions.push(Conversion::OnAutopilotIfChanged),
            Some(Sent::WithoutKeys(starts)) => conversions.push(Conversion::WithoutKeys(starts.clone())),
            Some(Sent::OnCreate) | None => {}
        }
        conversions
    }
}

fn with_value(unset: overrides::Unset) -> (Unset, Option<Literal>) {
    match unset {
        overrides::Unset::Absent => (Unset::Absent, None),
        overrides::Unset::Computed => (Unset::Computed, None),
        overrides::Unset::Assigned => (Unset::Assigned, None),
        overrides::Unset::Shared => (Unset::Shared, None),
        overrides::Unset::Implied => (Unset::Implied, None),
        overrides::Unset::Standing => (Unset::Standing, None),
        overrides::Unset::Sends(value) => (Unset::Sends, Some(value)),
        overrides::Unset::ServerDefault(value) => (Unset::ServerDefault, Some(value)),
        overrides::Unset::Inherited(value) => (Unset::Inherited, Some(value)),
    }
}

/// No spec says what becomes of a zero. Taking `false` and `0` for values errs on the safe side.
fn usual_zero(field: &Field, is_proto: bool) -> Zero {
    let is_enum = field.has_enum();
    match field.shape {
        Shape::Nested(ref nested) if is_proto && !nested.nesting.is_repeated() => Zero::Omitted,
        Shape::Nested(_) => Zero::Kept,
        Shape::Scalar(scalar) if !scalar.is_string() && is_proto => Zero::Omitted,
        Shape::Scalar(scalar) if !scalar.is_string() => Zero::Kept,
        Shape::Set(_) if is_proto && field.unset.is_computed() => Zero::Unset,
        Shape::Scalar(scalar) if !scalar.has_empty_form() || field.spelling.is_some() => Zero::Unset,
        Shape::Scalar(_) if is_enum && field.usage != Usage::Required => Zero::Unset,
        Shape::Scalar(_) | Shape::List(_) if field.unset.is_computed() => Zero::Unset,
        _ => Zero::Omitted,
    }
}

fn rules(validation: &Validation) -> Vec<Rule> {
    let Validation { pattern, expects, at_most, conflicts_with, requires, refused, .. } = validation;
    let mut rules = Vec::new();
    if let Some(regex) = pattern {
        rules.push(Rule::Pattern { regex: regex.value.clone(), expects: expects.clone().unwrap_or_default() });
    }
    rules.extend(conflicts_with.iter().cloned().map(Rule::ConflictsWith));
    rules.extend(requires.iter().cloned().map(Rule::Requires));
    if let Some(sibling) = at_most {
        rules.push(Rule::AtMost(sibling.clone()));
    }
    if let Some(why) = refused {
        rules.push(Rule::Refused(why.0.clone()));
    }
    rules
}

pub(super) fn range(min: Option<i64>, max: Option<i64>) -> Option<Rule> {
    min.or(max).map(|_| Rule::Range { min: min.unwrap_or(i64::MIN), max: max.unwrap_or(i64::MAX) })
}
