//! Applies a field's overrides, and refuses those that contradict it.

use keelson_schema::{Change, Scalar, Unset, Usage, Zero};

use super::Layer;
use crate::google::Conversion;
use crate::overrides::{self, FieldOverride, Name, Named, Source, Validation};
use crate::{Block, Field, Literal, Mistake, Overrides, Rule, Shape, Wire, naming};

/// What the layers say about one field, the last word first.
pub(super) struct Said<'a>(Vec<(&'a Source, &'a Name, &'a FieldOverride)>);

impl<'a> Said<'a> {
    pub fn about(name: &str, layers: &[Layer<'a>], section: fn(&Layer<'a>) -> &'a Named<FieldOverride>) -> Self {
        let in_layer = |layer: &Layer<'a>| {
            section(layer).0.iter().find(|(key, _)| key.value == name).map(|(key, said)| (layer.source, key, said))
        };
        Said(layers.iter().rev().filter_map(in_layer).collect())
    }

    pub fn find<T>(&self, pick: impl Fn(&'a FieldOverride) -> Option<T>) -> Option<(&'a Source, T)> {
        self.0.iter().find_map(|(source, _, said)| Some((*source, pick(said)?)))
    }

    pub fn get<T>(&self, pick: impl Fn(&'a FieldOverride) -> Option<T>) -> Option<T> {
        self.find(pick).map(|(_, value)| value)
    }

    pub fn mistake(&self, problem: impl Into<String>, help: impl Into<String>) -> Option<Mistake> {
        self.0.first().map(|(source, name, _)| source.mistake(name, problem, help))
    }

    /// `is_proto` says that the field is one of a protobuf message.
    pub fn apply(&self, field: Field, is_proto: bool, overrides: &Overrides, mistakes: &mut Vec<Mistake>) -> Field {
        let flag = |pick: fn(&FieldOverride) -> Option<bool>| self.get(pick).unwrap_or_default();
        let (unset, default) = self.get(|said| unset_choices(said).next()).unwrap_or((field.unset, None));
        let mut field =
            Field {
                name: self.get(|said| said.name.clone()).unwrap_or(field.name),
                description: self.get(|said| said.description.clone()).unwrap_or(field.description),
                // What has a default need not be given.
                usage: self.get(|said| said.usage).unwrap_or(
                    if unset.is_computed() && field.usage == Usage::Required { Usage::Optional } else { field.usage },
                ),
                unset,
                default,
                change: self.get(|said| said.change).unwrap_or(field.change),
                tolerated: flag(|said| said.tolerated),
                rewritten: flag(|said| said.rewritten),
                stand_in: flag(|said| said.stand_in),
                input_only: flag(|said| said.input_only),
                sensitive: flag(|said| said.sensitive),
                write_only: flag(|said| said.write_only),
                volatile: flag(|said| said.volatile),
                recomputes: flag(|said| said.recomputes),
                key_filter: self.get(|said| said.key_filter),
                mirror: self.get(|said| said.mirror.as_ref()).map(|name| name.value.clone()),
                only_when: self.get(|said| said.only_when.clone()),
                deprecated: self.get(|said| said.deprecated.clone()),
                hook: self.get(|said| said.hook.as_ref()).map(|name| name.value.clone()),
                untestable: self.get(|said| said.untestable.clone()),
                omitted_as: self.get(|said| said.omitted_as.clone()),
                disruptive: flag(|said| said.disruptive),
                reserved_keys: self.get(|said| said.reserved_keys.clone()).unwrap_or_default(),
                ungenerated: flag(|said| said.ungenerated),
                spelling: self.get(|said| said.spelling.as_ref()).map(|name| name.value.clone()),
                conversions: self.conversions(),
                ..field
            };
        if let Some((source, name)) = self.find(|said| said.spelling.as_ref())
            && !overrides.spellings.contains_key(&name.value)
        {
            mistakes.push(source.unknown(name, "a spelling", overrides.spellings.keys().map(String::as_str)));
        }
        field.zero = self.get(|said| said.zero).unwrap_or_else(|| usual_zero(&field, is_proto));
        if let Some((source, validation)) = self.find(|said| said.validate.as_ref()) {
            field.rules.extend(rules(validation));
            if validation.keys_in_description {
                let is_key = |word: &&str| word.trim_end_matches('.').contains('.');
                field.rules.push(Rule::KnownKeys(
                    field.description.split_whitespace().filter(is_key).map(str::to_owned).collect(),
                ));
            }
            mistakes.extend(check_pattern(source, validation));
        }
        mistakes.extend(self.contradiction(&field).and_then(|(problem, help)| self.mistake(problem, help)));
        field
    }

    /// In the order in which they apply to the API's object.
    fn conversions(&self) -> Vec<Conversion> {
        let all = [
            self.get(|said| said.moved_to.as_ref()).map(|path| Conversion::MovedTo(path.value.clone())),
            self.get(|said| said.read_from.as_ref()).map(|path| Conversion::ReadFrom(path.value.clone())),
            self.get(|said| said.switched).filter(|is_set| *is_set).map(|_| Conversion::Switched),
            self.get(|said| said.after_create).filter(|is_set| *is_set).map(|_| Conversion::AfterCreate),
        ];
        all.into_iter().flatten().collect()
    }

    fn contradiction(&self, field: &Field) -> Option<(&'static str, &'static str)> {
        let default_fits = match (&field.shape, &field.default) {
            (_, None)
            | (Shape::Scalar(Scalar::Bool), Some(Literal::Bool(_)))
            | (Shape::Scalar(Scalar::Integer | Scalar::Number), Some(Literal::Int(_))) => true,
            (Shape::Scalar(scalar), Some(Literal::String(text))) => {
                scalar.is_string() && scalar.expectation(&text.as_str().into()).is_none()
            }
            _ => false,
        };
        let is_property = matches!(field.wire, Wire::Key(_))
            && self.get(|said| said.key.as_ref()).is_none()
            && self.get(|said| said.derived).is_none();
        let checks = [
            (
                self.0.iter().any(|(_, _, said)| unset_choices(said).count() > 1),
                "`default`, `server_default`, `inherited` and `unset` exclude each other",
                "keep one",
            ),
            (
                !default_fits,
                "the default is not of the field's type",
                "write it as a configuration would, with quotes around a string of digits",
            ),
            (
                field.usage == Usage::Required && field.unset.is_computed(),
                "a required field cannot have a default or be computed",
                "remove one of the two",
            ),
            (
                field.write_only && (is_property || field.hook.is_none()),
                "a write-only field needs a hook to send it",
                "declare it under `attributes`, with a `hook`",
            ),
            (
                matches!(field.wire, Wire::Through(_)) && field.hook.is_none(),
                "`through` needs a hook to carry the value",
                "add a `hook`",
            ),
            (
                self.get(|said| said.derived) == Some(true) && field.hook.is_none(),
                "`derived` needs a hook to work the value out",
                "add a `hook`",
            ),
            (
                field.spelling.is_some()
                    && !matches!(
                        field.shape,
                        Shape::Scalar(Scalar::String) | Shape::List(Scalar::String) | Shape::Set(Scalar::String)
                    ),
                "only plain text has a `spelling`",
                "remove it, or the `format`",
            ),
            (
                field.hook.as_ref().is_some_and(|hook| !naming::is_identifier(hook)),
                "the hook's name is not valid",
                "use lower-case letters, digits and underscores",
            ),
            (
                (field.volatile || field.tolerated) && field.usage != Usage::Output,
                "only an output can be `volatile` or `tolerated`",
                "add `usage: output`",
            ),
            (
                (field.key_filter.is_some() || !field.reserved_keys.is_empty())
                    && !matches!(field.shape, Shape::Map(_)),
                "only a map has a `key_filter` or `reserved_keys`",
                "remove it",
            ),
            (
                field.untestable.as_ref().is_some_and(|reason| reason.trim().is_empty()),
                "`untestable` needs a reason",
                "say why no test cluster can exercise this field",
            ),
            (
                is_property
                    && self
                        .get(|said| {
                            said.block.as_ref().or(said.through.as_ref()).or(said.wraps.iter().flatten().next())
                        })
                        .is_some(),
                "`block`, `through` and `wraps` are for `attributes`",
                "move it there, or remove it",
            ),
        ];
        checks.into_iter().find(|(is_wrong, ..)| *is_wrong).map(|(_, problem, help)| (problem, help))
    }

    /// Checks the names of the other fields that the overrides refer to.
    pub fn check_siblings(&self, block: &Block) -> Option<Mistake> {
        let validation = self.get(|said| said.validate.as_ref());
        let mut names: Vec<&str> = validation
            .iter()
            .flat_map(|rules| rules.conflicts_with.iter().chain(&rules.requires).chain(&rules.at_most))
            .map(String::as_str)
            .collect();
        names.extend(self.get(|said| said.only_when.as_ref()).map(|condition| condition.field.as_str()));
        names.extend((self.get(|said| said.change) == Some(Change::ReplaceIfImmutable)).then_some("immutable"));
        let missing = names.into_iter().find(|name| block.field(name).is_none())?;
        let nearest = crate::nearest(missing, block.fields.iter().map(|field| field.name.as_str()))?;
        self.mistake(format!("`{missing}` is not an attribute of this block"), format!("did you mean `{nearest}`?"))
    }
}

fn unset_choices(said: &FieldOverride) -> impl Iterator<Item = (Unset, Option<Literal>)> {
    let valued = [
        (Unset::Sends, &said.default),
        (Unset::ServerDefault, &said.server_default),
        (Unset::Inherited, &said.inherited),
    ];
    let plain = said.unset.map(|unset| match unset {
        overrides::Unset::Absent => Unset::Absent,
        overrides::Unset::Computed => Unset::Computed,
        overrides::Unset::Assigned => Unset::Assigned,
        overrides::Unset::Shared => Unset::Shared,
        overrides::Unset::Implied => Unset::Implied,
        overrides::Unset::Standing => Unset::Standing,
    });
    valued
        .into_iter()
        .filter(|(_, default)| default.is_some())
        .map(|(unset, default)| (unset, default.clone()))
        .chain(plain.map(|unset| (unset, None)))
}

/// No spec says what becomes of a zero. Taking `false` and `0` for values errs on the safe side.
fn usual_zero(field: &Field, is_proto: bool) -> Zero {
    let is_enum = field.rules.iter().any(|rule| matches!(rule, Rule::KnownValues(_)));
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

fn rules(validation: &Validation) -> impl Iterator<Item = Rule> {
    let Validation { pattern, expects, min, max, at_most, conflicts_with, requires, refused, .. } = validation;
    let pattern = pattern
        .as_ref()
        .map(|regex| Rule::Pattern { regex: regex.value.clone(), expects: expects.clone().unwrap_or_default() });
    let range = min.or(*max).map(|_| Rule::Range { min: min.unwrap_or(i64::MIN), max: max.unwrap_or(i64::MAX) });
    let between =
        conflicts_with.iter().cloned().map(Rule::ConflictsWith).chain(requires.iter().cloned().map(Rule::Requires));
    pattern
        .into_iter()
        .chain(range)
        .chain(between)
        .chain(at_most.clone().map(Rule::AtMost))
        .chain(refused.clone().map(Rule::Refused))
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
