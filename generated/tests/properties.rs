//! Seeded properties of the generated resources, as one test for each resource type.

use std::process::ExitCode;

use generated::kubernetes::{Kind, RESOURCES};
use keelson_plugin::msgpack;
use keelson_schema::{
    Block, Field, JsonMap, Nesting, Origins, Plan, Resource, Scalar, Shape, Typing, Usage, Value, Wire, expand, merge,
    normalize, plan, refresh_unowned, refresh_unowned_after_write,
};
use libtest_mimic::{Arguments, Trial};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRng, TestRunner};

fn main() -> ExitCode {
    let kubernetes = RESOURCES.iter().filter_map(|each| each.kind()).map(|kind| {
        trial(kind.names[0], kind.schema.block, 12, |first, second| {
            flatten_after_expand_is_the_identity(kind, first);
            planning_twice_agrees(kind, first, second);
            values_survive_message_pack(kind, first);
        })
    });
    let gke = generated::google_beta::TABLES.resources.iter().map(|resource| {
        trial(resource.names[0], resource.schema.block, 60, |first, second| {
            a_gke_plan_after_an_apply_is_empty(&resource.schema, first, second);
            importing_what_a_gke_configuration_made_replaces_nothing(&resource.schema, first);
            a_record_replaces_no_more_than_a_takeover(&resource.schema, first, second);
        })
    });
    libtest_mimic::run(&Arguments::from_args(), gke.chain(kubernetes).collect()).exit_code()
}

/// A test that runs `properties` on `cases` pairs of random configurations.
fn trial(name: &str, block: &'static Block, cases: u32, properties: impl Fn(&Value, &Value) + Send + 'static) -> Trial {
    Trial::test(name, move || {
        let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        let pairs = Just(()).prop_perturb(move |(), mut random| [(); 2].map(|()| object(block, &mut random)));
        let outcome = TestRunner::new(config).run(&pairs, |[first, second]| {
            properties(&first, &second);
            Ok(())
        });
        // The panic has been printed, and the configurations fill many screens.
        outcome.map_err(|_| "a property does not hold".into())
    })
}

fn object(block: &Block, random: &mut TestRng) -> Value {
    let mut object = Value::object(block.fields.iter().map(|field| (field.name, value(field, random))));
    normalize(block, &mut object);
    object
}

fn value(field: &Field, random: &mut TestRng) -> Value {
    let is_free = field.usage != Usage::Output && field.wire != Wire::Local && field.only_when.is_none();
    if !is_free || (field.usage != Usage::Required && field.name != "name" && random.next_u32().is_multiple_of(2)) {
        return field.absent();
    }
    match field.shape {
        Shape::Scalar(kind) => scalar(kind, random),
        Shape::List(kind) | Shape::Set(kind) => Value::List(vec![scalar(kind, random)]),
        Shape::Map(kind) => Value::object(["a", "b/c"].map(|key| (key, scalar(kind, random)))),
        Shape::Nested(nested) => {
            // The API has keys only once, and cannot show an empty list or an empty inline block.
            let is_plain_list =
                nested.nesting.is_repeated() && matches!(field.wire, Wire::Key(_)) && field.name != "node_pool";
            let count = if is_plain_list { 1 + random.next_u32() % 2 } else { 1 };
            let items: Vec<_> = (0..count).map(|_| object(nested.block, random)).collect();
            let is_empty = |item| nested.block.fields.iter().all(|each| *Value::get(item, each.name) == each.absent());
            if field.wire == Wire::Inline && items.iter().all(is_empty) { field.absent() } else { nested.wrap(items) }
        }
    }
}

