//! Imports point one way: down the layers, and never in a circle among the modules of one folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::{Item, UseTree};

/// A module's path from its crate's root.
type Module = Vec<String>;
/// For each module, the modules beside it that it, or anything in it, imports from.
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The modules of a folder, each of which may import only from those after it.
const LAYERS: [(&str, &str); 2] = [
    (
        "kubernetes",
        "crds data_sources functions resources listing safeguards server_side_apply write wait session object client config",
    ),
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
        let layers: Vec<Module> = layers.split(' ').map(|layer| vec![folder.to_owned(), layer.to_owned()]).collect();
        for (position, layer) in layers.iter().enumerate() {
            let upward: Vec<_> = layers[..position].iter().filter(|above| imports[layer].contains(*above)).collect();
            assert!(upward.is_empty(), "{layer:?} imports from {upward:?}");
        }
    }
    assert!(imports[&vec!["common".to_owned()]].is_empty());
}

#[test]
fn a_circle_is_found() {
    let module = |name: &str| vec![name.to_owned()];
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

#[expect(clippy::unwrap_used, reason = "a source that cannot be read fails the test")]
fn imports(source: &str) -> Imports {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let mut all = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()) {
        let relative = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_string_lossy().into_owned());
        let module: Module = parts.filter(|part| !["mod", "lib", "main"].contains(&part.as_str())).collect();
        let mut used = Vec::new();
        for item in syn::parse_file(&std::fs::read_to_string(entry.path()).unwrap()).unwrap().items {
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
        UseTree::Group(group) => group.items.iter().for_each(|item| resolve(item, at.clone(), found)),
        UseTree::Name(name) => found.push([at, vec![name.ident.to_string()]].concat()),
        UseTree::Rename(_) | UseTree::Glob(_) => found.push(at),
    }
}
