//! What kubectl has no answer for. The acceptance tests hold the rest against kubectl itself.

use keelson_schema::Path;
use serde_json::json;

use super::JsonPath;

/// These are the paths of 0.1.0, which stood for a JSON pointer.
#[test]
fn a_plain_path_keeps_its_meaning() {
    let object = json!({ "a": [{ "b": 1 }], "m": { "x.y/z": 2, "0": 3, "$ref": 4, "me@host": 5, "p,q": 6, "it's": 7, "a b": 8 } });
    for text in
        ["a[0].b", "a.0.b", r#"m["x.y/z"]"#, "m[0]", "m.$ref", "m.me@host", "m.p,q", r#"m["it's"]"#, r#" m["a b"] "#]
    {
        let wanted = object.pointer(&Path::parse(text).unwrap().pointer()).unwrap();
        assert_eq!(text.parse::<JsonPath>().unwrap().select(&object), [wanted], "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused() {
    let malformed = [
        "",
        "{}",
        "{.a[",
        "{.a",
        "a.",
        "a[x]",
        "a[0]b",
        "a[::0]",
        "a...b",
        "{.a}{.b}",
        "{range .a[*]}",
        "a[?(@.b==True)]",
        "a[?(@.b='c')]",
        "a[?(@.b=='c' && @.d)]",
        "a[?(@.b[?(@.c)])]",
        "a['b]",
    ];
    for text in malformed {
        assert!(text.parse::<JsonPath>().is_err(), "{text}");
    }
}
