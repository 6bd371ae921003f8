use std::fs;
use std::path::PathBuf;

use keelson_schema::{Json, Value};
use tempfile::TempDir;

use super::{Source, SourceError, read};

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

async fn source(root: &TempDir, paths: &[&str]) -> Result<Source, SourceError> {
    let paths = paths.iter().map(|path| root.path().join(path).to_str().unwrap().into()).collect();
    read(&Value::object([("paths", Value::List(paths))])).await
}

async fn bodies(root: &TempDir, paths: &[&str]) -> Result<Vec<Json>, SourceError> {
    Ok(source(root, paths).await?.documents.into_iter().map(|each| each.body).collect())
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
    assert_eq!(names(&root, &["app/**"]).await, "ab");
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
}

/// The hooks are those of Helm's page on chart hooks.
#[tokio::test]
async fn hooks_for_tests_are_left_out() {
    let hooks = [("a", "pre-install, pre-delete"), ("b", "test"), ("c", "pre-delete"), ("d", "post-upgrade")];
    let text =
        hooks.map(|(name, hook)| format!("{}  annotations:\n    helm.sh/hook: {hook}\n", map(name))).join("---\n");
    assert_eq!(names(&folder(&[("a.yaml", text.as_bytes())]), &["a.yaml"]).await, "acd");
}

#[tokio::test]
async fn an_entry_without_a_document_is_missing() {
    let root = folder(&[
        ("a.yaml", map("a").as_bytes()),
        ("submodule/.git", b"gitdir: elsewhere"),
        ("docs/README.md", b"Not a manifest"),
        ("blank/empty.yaml", b""),
        ("blank/comments.yaml", b"# nothing\n---\n\n---\n"),
    ]);
    let cases = [
        ("submodule", "no .yaml, .yml or .json file"),
        ("docs", "no .yaml, .yml or .json file"),
        ("sub*", "no .yaml, .yml or .json file"),
        ("blank/empty.yaml", "empty.yaml is empty"),
        ("blank/comments.yaml", "has only comments"),
        ("blank", "All that it leads to is empty"),
        ("blank/*.yaml", "All that it leads to is empty"),
    ];
    for (path, cause) in cases {
        let Err(SourceError::Missing(error)) = source(&root, &["a.yaml", path]).await else { panic!("{path}") };
        assert!(error.summary.contains(path) && error.detail.contains(cause), "{error:?}");
    }
}

#[tokio::test]
async fn an_entry_that_is_repeated_or_left_out_is_not_missing() {
    let marked = |annotation| format!("{}  annotations: {{{annotation}}}\n", map("b"));
    let root = folder(&[
        ("app/a.yaml", map("a").as_bytes()),
        ("test.yaml", marked("helm.sh/hook: test").as_bytes()),
        ("local.yaml", marked("config.kubernetes.io/local-config: 'true'").as_bytes()),
    ]);
    assert_eq!(names(&root, &["app", "app/a.yaml", "app/*", "test.yaml", "local.yaml", "test.yaml"]).await, "a");
}

#[tokio::test]
async fn empty_files_and_folders_beside_objects_are_noted() {
    let root = folder(&[
        ("app/own/a.yaml", map("a").as_bytes()),
        ("app/own/empty.yaml", b""),
        ("app/own/comments.yaml", b"# nothing"),
        ("app/own/empty.txt", b""),
        ("app/docs/README.md", b"Not a manifest"),
        ("app/vendor/.git", b"gitdir: elsewhere"),
        ("hidden/one/.deploy/a.yaml", map("a").as_bytes()),
    ]);
    let both = &["app/own/empty.yaml", "app/vendor"][..];
    let cases = [
        ("app", both),
        ("app/*", both),
        ("app/*/*.yaml", both),
        ("app/**/*.yaml", both),
        ("app/*/a.yaml", &["app/vendor"]),
        ("app/own/a*.yaml", &[]),
        ("hidden/*/.deploy/*.yaml", &[]),
    ];
    for (path, empty) in cases {
        let noted: Vec<_> = source(&root, &[path, path]).await.unwrap().empty_paths.iter().map(PathBuf::from).collect();
        assert_eq!(noted, Vec::from_iter(empty.iter().map(|name| root.path().join(name))), "{path}");
    }
}

#[cfg(unix)]
mod links {
    use std::collections::BTreeSet;
    use std::os::unix::fs::symlink;
    use std::path::Path;

