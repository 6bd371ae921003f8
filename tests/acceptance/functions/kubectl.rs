//! Random YAML, read and written beside kubectl. `KEELSON_SEED` picks other texts.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use keelson_plugin::Provider;
use keelson_schema::{Json, Value};
use provider::kubernetes::Kubernetes;
use serde_json::json;
use tests::{Workspace, tools};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![yaml_is_read_as_kubectl_reads_it, kubectl_reads_back_what_is_written]
}

const HEAD: &str = "apiVersion: v1\nkind: A\nmetadata: {name: a}\n";
const DOCUMENTS: usize = 3000;

/// Scalars are made of these.
const PARTS: [&str; 30] = [
    "0",
    "0",
    "1",
    "7",
    "8",
    "10",
    "456",
    "9223372036854775807",
    "_",
    ".",
    ".",
    "e",
    "E",
    "e-",
    "+",
    "-",
    "0x",
    "0o",
    "0b",
    "F",
    "y",
    "No",
    "on",
    "oN",
    "Null",
    "true",
    ":30",
    "2001-01-02",
    "T03:04:05Z",
    "é",
];
const SYNTAX: [&str; 24] = [
    " ",
    " ",
    "\n",
    "\n",
    "\t",
    "\r",
    "#",
    ": ",
    "- ",
    "? ",
    "'",
    "\"",
    "\\",
    "[",
    "{",
    ",",
    "*",
    "&",
    "!",
    "|",
    "<<",
    "---",
    "\u{85}",
    "\u{1f600}",
];

/// Whole files, after [`HEAD`].
const QUIRKS: [&str; 10] = [
    "x: [\n\ta,\tb\n]",
    "x: {a: 1, <<: {a: 2, b: 2}, <<: [{b: 3, c: 3}, {c: 4, d: 4}], d: 5, '<<': 6}",
    "x: &a {b: &c d}\nz: {<<: *a, *c: *a}",
    "x: \"a\nb\"#c\nz: [-, 'a\u{85}b']",
    "x: |\n  no line break at the end",
    "x: [!!str 1, !!int '2', !!float 3, !!binary YQ==, !own 4, ! 5, !!null '']",
    "x: 1\nx: 2\n...\n",
    "x: >+\r\n  a\r\n  b\r\n\r\n---#c\r\n\u{feff}apiVersion: v1\r\nkind: B\r\nmetadata: {name: b}\r\n",
    "x: {1e6: a, 0.00001: b, 123456.0: c, .inf: d, 16777217.0: e}",
    "x: [18446744073709551615, 18446744073709551616, -9223372036854775809, .5_0, ._5, 0b-1, -0, 1e400]",
];

fn random() -> Rng {
    Rng::with_seed(std::env::var("KEELSON_SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or(1))
}

fn text(random: &mut Rng, parts: &[&str]) -> String {
    (0..random.usize(1..6)).filter_map(|_| random.choice(parts).copied()).collect()
}

fn call(name: &str, argument: &Value) -> Result<Value> {
    let provider = Kubernetes::default();
    let function = provider.functions().iter().find(|function| function.name == name).context("no such function")?;
    (function.call)(argument).map_err(anyhow::Error::msg)
}

/// Gives what both read. Terraform has one type of number.
fn read_by_both(workspace: &Workspace, text: &str) -> Result<Vec<Json>> {
    workspace.write_file("in.yaml", text)?;
    let arguments = ["patch", "--local", "--filename=in.yaml", "--type=json", "--patch=[]", "--output=json"];
    let printed = workspace.run(&tools::KUBECTL.program("kubectl")?, &arguments)?.succeeded()?.stdout;
    let theirs = serde_json::Deserializer::from_str(&printed).into_iter().collect::<Result<Vec<Json>, _>>()?;
    let ours: Vec<Json> = serde_json::from_value(call("manifest_decode_multi", &text.into())?.to_json())?;
    ensure!(ours.len() == theirs.len(), "{} manifests, not {}", ours.len(), theirs.len());
    for (ours, theirs) in ours.into_iter().zip(&theirs) {
        ensure!(ours == Value::dynamic(theirs).to_json(), "we read {ours}, and kubectl reads {theirs}");
    }
    Ok(theirs)
}

fn yaml_is_read_as_kubectl_reads_it(_: &Lab) -> Result<()> {
    let (workspace, mut random) = (Workspace::offline()?, random());
    for quirk in QUIRKS {
        read_by_both(&workspace, &format!("{HEAD}{quirk}")).context(quirk)?;
    }
    let json = "{\n\t\"apiVersion\": \"v1\", \"kind\": \"A\", \"metadata\": {\"name\": \"a\"}, \"x\": [\"\\ud83d\\ude00\\/\u{85}\", 1.0]}";
    read_by_both(&workspace, &json.repeat(2))?;
    let scalars = (0..DOCUMENTS).map(|_| text(&mut random, &PARTS));
    // These are syntax, or keys that kubectl refuses.
    let scalars = scalars.filter(|text| !["-", "Null"].contains(&text.as_str()) && !text.starts_with("---"));
    let document = |text: String| {
        let key = if text.len() < 16 { &text } else { "long" };
        format!("---\n{HEAD}text: '{text}'\nvalue: {text}\nkey:\n  {key}: a\n")
    };
    read_by_both(&workspace, &scalars.map(document).collect::<String>()).map(drop)
}

fn kubectl_reads_back_what_is_written(_: &Lab) -> Result<()> {
    let (workspace, mut random) = (Workspace::offline()?, random());
    let mixed = [&PARTS[..], &SYNTAX, &SYNTAX].concat();
    let manifest = |at: usize| {
        let text = text(&mut random, if at.is_multiple_of(2) { &PARTS } else { &mixed });
        let long = format!("{text} ").repeat(20) + &text;
        let all = json!({ &text: text, "list": [text, [text], { "long": long }] });
        json!({ "apiVersion": "v1", "kind": "A", "metadata": { "name": "a" }, "x": all })
    };
    let manifests: Vec<_> = (0..DOCUMENTS).map(manifest).collect();
    let written = call("manifest_encode", &Value::dynamic(&manifests.clone().into()))?;
    for (read, wanted) in read_by_both(&workspace, written.as_str().unwrap_or_default())?.iter().zip(&manifests) {
        ensure!(read == wanted, "{wanted} comes back as {read}");
    }
    Ok(())
}
