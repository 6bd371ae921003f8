//! The pinned programs that tests run, installed from conda-forge on first use.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rattler_conda_types::{Channel, ChannelConfig};

/// One conda-forge build. Each is a static Go program, so none needs the packages it depends on.
#[derive(Clone, Copy)]
pub struct Package {
    file: &'static str,
    sha256: &'static str,
}

pub const TERRAFORM: Package = Package {
    file: "terraform-1.15.5-h76a2195_0.conda",
    sha256: "d44ba975db5801a2e841c0aebfc1d6743c7010450ab38d196a259102e9cb7c1e",
};
pub const OPENTOFU: Package = Package {
    file: "opentofu-1.11.5-ha770c72_0.conda",
    sha256: "e960bb0f76a530a78c50a36f9e4cbfc69c64dcf2162382a1d250afa7f8dca27b",
};
pub const ETCD: Package = Package {
    file: "etcd-3.4.16-ha8f183a_0.tar.bz2",
    sha256: "0ecaf7feef2caa0eb0d9f7fb5054c40a54d269167020ec870f8697617361e8a4",
};
pub const KUBERNETES_1_34: Package = Package {
    file: "kubernetes-server-1.34.3-h6950dcc_0.conda",
    sha256: "631a0431adb3dde7c9599b4dc0f8b8b2c53d2c7bb3b1dc558f66adef0024c907",
};
pub const KUBERNETES_1_25: Package = Package {
    file: "kubernetes-server-1.25.3-h449c3f6_0.conda",
    sha256: "3b8410040ff355d871ce90bcbccc6fba8482d097411da99a73d7bfb7e13bf264",
};
pub const KUBERNETES_1_17: Package = Package {
    file: "kubernetes-server-1.17.5-haa36a5b_0.tar.bz2",
    sha256: "9f492349206901f06a84aa00186a696cbbf32e58ddf05536b09738fd761dcf7c",
};
pub const KUBECTL: Package = Package {
    file: "kubernetes-client-1.34.3-h6950dcc_0.conda",
    sha256: "1d64241b9bc5bd6513094543b98e19ce80918b9df392cee6e001aebaafadcc8e",
};
pub const INCUMBENT: Package = Package {
    file: "terraform-provider-kubernetes-3.1.0-h520bb56_0.conda",
    sha256: "5e1b98053e45a7c97ac5dbde1236309f6c07d01ecdae23a714491f76f4269b93",
};
pub const INCUMBENT_2: Package = Package {
    file: "terraform-provider-kubernetes-2.38.0-h520bb56_0.conda",
    sha256: "776e2e26c9757468fe57f5bee9b1c7a270ba340b68c24edadba2fb0793e1c8e1",
};
pub const GOOGLE: Package = Package {
    file: "terraform-provider-google-7.33.0-h520bb56_0.conda",
    sha256: "d24a275c1af2fceca4ec73173a7dd86726eb3bf6303c2ba982dc18bb0b80bd35",
};
pub const KUBECTL_PROVIDER: Package = Package {
    file: "terraform-provider-kubectl-2.1.3-h520bb56_1.conda",
    sha256: "541f723f41cf68e10f48a94edc9bc058359f0828966cdf9017498d66f3b098c3",
};
pub const ACTIONLINT: Package = Package {
    file: "actionlint-1.7.12-h8bc977c_0.conda",
    sha256: "1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209",
};

impl Package {
    /// The path of the package's program whose name starts with `name`.
    pub fn program(self, name: &str) -> Result<PathBuf> {
        let prefix = self.install().with_context(|| format!("cannot install {} from conda-forge", self.file))?;
        let exact = prefix.join("bin").join(name);
        if exact.exists() {
            Ok(exact)
        } else {
            find(&prefix.join("plugins"), name).with_context(|| format!("{} has no {name}", self.file))
        }
    }

    fn install(self) -> Result<PathBuf> {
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
            let (archive, unpacked) = (scratch.path().join(self.file), scratch.path().join("unpacked"));
            self.download(&archive)?;
            let digest = rattler_package_streaming::fs::extract(&archive, &unpacked)?.sha256;
            let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
            ensure!(digest == self.sha256, "its SHA-256 is {digest}, not the pinned {}", self.sha256);
            fs::rename(unpacked, &prefix)?;
        }
        Ok(prefix)
    }

    fn download(self, to: &Path) -> Result<()> {
        let channel = Channel::from_str("conda-forge", &ChannelConfig::default_with_root_dir(to.to_owned()))?;
        let url = channel.base_url.url().join(&format!("linux-64/{}", self.file))?;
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
