//! Shows an object of which only some values are private.
//!
//! Each private value is first masked: it gives way to a digest, which tells whether it changes and is never stored. In
//! what is shown, a field with a masked value has a number, as those of a hidden object do.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Json, JsonMap};

use super::mask::{HIDDEN, next, revision, with_revision};
use super::outline::{MASK, joined};
use crate::common::digest;
use crate::common::json::{members, scalars, text, to_plain_text};

/// How many objects have to have one value in one field before it is shown once for all.
const FEWEST_SHARING: usize = 4;
const SHARED: &str = "(shared)";
const DRIFTED: &str = "changed outside Terraform, hidden";
/// The fields that say which object it is. They are never masked or shared.
const NAMING: [&str; 4] = ["apiVersion", "kind", "metadata.name", "metadata.namespace"];

/// The masked values that many objects have in common, by path.
pub type Shared = JsonMap;

/// What the values of an outline are held against.
#[derive(Clone, Copy)]
pub enum Against<'a> {
    /// The outline is of a source, and this is the masked outline of what was last applied.
    LastApplied(&'a Json),
    /// The outline is of a live object, and this is the masked outline of its source.
    Source(&'a Json),
}

pub fn masked_value(value: &Json) -> Json {
    format!("{MASK}{}", digest(&value.to_string())).into()
}

pub fn has_masked_value(json: &Json) -> bool {
    scalars(json).into_iter().any(|scalar| text(scalar).contains(MASK))
}

/// Calls `visit` with each string and number of an object, other than the names of the object and of its lists' items.
pub fn visit_values(object: &mut Json, visit: &mut impl FnMut(&mut Json)) {
    visit_below(object, Some(""), visit);
}

/// `path` is `None` below the depth at which a field can name the object.
fn visit_below(json: &mut Json, path: Option<&str>, visit: &mut impl FnMut(&mut Json)) {
    match json {
        Json::Null | Json::Bool(_) => {}
        Json::String(_) | Json::Number(_) => visit(json),
        Json::Object(map) => {
            for (key, value) in map {
                let inner = path.map(|path| joined(path, key));
                if !inner.as_deref().is_some_and(|inner| NAMING.contains(&inner)) {
                    visit_below(value, inner.as_deref().filter(|inner| *inner == "metadata"), visit);
                }
            }
        }
        Json::Array(items) => {
            for item in items {
                let name = item.as_object_mut().and_then(|item| item.remove_entry("name"));
                visit_below(item, None, visit);
                if let Some((key, name)) = name {
                    item[key] = name;
                }
            }
        }
    }
}

/// Gives the text of each value that [`visit_values`] finds.
pub fn values_of(object: &Json) -> BTreeSet<String> {
    let mut texts = BTreeSet::new();
    visit_values(&mut object.clone(), &mut |value| {
        texts.insert(to_plain_text(value));
    });
    texts
}

/// Finds, for each field, the value that most of these masked outlines have there, if enough of them do.
pub fn shared_among(outlines: &[&Json]) -> Shared {
    let mut holders = BTreeMap::<String, BTreeMap<String, Vec<(usize, &Json)>>>::new();
    for (position, outline) in outlines.iter().enumerate() {
        // An empty block is shown where it is, so it is never shared.
        for (path, value) in leaves(outline, "").into_iter().filter(|(_, value)| !value.is_object()) {
            holders.entry(path).or_default().entry(value.to_string()).or_default().push((position, value));
        }
    }

    let mut shared = Shared::new();
    for (path, groups) in holders {
        // A tie goes by position, since a generated value is another in each plan.
        let largest =
            groups.into_values().max_by_key(|group| (group.len(), group.first().map(|(position, _)| *position)));
        if let Some(group) = largest
            && let Some((_, value)) = group.get(FEWEST_SHARING - 1)
            && !NAMING.contains(&path.as_str())
        {
            shared.insert(path, (*value).clone());
        }
    }
    shared
}

/// Gives the path and the value of each field of an outline that has no fields of its own. An empty block is one, since it
/// can mean much: an empty selector selects everything.
pub fn leaves<'a>(outline: &'a Json, path: &str) -> Vec<(String, &'a Json)> {
    let of_member = |(key, value): (&String, &'a Json)| {
        let path = joined(path, key);
        if members(value).is_empty() { vec![(path, value)] } else { leaves(value, &path) }
    };
    members(outline).iter().flat_map(of_member).collect()
}

/// Gives what `objects` is to have for a masked outline. `prior` is what the state shows.
pub fn shown(masked: &Json, against: Against, prior: &Json, shared: &Shared) -> Json {
    shown_at("", masked, against, prior, shared)
}

fn shown_at(path: &str, masked: &Json, against: Against, prior: &Json, shared: &Shared) -> Json {
    if masked.is_object() {
        let each = |(key, value): (&String, &Json)| {
            (key.clone(), shown_at(&joined(path, key), value, against.field(key), &prior[key], shared))
        };
        return members(masked).iter().map(each).collect::<JsonMap>().into();
    }
    if shared.get(path) == Some(masked) {
        return SHARED.into();
    }

    let same_revision = |words| with_revision(words, revision(prior).unwrap_or(1));
    match against {
        Against::Source(source) if source != masked && (has_masked_value(source) || has_masked_value(masked)) => {
            same_revision(DRIFTED)
        }
        _ if !has_masked_value(masked) => masked.clone(),
        Against::LastApplied(applied) if applied != masked => next(prior, HIDDEN),
        _ => same_revision(HIDDEN),
    }
}

impl<'a> Against<'a> {
    fn field(self, key: &str) -> Against<'a> {
        match self {
            Against::LastApplied(outline) => Against::LastApplied(&outline[key]),
            Against::Source(outline) => Against::Source(&outline[key]),
        }
    }
}