    use super::super::files::{InputKind, find};
    use super::super::globs::Glob;
    use super::*;

    fn link(root: &TempDir, name: &str, target: &str) {
        symlink(target, root.path().join(name)).unwrap();
    }

    #[tokio::test]
    async fn links_to_a_parent_and_between_siblings_give_each_file_once() {
        // More than the 40 links that Linux follows in one path.
        let parts: Vec<_> = (10..60).map(|number| number.to_string()).collect();
        let root = folder(&[]);
        for part in &parts {
            fs::create_dir_all(root.path().join("app").join(part)).unwrap();
            fs::write(root.path().join(format!("app/{part}/map.yaml")), map(&format!("m{part}"))).unwrap();
            link(&root, &format!("app/{part}/top"), "..");
            for other in &parts {
                link(&root, &format!("app/{part}/to-{other}"), &format!("../{other}"));
            }
        }

        let all: String = parts.iter().map(|part| format!("m{part}")).collect();
        for path in ["app", "app/**/*.yaml", "app/**", "app/**/*", "app/**/top/**/*.yaml"] {
            assert_eq!(names(&root, &[path]).await, all, "{path}");
        }
        assert_eq!(bodies(&root, &["app/*/*/*/*/*/*/*.yaml"]).await.unwrap().len(), parts.len());
    }

    #[tokio::test]
    async fn what_matches_only_through_a_link_is_found() {
        let root = folder(&[("app/a-stage/a.yaml", map("a").as_bytes()), ("app/env/b.yaml", map("b").as_bytes())]);
        link(&root, "app/env/prod", "../a-stage");
        assert_eq!(names(&root, &["app/**/prod/*.yaml"]).await, "a");
    }

    #[test]
    fn a_link_from_a_kustomization_does_not_hide_a_folder_beside_it() {
        let root = folder(&[("app/built/kustomization.yaml", b"{}"), ("app/deep/er/shared/a.yaml", b"{}")]);
        link(&root, "app/built/shared", "../deep/er/shared");
        let inputs = find(root.path().join("app/**/*.yaml").to_str().unwrap()).unwrap().inputs;
        let kinds: Vec<_> = inputs.iter().map(|input| input.kind).collect();
        assert_eq!(kinds, [InputKind::Kustomization, InputKind::File]);
    }

    #[tokio::test]
    async fn a_link_to_nothing_in_a_folder_is_an_error_unless_it_is_hidden() {
        let root = folder(&[("app/a.yaml", map("a").as_bytes())]);
        link(&root, "app/.#a.yaml", "editor");
        assert_eq!(names(&root, &["app"]).await, "a");
        link(&root, "app/vendor", "../absent");
        assert!(matches!(bodies(&root, &["app"]).await, Err(SourceError::Invalid(_))));
    }

    /// The tree has no loop, so the glob crate's own expansion ends.
    #[test]
    fn a_glob_matches_what_the_glob_crate_finds() {
        let files = ["a.yaml", "a/a.yaml", "a/b/a.yaml", "a/b/a/b.json", "a/.h/a.yaml", ".h/a.yaml", "b/.a.yaml"];
        let root = folder(&files.map(|name| (name, &b""[..])));
        link(&root, "b/a", "../a/b");
        link(&root, "c", "a");
        let real = |paths: Vec<PathBuf>| paths.iter().map(|path| path.canonicalize().unwrap()).collect::<BTreeSet<_>>();
        let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
        let escaped = glob::Pattern::escape(root.path().to_str().unwrap());

        let parts = ["**", "*", "a", "[bc]", ".h", "*.yaml", "?.*"];
        let mut patterns = Vec::from(["a/.*", "**/.*", "*/../a.yaml", "**/../a.yaml"].map(String::from));
        for first in parts {
            patterns.push(first.to_owned());
            for second in parts {
                patterns.push(format!("{first}/{second}"));
                patterns.extend(parts.map(|third| format!("{first}/{second}/{third}")));
            }
        }
        // For the crate, a last `**` leaves out the folder that it starts from. A shell has that.
        patterns.retain(|pattern| !pattern.ends_with("**"));
        for pattern in patterns {
            let theirs = glob::glob_with(Path::new(&escaped).join(&pattern).to_str().unwrap(), options).unwrap();
            let ours = Glob::new(&root.path().join(&pattern)).unwrap().expand().unwrap().matches;
            assert_eq!(real(ours), real(theirs.map(Result::unwrap).collect()), "{pattern}");
        }
    }
}
