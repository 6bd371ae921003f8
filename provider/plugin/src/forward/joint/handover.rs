//! The first change that they make to a resource which we have served.
//!
//! The two providers show one object differently: we may have a block where they have none. They would take each such
//! difference for a change, so they are given the state as they read it themselves.

use keelson_schema::Value;

use super::Joint;
use crate::Provider;
use crate::forward::union::Side;
use crate::grpc::Failure;

/// Two views of a resource as it is now. Both have what only they have, freshly read.
pub(super) struct Views {
    /// With the shared attributes as the state has them.
    pub ours: Value,
    /// With those as they read them.
    pub theirs: Value,
}

impl<P: Provider> Joint<'_, P> {
    pub(super) async fn views(&self, state: &Value) -> Result<Views, Failure> {
        let read = self.read_afresh(Side::Theirs, state).await?;
        let ours = self.with_part_from(Side::Theirs, state, &read);
        // If it is gone, their apply says so.
        Ok(Views { theirs: if read.is_null() { ours.clone() } else { read }, ours })
    }
}

impl Views {
    /// Puts their plan into our terms, so that Terraform shows only what it changes.
    pub fn in_our_terms(&self, planned: &Value) -> Value {
        rebase(planned, &self.theirs, &self.ours, &Value::Null)
    }

    /// Puts a plan into their terms, so that they change only what Terraform has shown.
    pub fn in_their_terms(&self, planned: &Value) -> Value {
        rebase(planned, &self.ours, &self.theirs, &Value::Null)
    }

    /// Gives what Terraform would have proposed from their view of the state.
    pub fn proposed_to_them(&self, proposed: &Value, config: &Value) -> Value {
        rebase(proposed, &self.ours, &self.theirs, config)
    }
}

/// Gives `value` with each part that is as in `from` made as in `to`, apart from what `config` sets.
fn rebase(value: &Value, from: &Value, to: &Value, config: &Value) -> Value {
    let is_configured = !config.is_null() && *config != Value::List(Vec::new());
    match (value, from, to) {
        _ if value == from && !is_configured => to.clone(),
        (Value::Map(map), Value::Map(_), Value::Map(_)) if has_keys_of(value, from) && has_keys_of(value, to) => {
            let each =
                |(key, inner): (&String, _)| (key.clone(), rebase(inner, from.get(key), to.get(key), config.get(key)));
            Value::Map(map.iter().map(each).collect())
        }
        (Value::List(items), Value::List(from), Value::List(to)) if are_the_same_items(items, from, to) => {
            let configured = |position: usize| config.as_list().get(position).unwrap_or(config);
            let all = items.iter().zip(from).zip(to).enumerate();
            Value::List(all.map(|(at, ((item, from), to))| rebase(item, from, to, configured(at))).collect())
        }
        _ => value.clone(),
    }
}

fn has_keys_of(one: &Value, other: &Value) -> bool {
    one.as_map().zip(other.as_map()).is_some_and(|(one, other)| one.keys().eq(other.keys()))
}

/// Whether three lists have one block each, or the same named blocks in the same order.
fn are_the_same_items(items: &[Value], from: &[Value], to: &[Value]) -> bool {
    let names = |list: &[Value]| list.iter().map(|item| item.get("name").clone()).collect::<Vec<_>>();
    let is_block = |item: &Value| item.as_map().is_some() && (items.len() == 1 || !item.get("name").is_null());
    items.iter().all(is_block) && names(items) == names(from) && names(items) == names(to)
}
