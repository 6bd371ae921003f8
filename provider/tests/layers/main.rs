//! The shape of the provider's code: imports point down the layers and never in a circle, no resource imports another,
//! and only `kinds` names a kind.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use generated::kubernetes::{TRAITS, Traits};
use syn::{Item, UseTree};

use self::source::{Module, Word, files, module, words};

/// For each module, the modules beside it that it, or anything in it, imports from.
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The modules of a folder, each of which may import only from those after it.
const LAYERS: [(&str, &str); 3] = [
    (
        "kubernetes",
        "actions crds data_sources functions resources listing safeguards engine session kinds object client config vocabulary",
    ),
    ("kubernetes/engine", "change patch write delete ready compare findings guarded parallel"),
    ("google", "data_sources resources lifecycle mapping client config"),
];

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for source in ["src", "schema/src", "plugin/src"] {
        assert_eq!(in_circles(imports(source)), Vec::<String>::new(), "in {source}");
    }
}

#[test]
fn imports_point_down_the_layers() {
    let imports = imports("src");
    for (folder, layers) in LAYERS {
        let layers: Vec<Module> = layers.split(' ').map(|layer| module(&format!("{folder}/{layer}"))).collect();
        for (position, layer) in layers.iter().enumerate() {
            let upward: Vec<_> = layers[..position].iter().filter(|above| imports[layer].contains(*above)).collect();
            assert!(upward.is_empty(), "{layer:?} imports from {upward:?}");
        }
    }
    assert!(imports[&module("common")].is_empty());
}

#[test]
fn no_adapter_imports_another() {
    let imports = imports("src");
    let resources = module("kubernetes/resources");
    let lifecycles: Vec<_> =
        imports.iter().filter(|(name, _)| name.len() == 3 && name.starts_with(&resources)).collect();
    assert!(lifecycles.iter().any(|(name, _)| name[2] == "bundle"));
    for (lifecycle, siblings) in lifecycles {
        assert!(siblings.is_empty(), "{lifecycle:?} imports from {siblings:?}");
    }
    for adapter in ["kubernetes/actions", "kubernetes/data_sources", "kubernetes/functions"] {
        assert!(!imports[&module(adapter)].contains(&resources), "{adapter} imports a resource");
    }
}

/// What is true of a kind belongs in its override or, where it takes code, in `kinds`.
#[test]
fn only_kinds_names_a_kind() {
    let mut found = Vec::new();
    for (module, file) in files("src") {
        if !["common", "kubernetes"].contains(&module.first().map_or("", String::as_str))
            || is_test_or_in(&module, "kinds")
        {
            continue;
        }
        for word in words(&file) {
            // The client knows the URLs of discovery itself, such as those of CRDs. Namespaces are a part of every URL.
            let may_name_plural = is_test_or_in(&module, "client") || word.names("namespaces");
            let is_named = |kind: &Traits| word.names(kind.kind) || (word.names(kind.plural) && !may_name_plural);
            if TRAITS.iter().any(is_named) || word.is_generated_kind() {
                found.push(format!("{}: {word:?}", module.join("::")));
            }
        }
    }
    assert_eq!(found, Vec::<String>::new());
}

/// A message may quote a secret, so it is read in one place, as text that is redacted when it is printed.
#[test]
fn only_conditions_reads_a_message() {
    let reads = |file: &syn::File| words(file).contains(&Word::Text("message".to_owned()));
    let readers: Vec<_> =
        files("src/kubernetes").into_iter().filter(|(_, file)| reads(file)).map(|(name, _)| name).collect();
    // A Job's last event is copied into a condition, and printed from there.
    assert_eq!(readers, [module("kinds/job"), module("object/conditions")]);
}

#[test]
fn a_kind_is_found_in_a_macro_and_not_in_a_comment_or_a_test() {
    let code = r#"
        /// Pod
        fn key() { format!("Namespace//{name}"); secret_v1::KIND; }
        #[test]
        fn test() { "Pod"; }
    "#;
    let words = words(&syn::parse_file(code).unwrap());
    assert!(words.iter().any(|word| word.names("Namespace")));
    assert!(words.iter().any(Word::is_generated_kind));
    assert!(!words.iter().any(|word| word.names("Pod")));
}

#[test]
fn a_circle_is_found() {
    let edges = [("a", "b"), ("b", "a"), ("c", "d")].map(|(from, to)| (module(from), BTreeSet::from([module(to)])));
    assert_eq!(in_circles(edges.into()), ["a", "b"]);
}

/// What is left once every module that imports nothing has been taken away, again and again.
fn in_circles(mut imports: Imports) -> Vec<String> {
    while let Some(leaf) = imports.iter().find(|(_, others)| others.iter().all(|other| !imports.contains_key(other))) {
        imports.remove(&leaf.0.clone());
    }
    imports.keys().map(|module| module.join("::")).collect()
}

fn imports(source: &str) -> Imports {
    let mut all = BTreeMap::new();
    for (module, file) in files(source) {
        let mut used = Vec::new();
        for item in file.items {
            if let Item::Use(import) = item {
                resolve(&import.tree, module.clone(), &mut used);
            }
        }
        all.insert(module, used);
    }
    let mut imports: Imports = all.keys().map(|module| (module.clone(), BTreeSet::new())).collect();
    for (module, path) in all.iter().flat_map(|(module, used)| used.iter().map(move |path| (module, path))) {
        let fork = module.iter().zip(path).position(|(own, other)| own != other);
        if let Some(fork) = fork.filter(|fork| all.contains_key(&path[..=*fork])) {
            imports.entry(module[..=fork].to_vec()).or_default().insert(path[..=fork].to_vec());
        }
    }
    imports
}

/// Adds the full path of each name that `tree` imports. That of another crate comes out below the importer itself.
fn resolve(tree: &UseTree, mut at: Module, found: &mut Vec<Module>) {
    match tree {
        UseTree::Path(step) => {
            match step.ident.to_string().as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                name => at.push(name.to_owned()),
            }
            resolve(&step.tree, at, found);
        }
        UseTree::Group(group) => {
            for item in &group.items {
                resolve(item, at.clone(), found);
            }
        }
        UseTree::Name(name) => found.push([at, vec![name.ident.to_string()]].concat()),
        UseTree::Rename(_) | UseTree::Glob(_) => found.push(at),
    }
}

fn is_test_or_in(module: &Module, layer: &str) -> bool {
    module.last().is_some_and(|name| name == "tests") || module.get(1).is_some_and(|name| name == layer)
}
