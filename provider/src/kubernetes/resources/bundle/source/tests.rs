use std::fs;

use keelson_schema::{Json, Value};
use tempfile::TempDir;

use super::{SourceError, read};

fn map(name: &str) -> String {
    format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n")
}

/// Makes a folder whose name has a glob's characters, as a module's folder may.
fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let root = tempfile::Builder::new().prefix("module[0]").tempdir().unwrap();
    for (name, bytes) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    root
}

async fn bodies(root: &TempDir, paths: &[&str]) -> Result<Vec<Json>, SourceError> {
    let paths = paths.iter().map(|path| root.path().join(path).to_str().unwrap().into()).collect();
    Ok(read(&Value::object([("paths", Value::List(paths))]))
        .await?
        .documents
        .into_iter()
        .map(|each| each.body)
        .collect())
}

async fn names(root: &TempDir, paths: &[&str]) -> String {
    let all = bodies(root, paths).await.unwrap();
    all.iter().map(|body| body["metadata"]["name"].as_str().unwrap()).collect()
}

async fn refusal(bytes: &[u8]) -> String {
    let errors = bodies(&folder(&[("a.yaml", bytes)]), &["a.yaml"]).await.unwrap_err().into_errors();
    errors.iter().map(|error| format!("{} {}", error.summary, error.detail)).collect()
}

#[tokio::test]
async fn folders_and_globs_give_each_manifest_once() {
    let root = folder(&[
        ("app/a.yaml", map("a").as_bytes()),
        ("app/more/b.YML", map("b").as_bytes()),
        ("app/README.md", b"Not a manifest"),
        ("app/.git/config.json", b"{\"a\": 1}"),
        ("app/._a.yaml", b"\0"),
        ("c.txt", map("c").as_bytes()),
    ]);
    assert_eq!(names(&root, &["app"]).await, "ab");
    assert_eq!(names(&root, &["app/*"]).await, "ab");
    assert_eq!(names(&root, &["**/*.yaml", "c.txt", "app/more/../a.yaml"]).await, "ac");
    for path in ["absent", "app/*.json"] {
        assert!(matches!(bodies(&root, &["app", path]).await, Err(SourceError::Missing(_))), "{path}");
    }
}

#[tokio::test]
async fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = map("a") + "data:\n  text: |\n    é\n    two\n";
    let saved = format!("\u{feff}# top\n---\n---\n{clean}--- # none\n").replace('\n', "\r\n");
    let wide: Vec<_> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let exported =
        clean.replace("  name: a\n", "  name: a\n  uid: u\n  creationTimestamp: null\n  labels:\n") + "status: {}\n";
    let root = folder(&[("1", clean.as_bytes()), ("2", saved.as_bytes()), ("3", &wide), ("4", exported.as_bytes())]);
    let all = bodies(&root, &["1", "2", "3", "4"]).await.unwrap();
    assert_eq!(all[0]["data"]["text"], "é\ntwo\n");
    assert_eq!(all, vec![all[0].clone(); 4]);
}

#[tokio::test]
async fn a_bad_document_is_named_by_its_line_and_not_quoted() {
    let list = "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Pod, metadata: {name: a}}\n- {canary: 1}";
    let cases = [
        ("a: 'canary".to_owned(), "line 7", "quoted scalar"),
        ("a: *canary".to_owned(), "line 6", "an alias follows"),
        ("canary".to_owned(), "line 6", "not an object"),
        (list.to_owned(), "line 10", "no apiVersion"),
        (map("b").replace("name", "generateName"), "line 6", "generateName"),
        (map("b") + "data: {version: 1.10}", "line 6", "data.version has to be text"),
        (map("b").replace("ConfigMap", "Secret") + "stringData: {pin: 0123}", "line 6", "stringData.pin"),
        (map("b").replace("ConfigMap", "Secret") + "stringData: {pin: {canary}}", "line 6", "stringData.pin"),
        (map("../b"), "line 6", "cannot be a name"),
    ];
    for (text, line, words) in cases {
        let said = refusal(format!("{}---\n{text}", map("a")).as_bytes()).await;
        assert!(
            said.contains(&format!("a.yaml, {line}")) && said.contains(words) && !said.contains("canary"),
            "{said}"
        );
    }
    assert!(refusal(b"a: b\nc: caf\xe9").await.contains("Line 2 is not UTF-8"));
    assert!(refusal(b"# nothing\n---\n").await.contains("has no objects"));
    assert!(refusal(format!("{}---\n", map("a")).repeat(10_001).as_bytes()).await.contains("too many objects"));
}

/// The hooks are those of Helm's page on chart hooks.
#[tokio::test]
async fn hooks_for_tests_and_uninstalls_are_left_out() {
    let hooks = [("a", "pre-install, pre-delete"), ("b", "test"), ("c", "pre-delete"), ("d", "post-upgrade")];
    let text =
        hooks.map(|(name, hook)| format!("{}  annotations:\n    helm.sh/hook: {hook}\n", map(name))).join("---\n");
    assert_eq!(names(&folder(&[("a.yaml", text.as_bytes())]), &["a.yaml"]).await, "ad");
}
