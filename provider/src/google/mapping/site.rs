//! One occurrence of a declared place in an object.

use keelson_schema::{Json, put_at};

use super::{Mapper, remove};
use crate::common::json::items;
use crate::google::client::Groups;

pub struct Site<'a> {
    pub mapper: Mapper<'a>,
    pub groups: &'a Groups,
    /// The innermost item of a list or map around the place, or else the whole object.
    pub object: &'a mut Json,
    /// The state's counterpart of `object`.
    pub held: &'a Json,
    /// From `object`.
    pub pointer: &'a str,
}

/// Visits each occurrence of `pointer`, in which `/*` stands for every item of a list or a map.
pub fn each_site(
    mapper: Mapper,
    groups: &Groups,
    (object, held): (&mut Json, &Json),
    pointer: &str,
    visit: &dyn Fn(&mut Site),
) {
    let Some((outer, inner)) = pointer.split_once("/*") else {
        return visit(&mut Site { mapper, groups, object, held, pointer });
    };
    let held = held.pointer(outer).unwrap_or(&Json::Null);
    match object.pointer_mut(outer) {
        Some(Json::Array(all)) => {
            for item in all {
                let counterpart = items(held).find(|other| other["name"] == item["name"]).unwrap_or(&Json::Null);
                each_site(mapper, groups, (item, counterpart), inner, visit);
            }
        }
        Some(Json::Object(all)) => {
            for (key, item) in all {
                each_site(mapper, groups, (item, &held[key]), inner, visit);
            }
        }
        _ => {}
    }
}

impl Site<'_> {
    pub fn get(&self) -> &Json {
        self.object.pointer(self.pointer).unwrap_or(&Json::Null)
    }

    pub fn in_state(&self) -> &Json {
        self.held.pointer(self.pointer).unwrap_or(&Json::Null)
    }

    pub fn put(&mut self, value: Json) {
        put_at(self.object, self.pointer, value);
    }

    pub fn put_below(&mut self, key: &str, value: Json) {
        put_at(self.object, &format!("{}/{key}", self.pointer), value);
    }

    pub fn remove(&mut self) -> Option<Json> {
        remove(self.object, self.pointer)
    }

    pub fn copy_from(&mut self, pointer: &str) {
        if let Some(value) = self.object.pointer(pointer) {
            self.put(value.clone());
        }
    }

    /// The object that has the field, if there is one.
    pub fn holder(&mut self) -> Option<&mut Json> {
        self.object.pointer_mut(self.pointer.rsplit_once('/')?.0).filter(|holder| holder.is_object())
    }
}