fn scalar(kind: Scalar, random: &mut TestRng) -> Value {
    let number = random.next_u32() % 4;
    Value::String(match kind {
        Scalar::Bool => return Value::Bool(number < 2),
        Scalar::Integer | Scalar::Number => return Value::Int(number.into()),
        Scalar::String => format!("é \"{number}\"\n"),
        // Without the start of a PEM block, a CA bundle is a placeholder and is not sent.
        Scalar::Base64Text => format!("-----BEGIN é \"{number}\"\n"),
        Scalar::Quantity | Scalar::Amount => format!("{number}Gi"),
        Scalar::IntOrString if number < 2 => format!("{number}%"),
        Scalar::IntOrString | Scalar::IntegerString => number.to_string(),
        Scalar::Octal => format!("064{number}"),
        Scalar::Base64 => format!("LS0tLS1CRUdJTiAAAAA{number}"),
        Scalar::Json | Scalar::Dynamic => format!("{{\"a\":[{number}]}}"),
        Scalar::Duration => format!("{number}s"),
        Scalar::Int64 => return Value::Int(number.into()),
        Scalar::Flag => if number < 2 { "TRUE" } else { "FALSE" }.to_owned(),
        Scalar::Spelt(_) => format!("https://example.com/{number}"),
        Scalar::Cidr | Scalar::Range => format!("10.{number}.0.0/16"),
        Scalar::TimeOfDay => format!("0{number}:00"),
        Scalar::Timestamp => format!("203{number}-01-01T00:00:00Z"),
        Scalar::Caseless | Scalar::Words | Scalar::Member => format!("v{number}"),
    })
}

fn create(kind: &Kind, config: &Value) -> Plan {
    plan(&kind.schema, config, &Value::Null, &Origins::default())
}

/// A plan once it is applied, with nothing filled in by the server.
fn applied(block: &Block, planned: &Value) -> Value {
    Value::object(block.fields.iter().map(|field| {
        let value = match (field.shape, planned.get(field.name)) {
            (_, Value::Unknown) => field.absent(),
            (Shape::Nested(nested), value) => {
                nested.wrap(nested.items(value).iter().map(|item| applied(nested.block, item)).collect())
            }
            (_, value) => value.clone(),
        };
        (field.name, value)
    }))
}

/// Whether `planned` has each value of `config`.
fn holds(block: &Block, config: &Value, planned: &Value) -> bool {
    block.fields.iter().all(|field| match (field.shape, config.get(field.name), planned.get(field.name)) {
        (Shape::Nested(nested), wanted, found) => nested
            .items(wanted)
            .iter()
            .all(|wanted| nested.items(found).iter().any(|found| holds(nested.block, wanted, found))),
        (_, wanted, found) => {
            wanted.is_null() || wanted == found || (wanted.is_zero() && field.zero != keelson_schema::Zero::Kept)
        }
    })
}

/// With every third scalar unknown. `count` is how many have been met.
fn with_unknowns(block: &Block, config: &Value, count: &mut usize) -> Value {
    let mut vague = Value::object(block.fields.iter().map(|field| {
        let value = match (field.shape, config.get(field.name)) {
            (_, Value::Null) => Value::Null,
            (Shape::Nested(nested), value) => {
                nested.wrap(nested.items(value).iter().map(|item| with_unknowns(nested.block, item, count)).collect())
            }
            (_, value) => {
                *count += 1;
                if count.is_multiple_of(3) { Value::Unknown } else { value.clone() }
            }
        };
        (field.name, value)
    }));
    normalize(block, &mut vague);
    vague
}

/// The path to a value that `first` knows and `second` has otherwise. The members of a set have no positions to go by.
fn contradiction(block: &Block, first: &Value, second: &Value) -> Option<String> {
    block.fields.iter().find_map(|field| match (field.shape, first.get(field.name), second.get(field.name)) {
        (_, Value::Unknown, _) => None,
        (Shape::Nested(nested), first, _) if nested.nesting == Nesting::Set && first.has_unknown() => None,
        (Shape::Nested(nested), first, second) if nested.items(first).len() == nested.items(second).len() => {
            let mut pairs = nested.items(first).iter().zip(nested.items(second));
            let inner = pairs.find_map(|(first, second)| contradiction(nested.block, first, second))?;
            Some(format!("{}.{inner}", field.name))
        }
        (_, first, second) => (first != second).then(|| format!("{}: {first:?}, then {second:?}", field.name)),
    })
}

