use keelson_schema::{Json, Value};
use prost::Message;
use serde_json::json;

use super::{Computed, Side, Union};
use crate::wire;

fn optional(name: &str, notation: Json) -> wire::Attribute {
    wire::Attribute { name: name.to_owned(), r#type: notation.to_string().into(), optional: true, ..Default::default() }
}

fn output(name: &str, notation: Json) -> wire::Attribute {
    wire::Attribute { optional: false, computed: true, ..optional(name, notation) }
}

/// A type with these attributes, and a block `pool` that has a name and those in `in_pool`.
fn schema(
    version: i64,
    attributes: Vec<wire::Attribute>,
    max_items: i64,
    mut in_pool: Vec<wire::Attribute>,
) -> Vec<u8> {
    in_pool.push(optional("name", json!("string")));
    let block = wire::Block { attributes: in_pool, ..Default::default() }.encode_to_vec();
    let pool =
        wire::NestedBlock { type_name: "pool".to_owned(), block, nesting: wire::NESTING_LIST, min_items: 0, max_items };
    let block = wire::Block { attributes, block_types: vec![pool], ..Default::default() }.encode_to_vec();
    wire::Schema { version, block }.encode_to_vec()
}

fn union() -> Union {
    let theirs = vec![
        optional("flag", json!("bool")),
        optional("parts", json!(["list", "string"])),
        output("status", json!(["list", ["object", { "code": "number", "reason": "string" }]])),
    ];
    let ours = vec![
        optional("flag", json!("string")),
        optional("own", json!("bool")),
        optional("parts", json!(["set", "string"])),
        output("status", json!(["list", ["object", { "code": "number", "since": "string" }]])),
    ];
    let theirs = schema(2, theirs, 0, vec![optional("quota", json!("number")), output("link", json!("string"))]);
    Union::of(&theirs, &schema(2, ours, 2, Vec::new())).unwrap().unwrap()
}

fn value(json: Json) -> Value {
    Value::dynamic(&json).inner().clone()
}

#[test]
fn what_we_lack_is_named_and_another_version_has_no_union() {
    assert_eq!(union().gaps(), ["flag", "pool.link", "pool.quota", "status.reason"]);
    let bare = |version| schema(version, Vec::new(), 0, Vec::new());
    assert!(Union::of(&bare(3), &bare(2)).unwrap().is_none());
}

#[test]
fn a_state_loses_nothing_through_either_side() {
    let union = union();
    let state = union.stored(&json!({
        "flag": true, "own": true, "parts": ["b", "a"], "gone": 1,
        "status": [{ "code": 1, "reason": "r", "since": "s" }],
        "pool": [{ "name": "a", "quota": 1, "link": "l" }, { "name": "b", "quota": 2 }],
    }));
    for side in [Side::Ours, Side::Theirs] {
        let part = union.project(&state, side);
        assert_ne!(part, state);
        assert_eq!(union.lift(&part, side, &[&state], Computed::Null), state);
    }
}

#[test]
fn the_remainder_follows_its_item_and_a_list_keeps_its_order() {
    let union = union();
    let prior = union
        .stored(&json!({ "parts": ["b", "a"], "pool": [{ "name": "a", "quota": 1 }, { "name": "b", "quota": 2 }] }));
    let planned = value(json!({ "parts": ["a", "b"], "pool": [{ "name": "b" }, { "name": "c" }] }));
    let joint = union.lift(&planned, Side::Ours, &[&prior], Computed::Null).to_json();
    assert_eq!(joint["parts"], json!(["b", "a"]));
    assert_eq!([&joint["pool"][0]["quota"], &joint["pool"][1]["quota"]], [&json!(2), &Json::Null]);

    let created = union.lift(&planned, Side::Ours, &[], Computed::Unknown);
    let first = &created.get("pool").as_list()[0];
    assert_eq!([first.get("link"), first.get("quota")], [&Value::Unknown, &Value::Null]);
}

#[test]
fn a_configuration_is_beyond_a_side_by_an_attribute_a_type_or_a_count() {
    let union = union();
    let set = |config: Json, side| {
        let config = union.stored(&config);
        union
            .beyond(&config, side)
            .into_iter()
            .filter(|place| place.is_given())
            .map(|place| place.path)
            .collect::<Vec<_>>()
    };
    let config = json!({ "flag": false, "own": true, "parts": [], "pool": [{ "name": "a", "quota": 0 }] });
    assert_eq!(set(config.clone(), Side::Ours), ["flag", "pool[a].quota"]);
    assert_eq!(set(config, Side::Theirs), ["own"]);
    assert_eq!(set(json!({ "pool": [{}, {}, {}] }), Side::Ours), ["pool"]);
    assert!(set(json!({ "pool": [{}, {}] }), Side::Ours).is_empty());
}
