//! The description of one block.

use askama::Template;
use keelson_model::{Field, Omission, Rule, Shape, Stage};
use keelson_schema::{Change, Nesting, Removal, Scalar, Unset, Usage};

use super::site::{Site, title};
use crate::markdown::{self, filters};

#[derive(Template)]
#[template(path = "block.md")]
pub struct Section {
    title: String,
    is_root: bool,
    description: String,
    /// A link to the type that has the fields not listed here.
    base: Option<String>,
    replaces: bool,
    groups: Vec<(&'static str, Vec<Entry>)>,
    excluded: Vec<Omission>,
}

struct Entry {
    name: String,
    /// Markdown.
    kind: String,
    description: String,
    /// Markdown.
    notes: Vec<String>,
}

impl Section {
    pub fn new<'a>(site: &Site<'a>, id: &'a str) -> Section {
        let block = site.model.block(id);
        let base = site.base(id);
        let is_in_base = |field: &Field| {
            let inherited = base.and_then(|base| site.model.block(base).field(&field.name));
            inherited.is_some_and(|inherited| {
                let change = inherited.change.max(block.change);
                *field == Field { change, decided: field.decided.clone(), ..inherited.clone() }
            })
        };
        // Older clusters still take a field that has been removed.
        let usage = |field: &Field| {
            if field.removed_in > 0 || site.model.is_settable(id, field) { field.usage } else { Usage::Output }
        };
        let group = |wanted| {
            block
                .fields
                .iter()
                .filter(|field| usage(field) == wanted && !is_in_base(field))
                .map(|field| entry(site, field, wanted))
                .collect::<Vec<_>>()
        };
        let groups = [("Required", Usage::Required), ("Optional", Usage::Optional), ("Read-only", Usage::Output)];
        Section {
            title: title(id),
            is_root: !id.contains('.'),
            description: block.description.clone(),
            base: base.map(|base| site.link(base)),
            replaces: block.change == Change::Replace,
            groups: groups
                .into_iter()
                .map(|(heading, usage)| (heading, group(usage)))
                .filter(|(_, entries)| !entries.is_empty())
                .collect(),
            excluded: block
                .excluded
                .iter()
                .filter(|each| base.is_none_or(|base| !site.model.block(base).excluded.contains(each)))
                .cloned()
                .collect(),
        }
    }
}

fn entry(site: &Site, field: &Field, usage: Usage) -> Entry {
    let spelling = field.spelling.as_ref().and_then(|name| site.model.spellings.get(name));
    let scalar_name = |scalar| spelling.map_or(scalar_name(scalar), |spelling| &spelling.label);
    let kind = match &field.shape {
        Shape::Scalar(scalar) => scalar_name(*scalar).to_owned(),
        Shape::List(scalar) => format!("list of {}", scalar_name(*scalar)),
        Shape::Set(scalar) => format!("set of {}", scalar_name(*scalar)),
        Shape::Map(scalar) => format!("map of {}", scalar_name(*scalar)),
        Shape::Nested(nested) => {
            let count = match (nested.nesting, nested.is_attribute || usage == Usage::Output) {
                (Nesting::List, false) => "block list",
                (Nesting::Set, false) => "block set",
                (_, false) => "block",
                (Nesting::Single, true) => "object",
                (Nesting::Set, true) => "set of objects",
                (_, true) => "list of objects",
            };
            format!("{count}: {}", site.link(&nested.block))
        }
    };
    let mut notes = if usage == Usage::Output { Vec::new() } else { notes(field) };
    notes.extend(history(field, site.model.release));
    Entry { name: field.name.clone(), kind, description: field.description.clone(), notes }
}

/// When a field came, and how mature it is in the pinned `release`.
fn history(field: &Field, release: u32) -> Vec<String> {
    /// A field is rarely stable sooner than this after it came.
    const RELEASES_TO_STABLE: u32 = 2;
    let mut notes = Vec::new();
    if field.since > 0 {
        notes.push(format!("Since Kubernetes 1.{}.", field.since));
    }
    if field.removed_in > 0 {
        notes.extend(field.deprecated.clone());
    }
    match field.stage {
        _ if release == 0 => {}
        Some(Stage::Alpha) => notes.push(format!("**Alpha**, says the spec of 1.{release}.")),
        Some(Stage::Beta) => notes.push(format!("**Beta**, says the spec of 1.{release}.")),
        None if field.since > 0 && field.since + RELEASES_TO_STABLE > release => {
            notes.push("It may be alpha or beta: the spec does not say.".to_owned());
        }
        None => {}
    }
    notes
}

