//! What the golden stories cannot tell: walkers that no story calls, and fields that only a CRD has.

use generated::kubernetes::persistent_volume_claim_v1::KIND as CLAIM;
use keelson_schema::{
    Block, Field, Json, JsonMap, Observation, Origins, Resource, Scalar, Shape, Typing, Value, Wire,
    expand_with_outputs, flatten, plan, refresh, state_after_apply,
};
use serde_json::json;

static THING: Resource = Resource {
    block: &Block {
        description: "",
        fields: &[Field::new("values", Wire::Key("values"), Shape::Scalar(Scalar::Json), "")],
    },
    schema_version: 0,
    typing: Typing::Strict,
    former_names: &[],
};

fn members(object: &Json) -> JsonMap {
    object.as_object().cloned().unwrap_or_default()
}

fn thing(values: &str) -> Value {
    Value::object([("values", values.into())])
}

/// The claim is shaped as kube-apiserver 1.34 answers.
#[test]
fn a_state_gives_its_object_back_with_what_only_the_server_sets() {
    let claim = json!({
        "metadata": { "name": "data", "uid": "0a", "generation": 2 },
        "spec": { "storageClassName": "", "resources": { "requests": { "storage": "1Gi" } } },
        "status": { "phase": "Bound", "conditions": [{ "type": "Resizing", "status": "True" }] },
    });
    let mut state = flatten(CLAIM.schema.block, &members(&claim));
    state.set_at(&["spec", "volume_name"], Value::Unknown);
    state.set_at(&["metadata", "generate_name"], "".into());
    state.set_at(&["wait_until_bound"], Value::Bool(true));

    assert_eq!(Json::from(expand_with_outputs(CLAIM.schema.block, &state)), claim);
}

/// JSON's types are those of RFC 8259: a string is never a number or a boolean, and a number has several spellings.
#[test]
fn quotes_in_a_free_form_value_are_a_change_and_are_drift() {
    let cases =
        [(r#"{"tag": "1.10"}"#, r#"{"tag": 1.10}"#, true), ("[false]", r#"["false"]"#, true), ("[1.0]", "[1]", false)];
    for (written, other, differs) in cases {
        let created = plan(&THING, &thing(written), &Value::Null, &Origins::default());
        let updated = plan(&THING, &thing(other), &created.state, &created.origins);
        assert_eq!(updated.state != created.state, differs, "a plan from {written} to {other}");

        // Even if the server made the one of the other in our own write.
        let live = members(&json!({ "values": other.parse::<Json>().unwrap() }));
        let answer = flatten(THING.block, &live);
        let (state, origins, _) =
            state_after_apply(THING.block, &created.state, &created.origins, &created.state, &answer);
        let (refreshed, _) = refresh(&THING, &Observation::unowned(&live), &state, &origins);
        assert_eq!(refreshed != state, differs, "drift from {written} to {other}");
    }
}
