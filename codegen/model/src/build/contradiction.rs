//! Finds the overrides that contradict their field, or each other.

use keelson_schema::{Change, Scalar, Unset, Usage};
use regex::Regex;

use super::Builder;
use super::field::{EQUALITIES, FieldOverrides};
use crate::api::{Api, Provider};
use crate::overrides::{Place, Source, Validation};
use crate::{Block, Field, Literal, Mistake, Rule, ServerValue, Shape, Wire, advice};

impl<A: Api> Builder<'_, A> {
    pub(super) fn check_field(&mut self, field: &Field, overrides: &FieldOverrides) {
        let spellings = self.overrides.spellings.keys().map(String::as_str);
        let equalities = EQUALITIES.into_iter().map(|(name, _)| name).chain(spellings);
        if let Some((source, name)) = overrides.find(|each| each.equality.as_ref())
            && equalities.clone().all(|known| known != name.value)
        {
            self.mistakes.push(source.unknown(name, "an equality", equalities));
        }
        let validation = overrides.find(|each| each.validate.as_ref());
        self.mistakes.extend(validation.and_then(|(source, validation)| check_pattern(source, validation)));
        let all = of_default(field).into_iter().chain(of_rules(field, overrides)).chain(of_keys(
            field,
            overrides,
            A::PROVIDER,
        ));
        let wrong = all.chain(of_server_value(field, A::PROVIDER)).filter(|(is_wrong, ..)| *is_wrong);
        self.mistakes.extend(wrong.filter_map(|(_, problem, help)| overrides.mistake(problem, help)));
    }
}

/// One check of a field: whether it fails, the problem, and the advice.
type Check = (bool, &'static str, &'static str);

fn of_default(field: &Field) -> [Check; 3] {
    let fits = match (&field.shape, &field.default) {
        (_, None)
        | (Shape::Scalar(Scalar::Bool), Some(Literal::Bool(_)))
        | (Shape::Scalar(Scalar::Integer | Scalar::Number), Some(Literal::Int(_))) => true,
        (Shape::Scalar(scalar), Some(Literal::String(text))) => {
            scalar.is_string() && scalar.expectation(&text.as_str().into()).is_none()
        }
        _ => false,
    };
    let refuses = |rule: &Rule| match (rule, &field.default) {
        (Rule::KnownValues(known), Some(Literal::String(text))) => !text.is_empty() && !known.contains(text),
        (Rule::Pattern { regex, .. }, Some(Literal::String(text))) => {
            Regex::new(regex).is_ok_and(|it| !it.is_match(text))
        }
        (Rule::Range { min, max }, Some(Literal::Int(number))) => !(min..=max).contains(&number),
        _ => false,
    };
    [
        (
            !fits,
            "the default is not of the field's type",
            "write it as a configuration would, with quotes around a string of digits",
        ),
        (
            field.unset != Unset::Inherited && field.rules.iter().any(refuses),
            "the default is outside the field's enum, range or pattern",
            "take one of the values that the field's page lists",
        ),
        (
            field.usage == Usage::Required && field.unset.is_computed(),
            "a required field cannot have a default or be computed",
            "remove one of the two",
        ),
    ]
}

fn of_server_value(field: &Field, provider: Provider) -> Vec<Check> {
    let Some(server_value) = &field.server_value else { return Vec::new() };
    let fits = match (server_value, &field.shape) {
        (ServerValue::Is(Literal::Bool(_)), Shape::Scalar(scalar)) => *scalar == Scalar::Bool,
        (ServerValue::Is(Literal::Int(_)), Shape::Scalar(scalar)) => {
            matches!(scalar, Scalar::Integer | Scalar::IntegerString | Scalar::IntOrString | Scalar::Octal)
        }
        (ServerValue::Is(Literal::String(_)), Shape::Scalar(scalar)) => {
            scalar.is_string() && !matches!(scalar, Scalar::IntegerString | Scalar::Octal)
        }
        (ServerValue::Is(_), _) => false,
        (ServerValue::Any | ServerValue::Never | ServerValue::Rule(_), _) => true,
    };
    vec![
        (provider != Provider::Kubernetes, "only Kubernetes has `server_value`", "remove it"),
        (
            !matches!(field.unset, Unset::Computed | Unset::Assigned | Unset::Shared),
            "`server_value` needs an `unset` of `computed`, `assigned` or `shared`",
            "for a plain default, write `unset: {server_default: VALUE}`",
        ),
        (!fits, "the `server_value` is not of the field's type", "write it as the API does, or name a `rule`"),
    ]
}