fn notes(field: &Field) -> Vec<String> {
    let unset = match (field.unset, &field.default) {
        (Unset::Inherited, _) => None,
        (_, Some(default)) => Some(format!("Defaults to `{default}`.")),
        (_, None) if field.removal == Removal::Keep => {
            Some("If unset, it keeps whatever value the cluster has.".to_owned())
        }
        (_, None) if field.removal == Removal::Clear => None,
        (Unset::Computed | Unset::Standing, _) => Some("If unset, the server fills it in.".to_owned()),
        (Unset::Assigned, _) => Some("If unset, it keeps whatever value the cluster gives it.".to_owned()),
        _ => None,
    };
    let change = match field.change {
        Change::InPlace => None,
        Change::Replace => Some("A change forces replacement."),
        Change::ReplaceOnceSet => Some("Once it has a value, a change forces replacement."),
        Change::ReplaceIfImmutable => Some("While `immutable` is true, a change forces replacement."),
        Change::ReplaceMembers => Some("Adding, removing or reordering items forces replacement."),
        Change::ReplaceRemoval => Some("Switching it off, or removing a member, forces replacement."),
        Change::Refuse => Some("It cannot be changed."),
        Change::RefuseRemoval => Some("Once set, it cannot be removed."),
    };
    let flags = [
        (field.disruptive, "A change recreates the nodes."),
        (field.sensitive, "Sensitive."),
        (field.write_only, "Write-only."),
        (field.deprecated.is_some(), "Deprecated."),
    ];
    let plain = change
        .into_iter()
        .chain(flags.into_iter().filter(|(is_set, _)| *is_set).map(|(_, note)| note))
        .map(str::to_owned);
    let condition = field
        .only_when
        .as_ref()
        .map(|when| format!("Sent only when `{}` is `{}`.", when.field, when.one_of.join("` or `")));
    unset.into_iter().chain(field.rules.iter().filter_map(rule)).chain(condition).chain(plain).collect()
}

fn rule(rule: &Rule) -> Option<String> {
    Some(match rule {
        Rule::Pattern { expects, .. } => format!("Must be {}.", markdown::text(expects)),
        Rule::Range { min, max: i64::MAX } => format!("At least {min}."),
        Rule::Range { min: i64::MIN, max } => format!("At most {max}."),
        Rule::Range { min, max } => format!("From {min} to {max}."),
        Rule::OneOf(allowed) => format!("One of `{}`.", allowed.join("`, `")),
        Rule::Bound(bound) => format!("Must be {bound}."),
        Rule::ConflictsWith(other) => format!("Conflicts with `{other}`."),
        Rule::Refused(why) => format!("It cannot be set: {why}."),
        Rule::Requires(other) => format!("Needs `{other}`."),
        Rule::AtMost(other) => format!("At most `{other}`."),
        Rule::Needed => "Its block needs it.".to_owned(),
        Rule::Clash { .. } => return None,
        // The spec's own description lists them.
        Rule::KnownValues(_) | Rule::KnownKeys(_) => return None,
    })
}

fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::String | Scalar::Base64Text | Scalar::Caseless | Scalar::Words | Scalar::Member | Scalar::Spelt(_) => {
            "string"
        }
        Scalar::Flag => "bool, or `\"TRUE\"` or `\"FALSE\"`",
        Scalar::Cidr => "CIDR range",
        Scalar::Range => "range or size",
        Scalar::TimeOfDay => "time of day",
        Scalar::Timestamp => "RFC 3339 time",
        Scalar::Bool => "bool",
        Scalar::Integer | Scalar::Int64 | Scalar::Number => "number",
        Scalar::Quantity | Scalar::Amount => "quantity string",
        Scalar::IntOrString => "number or string",
        Scalar::IntegerString => "numeric string",
        Scalar::Octal => "octal string",
        Scalar::Base64 => "base64 string",
        Scalar::Json => "JSON string",
        Scalar::Duration => "duration string",
        Scalar::Dynamic => "any value",
    }
}
