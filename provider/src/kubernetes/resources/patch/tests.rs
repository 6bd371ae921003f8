//! What patches do to an object, and what is left once they are taken back. The results are those that Kubernetes
//! documents for a strategic merge patch.

use keelson_schema::{Json, Value};
use serde_json::json;

use super::drift::shown_in;
use super::undo_log::{OnDestroy, UndoLog};
use super::write::split_after;
use crate::kubernetes::engine::patch::edits::{Edit, split};
use crate::kubernetes::object::{Reference, SchemaCursor};

fn pod() -> Json {
    let env = json!([{ "name": "A", "value": "1" }, { "name": "B", "value": "2" }, { "name": "C", "value": "3" }]);
    let ports = json!([{ "containerPort": 53, "protocol": "UDP" }, { "containerPort": 53, "protocol": "TCP" }]);
    let web = json!({ "name": "web", "image": "web:1", "env": env, "ports": ports, "args": ["a", "b"] });
    json!({ "apiVersion": "v1", "kind": "Pod", "metadata": { "name": "p", "finalizers": ["theirs"] }, "spec": { "containers": [web] } })
}

fn edits(patch: &Json, object: &Json, undo_log: &UndoLog) -> Vec<Edit> {
    split(patch, SchemaCursor::offline(&Reference::of_object(object).unwrap()), object, &undo_log.earlier_items())
        .unwrap()
}

/// Applies a patch as a write does, with the undo log going through the state in between.
fn apply(undo_log: &mut UndoLog, patch: &Json, on_destroy: OnDestroy, object: &mut Json) {
    let cursor = SchemaCursor::offline(&Reference::of_object(object).unwrap());
    let edits = split_after(patch, cursor, object, undo_log, on_destroy).unwrap();
    undo_log.release(&edits, on_destroy, object);
    undo_log.apply(&edits, object["kind"] != "Secret", object);
    *undo_log = UndoLog::of_state(&Value::object([("displaced", undo_log.clone().encode())])).unwrap();
}

fn in_web(fields: Json) -> Json {
    let mut web = fields;
    web["name"] = "web".into();
    json!({ "spec": { "containers": [web] } })
}

#[test]
fn each_kind_of_edit_is_made_and_taken_back() {
    let cases = [
        (in_web(json!({ "image": "web:2" })), "/spec/containers/0/image", json!("web:2")),
        (in_web(json!({ "args": ["c"] })), "/spec/containers/0/args", json!(["c"])),
        (in_web(json!({ "args": null })), "/spec/containers/0/args", Json::Null),
        (in_web(json!({ "env": [{ "name": "D", "value": 4 }] })), "/spec/containers/0/env/3/value", json!("4")),
        (
            in_web(json!({ "env": [{ "name": "B", "$patch": "delete" }, { "name": "A", "$patch": "delete" }] })),
            "/spec/containers/0/env/0/name",
            json!("C"),
        ),
        (
            in_web(json!({ "ports": [{ "containerPort": "53", "name": "dns" }] })),
            "/spec/containers/0/ports/1/name",
            json!("dns"),
        ),
        (json!({ "metadata": { "finalizers": ["ours"] } }), "/metadata/finalizers", json!(["theirs", "ours"])),
        (json!({ "metadata": { "labels": { "a/b": "c" } } }), "/metadata/labels/a~1b", json!("c")),
        (
            json!({ "spec": { "volumes": [{ "name": "v", "emptyDir": {} }] } }),
            "/spec/volumes",
            json!([{ "name": "v", "emptyDir": {} }]),
        ),
        (json!({ "spec": { "volumes": [{ "name": "v", "emptyDir": null }] } }), "/spec/volumes", Json::Null),
    ];
    for (patch, pointer, wanted) in cases {
        let mut undo_log = UndoLog::default();
        let mut object = pod();
        apply(&mut undo_log, &patch, OnDestroy::Restore, &mut object);
        assert_eq!(*object.pointer(pointer).unwrap_or(&Json::Null), wanted, "{patch}");
        assert_eq!(shown_in(&patch, &edits(&patch, &object, &undo_log), &undo_log, &object), patch);
        apply(&mut undo_log, &Json::Null, OnDestroy::Restore, &mut object);
        assert_eq!(object, pod(), "{patch}");
    }
}

#[test]
fn a_field_that_someone_has_changed_is_drift_and_is_not_restored() {
    let patch = in_web(json!({ "image": "web:2" }));
    let mut undo_log = UndoLog::default();
    let mut object = pod();
    apply(&mut undo_log, &patch, OnDestroy::Restore, &mut object);
    object["spec"]["containers"][0]["image"] = "web:9".into();
    assert_eq!(
        shown_in(&patch, &edits(&patch, &object, &undo_log), &undo_log, &object),
        in_web(json!({ "image": "web:9" }))
    );
    apply(&mut undo_log, &Json::Null, OnDestroy::Restore, &mut object);
    assert_eq!(object["spec"]["containers"][0]["image"], "web:9");
}

#[test]
fn an_item_that_its_owner_has_removed_stays_away() {
    let mut undo_log = UndoLog::default();
    let mut object = pod();
    apply(&mut undo_log, &in_web(json!({ "args": null })), OnDestroy::Restore, &mut object);
    object["spec"]["containers"][0] = json!({ "name": "other" });
    apply(&mut undo_log, &Json::Null, OnDestroy::Restore, &mut object);
    assert_eq!(object["spec"]["containers"], json!([{ "name": "other" }]));
}