fn of_rules(field: &Field, overrides: &FieldOverrides) -> [Check; 7] {
    let none = Validation::default();
    let Validation { pattern, expects, min, max, at_most, keys_in_description, also_known, .. } =
        overrides.get(|each| each.validate.as_ref()).unwrap_or(&none);
    let scalar = field.scalar();
    let is_number = matches!(scalar, Some(Scalar::Integer | Scalar::IntegerString | Scalar::Int64 | Scalar::Number));
    [
        (min.zip(*max).is_some_and(|(min, max)| min > max), "`min` is above `max`", "no value could be valid"),
        (
            (min.or(*max).is_some() || at_most.is_some()) && !is_number,
            "only a number has `min`, `max` or `at_most`",
            "for text, use `pattern`",
        ),
        (
            pattern.is_some() && (is_number || !scalar.is_some_and(Scalar::is_string)),
            "only text has a `pattern`",
            "for a number, use `min` and `max`",
        ),
        (!also_known.is_empty() && !field.has_enum(), "only a field with an enum has `also_known`", "remove it"),
        (expects.is_some() && pattern.is_none(), "`expects` describes a `pattern`", "add one, or remove it"),
        (
            (*keys_in_description || overrides.get(|each| each.foreign_keys.as_ref()).is_some())
                && !matches!(field.shape, Shape::Map(_)),
            "only a map has `foreign_keys` or `keys_in_description`",
            "remove it",
        ),
        (
            field.spelling.is_some() && (scalar != Some(Scalar::String) || matches!(field.shape, Shape::Map(_))),
            "only plain text has a spelling",
            "remove `equality`, or the `format`",
        ),
    ]
}

fn of_keys(field: &Field, overrides: &FieldOverrides, provider: Provider) -> [Check; 7] {
    let is_attributes = matches!(overrides.place(), Some(Place::Key(_) | Place::Derived));
    let is_property = matches!(field.wire, Wire::Key(_)) && !is_attributes;
    let is_misplaced = matches!(overrides.place(), Some(Place::Through(_) | Place::Wraps(_) | Place::Fallback));
    [
        (
            field.write_only && field.wire != Wire::Local && (is_property || field.hook.is_none()),
            "a write-only field needs a hook to send it",
            "declare it under `attributes`, with a `hook`",
        ),
        (
            matches!(overrides.place(), Some(Place::Through(_) | Place::Derived)) && field.hook.is_none(),
            "this `place` needs a hook to work the value out",
            "add a `hook`",
        ),
        (
            (field.volatile || field.refilled) && field.usage != Usage::Output,
            "only an output has `unknown_after`",
            "add `usage: output`",
        ),
        (field.recomputes && field.usage == Usage::Output, "no output `recomputes`", "use `unknown_after: recompute`"),
        (
            is_property && (is_misplaced || overrides.get(|each| each.block.as_ref()).is_some()),
            "`block` and this `place` are for `attributes`",
            "move it there, or remove it",
        ),
        (
            overrides.get(|each| each.format).is_some_and(|format| Some(format.into()) != overrides.scalar()),
            "this `equality` says what the `format` is",
            "remove one of the two",
        ),
        (
            provider != Provider::Google && !field.conversions.is_empty(),
            "only GKE has `moved_to`, `read_from`, `switch` and `after_create`",
            "remove it",
        ),
    ]
}

impl FieldOverrides<'_> {
    /// Checks the names of the other fields that the overrides refer to.
    pub fn check_siblings(&self, block: &Block) -> Option<Mistake> {
        let mut former_names = self.get(|each| each.renamed_from.as_ref()).into_iter().flatten();
        if let Some(taken) = former_names.find(|name| block.field(name).is_some()) {
            return self.mistake(format!("`{taken}` is still an attribute of this block"), "a state could mean either");
        }

        let validation = self.get(|each| each.validate.as_ref());
        let mut names: Vec<&str> = validation
            .iter()
            .flat_map(|rules| rules.conflicts_with.iter().chain(&rules.requires).chain(&rules.at_most))
            .map(String::as_str)
            .collect();
        names.extend(self.get(|each| each.only_when.as_ref()).map(|condition| condition.field.as_str()));
        if self.get(|each| each.change) == Some(Change::ReplaceIfImmutable) {
            names.push("immutable");
        }
        let missing = names.into_iter().find(|name| block.field(name).is_none())?;
        let help = advice(missing, block.fields.iter().map(|field| field.name.as_str())).unwrap_or_default();
        self.mistake(format!("`{missing}` is not an attribute of this block"), help)
    }
}

fn check_pattern(source: &Source, validation: &Validation) -> Option<Mistake> {
    let pattern = validation.pattern.as_ref()?;
    match regex::Regex::new(&pattern.value) {
        Err(error) => Some(source.mistake(pattern, "the pattern is not a regular expression", error.to_string())),
        Ok(_) if validation.expects.is_none() => {
            Some(source.mistake(pattern, "a `pattern` needs `expects`", "say in words what a valid value is"))
        }
        Ok(_) => None,
    }
}
