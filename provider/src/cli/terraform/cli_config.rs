//! Where `init` looks for providers, by the CLI configuration or by default.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use keelson_package::{Address, Tool};
use keelson_yaml::read_text;
use provider::machine::{home, path_variable, settings_path};

use super::cli_syntax;
use super::outline::{Outline, Unreadable};

#[derive(Default)]
pub struct CliConfig {
    /// The file that has a `provider_installation` block. With one, the default directories do not count.
    pub file: Option<PathBuf>,
    pub dev_overrides: BTreeMap<Address, PathBuf>,
    pub plugin_cache: Option<PathBuf>,
    methods: Vec<Method>,
}

struct Method {
    location: Location,
    include: Vec<Address>,
    exclude: Vec<Address>,
}

#[derive(Clone, PartialEq)]
pub enum Location {
    Directory(PathBuf),
    /// `direct` or a mirror on the network, by the name of its block.
    Remote(String),
}

/// Gives the directory where `install` writes by default, and Terraform and OpenTofu both look.
pub fn default_mirror(own_host: &str) -> Option<PathBuf> {
    let shared = shared_directories().into_iter().next();
    // An earlier install is replaced where it is, or Terraform would find both.
    if tofu_directory().is_some() || shared.as_ref().is_some_and(|it| it.join(own_host).exists()) {
        return shared;
    }
    Some(own_directory()?.join("plugins"))
}

fn own_directory() -> Option<PathBuf> {
    settings_path(".terraform.d", "terraform.d")
}

/// Gives the XDG folder in which OpenTofu keeps its credentials. It does so only while `~/.terraform.d` does not exist, so
/// that must not be created then.
fn tofu_directory() -> Option<PathBuf> {
    let is_in_use = cfg!(unix) && !own_directory()?.exists();
    path_variable("XDG_CONFIG_HOME").filter(|_| is_in_use).map(|base| base.join("opentofu"))
}

/// Gives the path of the CLI configuration that users write for `tool`.
pub fn usual_config(tool: Tool) -> Option<PathBuf> {
    settings_path(&format!(".{}rc", tool.command()), &format!("{}.rc", tool.command()))
}

impl CliConfig {
    pub fn read(tool: Tool) -> Result<CliConfig, Unreadable> {
        let mut config = CliConfig { plugin_cache: path_variable("TF_PLUGIN_CACHE_DIR"), ..CliConfig::default() };
        for file in files(tool).into_iter().filter(|file| file.is_file()) {
            let text = read_text(&file).map_err(|error| Unreadable::new(&file, error))?;
            let added = cli_syntax::parse(&text).and_then(|outline| config.add(&file, &outline, tool));
            added.map_err(|cause| Unreadable::new(&file, cause))?;
        }
        Ok(config)
    }

    fn add(&mut self, file: &Path, outline: &Outline, tool: Tool) -> Result<(), String> {
        let cache = outline.texts("plugin_cache_dir").next().map(with_home);
        self.plugin_cache = self.plugin_cache.take().or(cache);

        if self.file.is_some() {
            return Ok(());
        }
        let Some(block) = outline.all("provider_installation").next() else { return Ok(()) };
        self.file = Some(file.to_owned());

        let methods =
            block.entries().into_iter().flat_map(|(name, all)| all.items().iter().map(move |one| (name, one)));
        for (name, method) in methods {
            let location = match name {
                "dev_overrides" => {
                    for (source, directory) in method.entries() {
                        let directory = directory.as_text().unwrap_or_default().into();
                        self.dev_overrides.insert(Address::parse(source, tool)?, directory);
                    }
                    continue;
                }
                "filesystem_mirror" => {
                    Location::Directory(method.texts("path").next().ok_or("a filesystem_mirror has no path")?.into())
                }
                _ => Location::Remote(name.to_owned()),
            };
            let patterns = |name| method.texts(name).map(|text| Address::parse(text, tool)).collect::<Result<_, _>>();
            self.methods.push(Method { location, include: patterns("include")?, exclude: patterns("exclude")? });
        }
        Ok(())
    }

    /// Lists the locations that may have this provider, in the order in which they are asked.
    pub fn locations(&self, address: &Address) -> Vec<Location> {
        if self.file.is_none() {
            // The registry is not asked for a provider that one of these has.
            return default_directories().into_iter().map(Location::Directory).collect();
        }
        let is_among = |patterns: &[Address]| patterns.iter().any(|pattern| address.matches(pattern));
        let applies = |it: &&Method| (it.include.is_empty() || is_among(&it.include)) && !is_among(&it.exclude);
        self.methods.iter().filter(applies).map(|method| method.location.clone()).collect()
    }
}

/// Expands `$HOME`. Terraform expands variables in the cache's path, and its manual writes `$HOME` there.
fn with_home(path: &str) -> PathBuf {
    let home = home().unwrap_or_default();
    path.replace("${HOME}", "$HOME").replace("$HOME", &home.to_string_lossy()).into()
}

fn files(tool: Tool) -> Vec<PathBuf> {
    if let Some(named) = path_variable("TF_CLI_CONFIG_FILE").or_else(|| path_variable("TERRAFORM_CONFIG")) {
        return vec![named];
    }
    let mut candidates: Vec<_> = [tool, Tool::Terraform].into_iter().filter_map(usual_config).collect();
    if tool == Tool::OpenTofu && cfg!(unix) {
        candidates.extend(path_variable("XDG_CONFIG_HOME").map(|base| base.join("opentofu/tofurc")));
    }

    let directory = tofu_directory().filter(|_| tool == Tool::OpenTofu).or_else(own_directory);
    let entries = directory.into_iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let is_config = |file: &PathBuf| [".tfrc", ".tfrc.json"].iter().any(|end| file.to_string_lossy().ends_with(end));
    let mut more: Vec<_> = entries.filter(is_config).collect();
    more.sort();
    candidates.into_iter().find(|file| file.exists()).into_iter().chain(more).collect()
}

fn default_directories() -> Vec<PathBuf> {
    let own = own_directory().map(|directory| directory.join("plugins"));
    ["terraform.d/plugins".into()].into_iter().chain(own).chain(shared_directories()).collect()
}

/// Lists the mirrors in the system's usual places for data, the user's own first.
fn shared_directories() -> Vec<PathBuf> {
    let home = home().unwrap_or_default();
    if cfg!(target_os = "macos") {
        [home, "/".into()].map(|root| root.join("Library/Application Support/io.terraform/plugins")).into()
    } else if cfg!(windows) {
        path_variable("APPDATA").map(|base| base.join(r"HashiCorp\Terraform\plugins")).into_iter().collect()
    } else {
        let own = path_variable("XDG_DATA_HOME").unwrap_or_else(|| home.join(".local/share"));
        let shared = path_variable("XDG_DATA_DIRS").unwrap_or_else(|| "/usr/local/share:/usr/share".into());
        [own].into_iter().chain(env::split_paths(&shared)).map(|base| base.join("terraform/plugins")).collect()
    }
}