#[test]
fn an_item_that_grew_over_two_patches_goes_with_its_last_field() {
    let side = |fields: &[&str]| {
        let item: Json = fields.iter().map(|field| (*field, "side")).collect();
        json!({ "spec": { "containers": [item] } })
    };
    let mut undo_log = UndoLog::default();
    let mut object = pod();
    for patch in
        [side(&["name", "image"]), side(&["name", "image", "workingDir"]), side(&["name", "workingDir"]), Json::Null]
    {
        apply(&mut undo_log, &patch, OnDestroy::Restore, &mut object);
    }
    assert_eq!(object, pod());
}

#[test]
fn a_directive_that_cannot_be_followed_is_refused_by_name() {
    let cases = [
        (json!({ "spec": { "tolerations": [{ "key": "spot", "$patch": "delete" }] } }), "\"$patch\""),
        (json!({ "spec": { "affinity": { "$patch": "delete" } } }), "null"),
        (json!({ "metadata": { "$patch": "replace" } }), "\"replace\""),
        (in_web(json!({ "$patch": "replace", "image": "web:2" })), "\"$patch\""),
        (in_web(json!({ "envFrom": [{ "secretRef": { "$retainKeys": ["name"] } }] })), "$retainKeys"),
        (in_web(json!({ "$deleteFromPrimitiveList/args": ["a"] })), "$deleteFromPrimitiveList/args"),
        (in_web(json!({ "$setElementOrder/env": [{ "name": "C" }] })), "$setElementOrder/env"),
        (json!({ "metadata": { "finalizers": [] } }), "null"),
    ];
    let cursor = SchemaCursor::offline(&Reference::of_object(&pod()).unwrap());
    for (patch, words) in cases {
        let error = split(&patch, cursor, &pod(), &UndoLog::default().earlier_items()).unwrap_err();
        assert!(error.detail.contains(words), "{patch}: {}", error.detail);
    }
}

#[test]
fn a_variable_that_is_listed_twice_is_changed_or_removed_in_both_places() {
    let variable = |name: &str, value: &str| json!({ "name": name, "value": value });
    let mut twice = pod();
    twice["spec"]["containers"][0]["env"] = json!([variable("A", "1"), variable("B", "2"), variable("A", "3")]);
    let cases = [
        (variable("A", "9"), json!([variable("A", "9"), variable("B", "2"), variable("A", "9")])),
        (json!({ "name": "A", "$patch": "delete" }), json!([variable("B", "2")])),
    ];
    for (item, wanted) in cases {
        let mut undo_log = UndoLog::default();
        let mut object = twice.clone();
        for _ in 0..2 {
            apply(&mut undo_log, &in_web(json!({ "env": [item] })), OnDestroy::Restore, &mut object);
            assert_eq!(object["spec"]["containers"][0]["env"], wanted);
        }
        apply(&mut undo_log, &Json::Null, OnDestroy::Restore, &mut object);
        assert_eq!(object, twice);
    }
}

#[test]
fn a_member_that_has_come_back_is_drift() {
    let patch = json!({ "metadata": { "$deleteFromPrimitiveList/finalizers": ["theirs"] } });
    let mut undo_log = UndoLog::default();
    apply(&mut undo_log, &patch, OnDestroy::Restore, &mut pod());
    assert_ne!(shown_in(&patch, &edits(&patch, &pod(), &undo_log), &undo_log, &pod()), patch);
}

#[test]
fn nothing_that_a_secret_held_is_stored_or_shown() {
    let mut secret =
        json!({ "apiVersion": "v1", "kind": "Secret", "metadata": { "name": "s" }, "data": { "k": "b2xk" } });
    let patch = json!({ "stringData": { "k": "new" } });
    let mut undo_log = UndoLog::default();
    apply(&mut undo_log, &patch, OnDestroy::Remove, &mut secret);
    assert_eq!(secret["data"]["k"], "bmV3");
    assert!(!format!("{undo_log:?}").contains("b2xk"));
    secret["data"]["k"] = "b3RoZXI=".into();
    let drifted = shown_in(&patch, &edits(&patch, &secret, &undo_log), &undo_log, &secret);
    assert_eq!(drifted["stringData"]["k"], "(a value set outside Terraform)");
    secret["data"]["k"] = "bmV3".into();
    assert_eq!(shown_in(&drifted, &edits(&drifted, &secret, &undo_log), &undo_log, &secret), patch);
}

#[test]
fn version_1_of_the_undo_log_opens_whole() {
    let written = r#"{"entries":[{"at":[{"field":"a"},{"item":{"name":"b"}},{"member":1}],"because":1,"depth":2,"ours":[1,null],"position":3,"was":4}],"version":1}"#;
    let opened = |text: &str| UndoLog::of_state(&Value::object([("displaced", text.into())]));
    assert_eq!(opened(written).unwrap().encode().as_str(), Some(written));
    assert!(opened(&written.replace(r#""version":1"#, r#""version":2"#)).is_err());
}

#[test]
fn a_patch_finds_the_item_that_its_earlier_version_had_removed() {
    let mut object = pod();
    object["spec"]["containers"][0]["ports"] = json!([{ "containerPort": 53, "protocol": "UDP" }]);
    let mut undo_log = UndoLog::default();
    for port in [json!({ "containerPort": 53, "$patch": "delete" }), json!({ "containerPort": 53, "name": "dns" })] {
        apply(&mut undo_log, &in_web(json!({ "ports": [port] })), OnDestroy::Restore, &mut object);
    }
    assert_eq!(
        object["spec"]["containers"][0]["ports"],
        json!([{ "containerPort": 53, "protocol": "UDP", "name": "dns" }])
    );
}
