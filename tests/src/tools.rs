//! The pinned programs that tests run, installed from conda-forge on first use.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rattler_conda_types::{Channel, ChannelConfig};
use serde::Deserialize;

/// What `tests/pins.json` says.
#[derive(Deserialize)]
pub(crate) struct Pins {
    packages: BTreeMap<String, Build>,
    /// These and the alpha and beta versions let fixtures set every field that the server has.
    pub feature_gates: Vec<String>,
    pub api_versions: Vec<String>,
}

/// One conda-forge build. Each is a static Go program, so none needs the packages it depends on.
#[derive(Deserialize)]
struct Build {
    file: String,
    sha256: String,
}

/// The name of one of the pins.
#[derive(Clone, Copy)]
pub struct Package(&'static str);

pub const TERRAFORM: Package = Package("terraform");
pub const TERRAFORM_1_5: Package = Package("terraform_1_5");
pub const OPENTOFU: Package = Package("opentofu");
pub const ETCD: Package = Package("etcd");
pub const KUBERNETES: Package = Package("kubernetes");
pub const KUBERNETES_1_33: Package = Package("kubernetes_1_33");
pub const KUBERNETES_1_25: Package = Package("kubernetes_1_25");
pub const KUBERNETES_1_17: Package = Package("kubernetes_1_17");
pub const KUBECTL: Package = Package("kubectl");
pub const KUSTOMIZE: Package = Package("kustomize");
pub const INCUMBENT: Package = Package("incumbent");
pub const INCUMBENT_2: Package = Package("incumbent_2");
pub const GOOGLE: Package = Package("google");
pub const KUBECTL_PROVIDER: Package = Package("kubectl_provider");
pub const HELM: Package = Package("helm");
pub const HELM_3: Package = Package("helm_3");
pub const HELM_PROVIDER: Package = Package("helm_provider");
pub const ACTIONLINT: Package = Package("actionlint");

pub(crate) fn pins() -> Result<Pins> {
    serde_json::from_str(include_str!("../pins.json")).context("tests/pins.json cannot be read")
}

impl Package {
    /// The path of the package's program whose name starts with `name`.
    pub fn program(self, name: &str) -> Result<PathBuf> {
        pins()?.packages.get(self.0).with_context(|| format!("tests/pins.json has no {}", self.0))?.program(name)
    }
}

impl Build {
    fn program(&self, name: &str) -> Result<PathBuf> {
        let prefix = self.install().with_context(|| format!("cannot install {} from conda-forge", self.file))?;
        let exact = prefix.join("bin").join(name);
        if exact.exists() {
            Ok(exact)
        } else {
            find(&prefix.join("plugins"), name).with_context(|| format!("{} has no {name}", self.file))
        }
    }

    fn install(&self) -> Result<PathBuf> {
        ensure!(
            cfg!(all(target_os = "linux", target_arch = "x86_64")),
            "the test tools are pinned for Linux on x86-64 only"
        );
        let cache = cache_directory()?;
        let prefix = cache.join(self.file.trim_end_matches(".conda").trim_end_matches(".tar.bz2"));
        fs::create_dir_all(&cache)?;
        let lock = File::create(cache.join(format!("{}.lock", self.file)))?;
        lock.lock()?;
        if !prefix.exists() {
            let scratch = tempfile::tempdir_in(&cache)?;
            let (archive, unpacked) = (scratch.path().join(&self.file), scratch.path().join("unpacked"));
            self.download(&archive)?;
            let digest = rattler_package_streaming::fs::extract(&archive, &unpacked)?.sha256;
            let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
            ensure!(digest == self.sha256, "its SHA-256 is {digest}, not the pinned {}", self.sha256);
            fs::rename(unpacked, &prefix)?;
        }
        Ok(prefix)
    }

    fn download(&self, to: &Path) -> Result<()> {
        let channel = Channel::from_str("conda-forge", &ChannelConfig::default_with_root_dir(to.to_owned()))?;
        let url = channel.base_url.url().join(&format!("linux-64/{}", self.file))?;
        keelson_plugin::share_cryptography();
        let response = reqwest::blocking::Client::builder()
            .user_agent("keelson-tests")
            .build()?
            .get(url)
            .send()?
            .error_for_status()?;
        eprintln!("Installing {}", self.file);
        let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}")?;
        let progress = ProgressBar::new(response.content_length().unwrap_or_default()).with_style(style);
        std::io::copy(&mut progress.wrap_read(response), &mut File::create(to)?)?;
        progress.finish_and_clear();
        Ok(())
    }
}

fn cache_directory() -> Result<PathBuf> {
    let base =
        std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".cache")));
    Ok(base.context("there is no home directory; set XDG_CACHE_HOME")?.join("keelson/tools"))
}

fn find(directory: &Path, name: &str) -> Option<PathBuf> {
    fs::read_dir(directory).ok()?.flatten().find_map(|entry| match entry.path() {
        path if path.is_dir() => find(&path, name),
        path => entry.file_name().to_string_lossy().starts_with(name).then_some(path),
    })
}
