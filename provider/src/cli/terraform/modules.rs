//! The providers that a configuration and its modules need, and the versions that they allow.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use keelson_package::{Address, Tool};

use super::outline::{Outline, Unreadable};
use super::version::Constraint;

const BUNDLE_TYPE: &str = "kubernetes_bundle";

/// A constraint, and the file that has it.
pub struct Pin {
    pub constraint: Constraint,
    pub file: PathBuf,
}

#[derive(Default)]
pub struct Requirements {
    pub providers: BTreeMap<Address, Vec<Pin>>,
    /// Why there may be more, each as a sentence.
    pub blind_spots: Vec<String>,
    pub bundles: Vec<Bundle>,
}

/// The source of a `kubernetes_bundle`, as far as it can be told without evaluating the configuration.
pub struct Bundle {
    pub has_chart: bool,
    pub paths: Vec<String>,
}

/// What one module says of its providers, by their local names.
#[derive(Default)]
struct Module {
    declared: BTreeMap<String, (Address, Option<Pin>)>,
    used: Vec<(String, Option<Pin>)>,
    /// Each module that it calls, with its source if that is plain text.
    calls: BTreeMap<String, Option<String>>,
    bundles: Vec<Bundle>,
}

impl Requirements {
    /// Reads the current folder's requirements. `data` is its `.terraform`.
    pub fn read(data: &Path, tool: Tool) -> Requirements {
        let manifest = Outline::read(&data.join("modules/modules.json")).unwrap_or(Outline::Other);
        let downloaded = |key: &str| {
            let entry = manifest.all("Modules").find(|entry| entry.texts("Key").any(|own| own == key))?;
            entry.texts("Dir").next().map(PathBuf::from)
        };
        let mut all = Requirements::default();
        let mut seen = BTreeSet::new();
        let mut waiting = vec![(String::new(), PathBuf::from("."))];
        while let Some((key, directory)) = waiting.pop() {
            if !seen.insert(fs::canonicalize(&directory).unwrap_or_else(|_| directory.clone())) {
                continue;
            }

            let mut module = Module::default();
            for file in files(&directory, tool) {
                if let Err(error) = Outline::read(&file).and_then(|outline| module.add(&file, &outline, tool)) {
                    all.blind_spots.push(format!("Keelson {error}."));
                }
            }

            for (name, source) in std::mem::take(&mut module.calls) {
                let key = if key.is_empty() { name } else { format!("{key}.{name}") };
                let is_local =
                    |source: &String| ["./", "../", ".\\", "..\\"].iter().any(|start| source.starts_with(start));
                let local = source.filter(is_local).map(|source| directory.join(source));
                // `init` has noted where an interpolated source leads, even a local one.
                let found = local.or_else(|| downloaded(&key));
                match found.filter(|found| found.is_dir()) {
                    Some(found) => waiting.push((key, found.components().collect())),
                    None => {
                        all.blind_spots.push(format!("The module {key} is not here. Run `{} get`.", tool.command()))
                    }
                }
            }
            all.add(module, tool);
        }
        all
    }

    fn add(&mut self, Module { declared, used, bundles, .. }: Module, tool: Tool) {
        self.bundles.extend(bundles);
        let address = |name: &str| match declared.get(name) {
            Some((address, _)) => address.clone(),
            None => Address::new(tool.registry(), "hashicorp", name),
        };
        // `terraform_data` and `terraform_remote_state` are built in.
        let used = used.into_iter().filter(|(name, _)| name != "terraform");
        let used: Vec<_> = used.map(|(name, pin)| (address(&name), pin)).collect();
        for (address, pin) in declared.into_values().chain(used) {
            self.providers.entry(address).or_default().extend(pin);
        }
    }
}

impl Module {
    fn add(&mut self, file: &Path, outline: &Outline, tool: Tool) -> Result<(), Unreadable> {
        let wrong = |cause| Unreadable::new(file, cause);
        let pin = |text: Option<&str>| {
            let parsed = text.filter(|text| !text.trim().is_empty()).map(str::parse).transpose().map_err(wrong)?;
            Ok(parsed.map(|constraint| Pin { constraint, file: file.to_owned() }))
        };

        let required = outline.all("terraform").flat_map(|block| block.all("required_providers"));
        for (name, entry) in required.flat_map(Outline::entries) {
            let address = Address::parse(entry.texts("source").next().unwrap_or(name), tool).map_err(wrong)?;
            self.declared.insert(name.to_owned(), (address, pin(entry.as_text().or(entry.texts("version").next()))?));
        }
        for (name, block) in outline.all("provider").flat_map(Outline::entries) {
            self.used.push((name.to_owned(), pin(block.texts("version").next())?));
        }

        let typed = ["resource", "data", "ephemeral"].into_iter().flat_map(|kind| outline.all(kind));
        for (type_name, named) in typed.flat_map(Outline::entries) {
            for (_, body) in named.entries() {
                if type_name == BUNDLE_TYPE {
                    self.bundles.push(Bundle::of(body, file));
                }
                let chosen = body.texts("provider").next().and_then(|reference| reference.split('.').next());
                if let Some(name) = chosen.or(type_name.split('_').next()) {
                    self.used.push((name.to_owned(), None));
                }
            }
        }
        for (name, block) in outline.all("module").flat_map(Outline::entries) {
            if let Some(source) = block.all("source").next() {
                let plain = source.as_text().filter(|text| !text.contains("${"));
                self.calls.insert(name.to_owned(), plain.map(str::to_owned));
            }
        }
        Ok(())
    }
}

impl Bundle {
    fn of(body: &Outline, file: &Path) -> Bundle {
        let module = Path::new(".").join(file).with_file_name("");
        let resolved = |path: &str| {
            let path = path.replace("${path.module}", &module.to_string_lossy());
            path.replace("${path.root}", ".").replace("${path.cwd}", ".")
        };
        let written = body.all("paths").filter(|path| matches!(path, Outline::Text(_)));
        let mut blocks = body.entries().into_iter().chain(body.all("dynamic").flat_map(Outline::entries));
        Bundle {
            has_chart: blocks.any(|(name, _)| name == "chart"),
            paths: written.filter_map(Outline::as_text).map(resolved).collect(),
        }
    }
}

/// Lists a module's files, with the override files last.
pub fn files(directory: &Path, tool: Tool) -> Vec<PathBuf> {
    let mut found = BTreeMap::new();
    // OpenTofu takes `x.tofu` in the place of `x.tf`.
    let own: &[&str] = if tool == Tool::OpenTofu { &[".tofu", ".tofu.json"] } else { &[] };
    let names = fs::read_dir(directory).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let names: Vec<_> =
        names.filter_map(|name| name.into_string().ok()).filter(|name| !name.starts_with('.')).collect();
    for end in [".tf", ".tf.json"].iter().chain(own) {
        for stem in names.iter().filter_map(|name| name.strip_suffix(end)) {
            let is_override = stem == "override" || stem.ends_with("_override");
            found.insert((is_override, stem, end.ends_with(".json")), directory.join(format!("{stem}{end}")));
        }
    }
    found.into_values().map(|file| file.strip_prefix(".").map_or(file.clone(), Path::to_owned)).collect()
}