fn flatten_after_expand_is_the_identity(kind: &Kind, config: &Value) {
    // A strict plan marks every zero as configured, so each is sent.
    let origins =
        plan(&Resource { typing: Typing::Strict, ..kind.schema }, config, &Value::Null, &Origins::default()).origins;
    assert_eq!((kind.flatten)(&(kind.expand)(config, &origins)), *config);
}

fn planning_twice_agrees(kind: &Kind, first: &Value, second: &Value) {
    let block = kind.schema.block;
    let created = create(kind, first);
    assert!(holds(block, first, &created.state));
    let state = applied(block, &created.state);
    assert_eq!(plan(&kind.schema, first, &state, &created.origins).state, state);

    let updated = plan(&kind.schema, second, &state, &created.origins);
    assert!(holds(block, second, &updated.state));
    // Terraform plans again during the apply, and refuses to change what the first plan knew.
    let vague = plan(&kind.schema, &with_unknowns(block, second, &mut 0), &state, &created.origins);
    assert_eq!(contradiction(block, &vague.state, &updated.state), None);
    let state = applied(block, &updated.state);
    assert_eq!(plan(&kind.schema, second, &state, &updated.origins).state, state);
}

fn values_survive_message_pack(kind: &Kind, config: &Value) {
    let planned = create(kind, config).state;
    let mut decoded = msgpack::decode(&msgpack::encode(&planned)).ok();
    decoded.iter_mut().for_each(|value| normalize(kind.schema.block, value));
    assert_eq!(decoded, Some(planned));
}

/// Plans, writes into `live` as a server that stores what it is sent, and gives the new state.
fn converge(
    schema: &Resource,
    config: &Value,
    (prior, origins): (&Value, &Origins),
    live: &mut JsonMap,
) -> (Value, Origins) {
    let planned = plan(schema, config, prior, origins);
    merge(schema.block, prior, &planned.state, &planned.origins, live);
    let (state, origins, shortfalls) =
        refresh_unowned_after_write(schema.block, live, &planned.state, prior, &planned.origins);
    assert_eq!(shortfalls, []);
    let (state, origins) = refresh_unowned(schema.block, live, &state, &origins);
    assert_eq!(contradiction(schema.block, &state, &plan(schema, config, &state, &origins).state), None);
    (state, origins)
}

fn a_gke_plan_after_an_apply_is_empty(schema: &Resource, first: &Value, second: &Value) {
    let mut live = JsonMap::new();
    let (state, origins) = converge(schema, first, (&Value::Null, &Origins::default()), &mut live);
    let (state, _) = converge(schema, second, (&state, &origins), &mut live);
    assert!(holds(schema.block, second, &state));
}

fn importing_what_a_gke_configuration_made_replaces_nothing(schema: &Resource, config: &Value) {
    let created = plan(schema, config, &Value::Null, &Origins::default());
    let live = expand(schema.block, &created.state, &created.origins);
    let (state, origins) = refresh_unowned(schema.block, &live, &Value::Null, &Origins::default());
    let planned = plan(schema, config, &state, &origins);
    let difference = contradiction(schema.block, &planned.state, &state);
    assert_eq!((planned.replace, planned.refusals, planned.disruptions), Default::default(), "{difference:?}");
}

/// With no record, only what hashicorp/google clears goes. A record may add to that, but never a replacement.
fn a_record_replaces_no_more_than_a_takeover(schema: &Resource, first: &Value, second: &Value) {
    let mut live = JsonMap::new();
    let (state, origins) = converge(schema, first, (&Value::Null, &Origins::default()), &mut live);
    let taken_over = plan(schema, second, &state, &Origins::default());
    let is_input = |path: &&keelson_schema::Path| {
        ["initial_node_count", "network_config", "node_pool"].iter().any(|name| path.to_string().starts_with(name))
    };
    let mut ours = plan(schema, second, &state, &origins).replace;
    // The lifecycle leaves accelerators in the record only for a configuration that asks for a count of 0.
    ours.retain(|path| !path.to_string().ends_with("guest_accelerator"));
    assert_eq!(ours.iter().find(|path| !is_input(path) && !taken_over.replace.contains(path)), None);
}
