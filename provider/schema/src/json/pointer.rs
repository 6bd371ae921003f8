//! Edits an API object at a JSON pointer (RFC 6901). A pointer that does not fit the object changes nothing.

use jsonptr::{Pointer, Token};

use crate::{Json, JsonMap};

/// Gives the pointer to `key` in the object at `pointer`.
pub fn pointer_to(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", Token::new(key).encoded())
}

/// Sets a value, making the objects on the way. A step `0` makes a list.
pub fn put_at(json: &mut Json, pointer: &str, value: Json) {
    if let Ok(pointer) = Pointer::parse(pointer) {
        let _ = pointer.assign(json, value);
    }
}

/// Removes a value, and leaves what held it even if that is now empty.
pub fn remove_at(json: &mut Json, pointer: &str) -> Option<Json> {
    Pointer::parse(pointer).ok().filter(|pointer| pointer.resolve(json).is_ok())?.delete(json)
}

/// Removes a value, and whatever that leaves empty on the way to it.
pub fn take_at(json: &mut Json, pointer: &str) -> Option<Json> {
    let taken = remove_at(json, pointer)?;
    let is_emptied = |holder: &Json| {
        holder.as_object().is_some_and(JsonMap::is_empty) || holder.as_array().is_some_and(Vec::is_empty)
    };
    let holder = Pointer::parse(pointer).ok().and_then(Pointer::parent).filter(|holder| !holder.is_root());
    if let Some(holder) = holder.filter(|holder| holder.resolve(json).is_ok_and(is_emptied)) {
        take_at(json, holder.as_str());
    }
    Some(taken)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_index_names_its_own_item_and_a_key_is_unescaped() {
        let mut object = json!({ "items": [{ "a": 1 }, { "a": 2 }] });
        put_at(&mut object, "/items/1/a", 3.into());
        put_at(&mut object, &pointer_to("/new/0", "a/b~c"), 4.into());
        assert_eq!(object, json!({ "items": [{ "a": 1 }, { "a": 3 }], "new": [{ "a/b~c": 4 }] }));
    }

    #[test]
    fn taking_prunes_what_it_empties_and_removing_does_not() {
        let object = json!({ "a": { "b": [{ "c": 1 }] }, "d": 2 });
        let mut taken = object.clone();
        let mut removed = object;
        assert_eq!(take_at(&mut taken, "/a/b/1"), None);
        assert_eq!(
            [take_at(&mut taken, "/a/b/0/c"), remove_at(&mut removed, "/a/b/0/c")],
            [Some(1.into()), Some(1.into())]
        );
        assert_eq!([taken, removed], [json!({ "d": 2 }), json!({ "a": { "b": [{}] }, "d": 2 })]);
    }
}
