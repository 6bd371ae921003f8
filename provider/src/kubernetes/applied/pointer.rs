//! Paths as users write them, such as `metadata.labels["a.b"]`, and the JSON pointers that they stand for.

pub fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

pub fn parse(path: &str) -> Option<String> {
    let (mut pointer, dotted) = (String::new(), format!(".{}", path.trim()));
    let mut rest = dotted.as_str();
    while !rest.is_empty() {
        let (key, after) = if let Some(quoted) = rest.strip_prefix("[\"") {
            quoted.split_once("\"]")?
        } else if let Some(index) = rest.strip_prefix('[') {
            index.split_once(']').filter(|(index, _)| index.parse::<usize>().is_ok())?
        } else {
            let name = rest.strip_prefix('.')?;
            Some(name.split_at(name.find(['.', '[']).unwrap_or(name.len())))
                .filter(|(name, _)| !name.is_empty() && !name.contains([']', '"', '*', ' ']))?
        };
        (pointer, rest) = (child(&pointer, key), after);
    }
    Some(pointer)
}

pub fn display(pointer: &str) -> String {
    let step = |key: &str| match key.replace("~1", "/").replace("~0", "~") {
        index if index.parse::<usize>().is_ok() => format!("[{index}]"),
        name if name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) => format!(".{name}"),
        other => format!("[{other:?}]"),
    };
    pointer.split('/').skip(1).map(step).collect::<String>().trim_start_matches('.').to_owned()
}

#[test]
fn paths_survive_and_malformed_ones_are_refused() {
    let path = r#"spec.items[0].labels["a.b/c~"]"#;
    assert_eq!(parse(path).as_deref(), Some("/spec/items/0/labels/a.b~1c~0"));
    assert_eq!(display(&parse(path).unwrap()), path);
    assert_eq!(["", "a..b", "a[", "a[x]", "a[*]", "a[\"b", "a[0]b"].map(parse), [const { None }; 7]);
}
