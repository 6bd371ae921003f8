//! What `install` tells the user to do next.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use keelson_package::{Address, Kind, OWN_HOST, OWN_NAMESPACE, Platform, Tool};
use semver::Version;

use super::layout::StandIns;
use super::platforms::OtherPlatforms;
use crate::cli::hashicorp::{FOLLOWED, Found, describe_gaps};
use crate::cli::package;
use crate::cli::terraform::{CliConfig, Folder, LOCK_FILE, Location, default_mirror, usual_config};

/// The last release of hashicorp/kubernetes whose types and fields Keelson is known to have.
pub const NEWEST_KUBERNETES: Version = Version::new(3, 2, 1);
const OLDEST_KUBERNETES: Version = Version::new(2, 0, 0);

/// Words the advice. `folder` is given with `--as-hashicorp`.
pub fn after_install(mirror: &Path, stand_ins: &StandIns, others: &OtherPlatforms, folder: Option<&Folder>) -> String {
    let mut parts = vec![format!("Installed Keelson {} in {}\n", keelson_package::VERSION, mirror.display())];
    let configs = [Tool::Terraform, Tool::OpenTofu].map(CliConfig::read);
    match folder {
        None => {
            parts.push(usage());
            parts.extend(stale_stand_ins(mirror));
        }
        Some(folder) => {
            let cache = configs.iter().flatten().find_map(|config| config.plugin_cache.as_deref());
            parts.push(standing_in(stand_ins));
            parts.extend(warnings(stand_ins, folder).into_iter().map(|warning| format!("Warning: {warning}\n")));
            parts.extend([switching(stand_ins, folder), undoing(mirror, stand_ins, folder, cache)]);
        }
    }

    if !others.binaries.is_empty() {
        parts.push(locking(mirror, stand_ins, others, folder.map_or(Tool::Terraform, |folder| folder.tool)));
    }
    parts.extend(platform_warnings(mirror, others));

    let wanted: Vec<_> = stand_ins.addresses().into_iter().chain(Kind::ALL.map(Kind::own_address)).collect();
    let is_enough = |config: &CliConfig| match config.file {
        None => default_mirror(OWN_HOST).is_some_and(|default| default == mirror),
        Some(_) => wanted.iter().all(|address| config.locations(address) == [Location::Directory(mirror.to_owned())]),
    };
    if !configs.iter().all(|config| config.as_ref().is_ok_and(is_enough)) {
        parts.push(cli_configuration(mirror, stand_ins));
    }
    parts.join("\n")
}

fn usage() -> String {
    format!(
        r#"Name it in your configuration, then run `terraform init` or `tofu init`:

  terraform {{
    required_providers {{
      kubernetes = {{ source = "{OWN_HOST}/{OWN_NAMESPACE}/kubernetes" }}
      gke        = {{ source = "{OWN_HOST}/{OWN_NAMESPACE}/google" }} # or google-beta
    }}
  }}

A lock file holds this build's checksum. After installing another build, delete Keelson's blocks from
{LOCK_FILE} and run `init` again.
"#
    )
}

/// Warns that the mirror has stand-ins of another build, which only `--as-hashicorp` renews.
fn stale_stand_ins(mirror: &Path) -> Option<String> {
    let mut all = Kind::ALL.into_iter().flat_map(|kind| super::present(kind, mirror));
    let warning = "Warning: another build of Keelson still stands in for HashiCorp's providers in this mirror. To renew those too, \
                   run `install --as-hashicorp`.\n";
    all.any(|(_, program)| !package::is_copy_of_this(&program)).then(|| warning.to_owned())
}

fn standing_in(stand_ins: &StandIns) -> String {
    let versions: Vec<_> = stand_ins.kubernetes.iter().map(Version::to_string).collect();
    let google = stand_ins.google.iter().map(|each| {
        let Found { kind, version, path } = &each.found;
        format!(
            "  hashicorp/{} {version}, in front of a copy of {}\n{}",
            kind.name(),
            path.display(),
            describe_gaps(&each.gaps)
        )
    });
    format!(
        "In every configuration that uses this mirror, Keelson stands in for:\n\n  hashicorp/kubernetes {}\n{}",
        versions.join(", "),
        google.collect::<String>()
    )
}

fn warnings(stand_ins: &StandIns, folder: &Folder) -> Vec<String> {
    let mut all = Vec::new();
    for (kind, version, _) in stand_ins.all() {
        let name = kind.name();
        if kind.forwards() && !FOLLOWED.contains(&version.major) {
            let followed = FOLLOWED.start();
            all.push(format!("GKE gets the defaults of hashicorp/{name} {followed}, which {version} may not share."));
        } else if !kind.forwards() && !(OLDEST_KUBERNETES..=NEWEST_KUBERNETES).contains(version) {
            all.push(format!(
                "Keelson has the fields of hashicorp/{name} {OLDEST_KUBERNETES} to {NEWEST_KUBERNETES}, and {version} \
                 may have others. Keep a copy of the state."
            ));
        }
    }
    for address in stand_ins.addresses() {
        let versions = stand_ins.all().filter(|(kind, ..)| kind.name() == address.name).map(|(_, version, _)| version);
        let newest = versions.filter(|version| folder.allows(&address, version)).max();
        match (newest, folder.lock.get(&address)) {
            (None, _) => all.push(format!("this configuration allows none of these versions of {address}.")),
            (Some(newest), Some(locked)) if locked.version > *newest && address.name != Kind::Kubernetes.name() => {
                all.push(format!(
                    "{LOCK_FILE} has {address} {}. The older {newest} may drop fields from the state of any resource.",
                    locked.version
                ));
            }
            _ => {}
        }
    }
    let unseen = folder.requirements.blind_spots.iter();
    all.into_iter().chain(unseen.map(|spot| format!("a version pin may have been missed. {spot}"))).collect()
}

fn switching(stand_ins: &StandIns, folder: &Folder) -> String {
    let locked = stand_ins.addresses().into_iter().filter(|address| folder.lock.contains_key(address));
    let locked: Vec<_> = locked.map(|address| format!("provider \"{address}\"")).collect();
    let names: BTreeSet<_> = stand_ins.all().map(|(kind, ..)| format!("hashicorp/{}", kind.name())).collect();
    let blocks = if locked.is_empty() { Vec::from_iter(names) } else { locked };
    format!(
        "While a {LOCK_FILE} has the checksums of HashiCorp's binary or of another build, `init` keeps that
binary or refuses this one. In each configuration's folder:

  1. Keep a copy of {LOCK_FILE}, and delete these blocks from it:
{}  2. Run `{} init`, and then `terraform-provider-keelson doctor` to see that it took.
",
        blocks.iter().map(|block| format!("       {block}\n")).collect::<String>(),
        folder.tool.command(),
    )
}

fn locking(mirror: &Path, stand_ins: &StandIns, others: &OtherPlatforms, tool: Tool) -> String {
    let mut command =
        format!("{} providers lock {}", tool.command(), quoted(&format!("-fs-mirror={}", mirror.display())));
    for platform in [&Platform::own()].into_iter().chain(others.binaries.iter().map(|each| &each.platform)) {
        command += &format!(" -platform={platform}");
    }

    let example = if stand_ins.kubernetes.is_empty() {
        Kind::Kubernetes.own_address().to_string()
    } else {
        "hashicorp/kubernetes".to_owned()
    };
    format!(
        "To give a lock file the checksums of every platform, run this after `init`. End it with the address of each
provider of the configuration that is Keelson, such as {example}:

  {command}
"
    )
}

fn platform_warnings(mirror: &Path, others: &OtherPlatforms) -> Vec<String> {
    let mut all = Vec::new();
    if others.is_other_build {
        all.push(format!(
            "Warning: this binary is not the release's for {}, so the lock file will not suit those who install that one. \
             Run `install` with the binary from the archive.\n",
            Platform::own()
        ));
    }

    let left: Vec<_> = others.left_behind(mirror).iter().map(Platform::to_string).collect();
    if !left.is_empty() {
        all.push(format!(
            "Warning: the packages for {} are from an earlier install. Renew them with --release before you lock them.\n",
            left.join(", ")
        ));
    }
    all
}

fn undoing(mirror: &Path, stand_ins: &StandIns, folder: &Folder, cache: Option<&Path>) -> String {
    let mut paths: Vec<_> = stand_ins.addresses().iter().map(|address| address.within(mirror)).collect();
    // `init` links these to the mirror, and will not unpack HashiCorp's binary over a link.
    for (kind, version, _) in stand_ins.all() {
        let address = Address::new(folder.tool.registry(), "hashicorp", kind.name());
        if let Some(cache) = cache {
            paths.push(address.within(cache).join(version.to_string()).join(Platform::own().name()));
        }
    }
    paths.push(folder.providers_directory());
    format!(
        "To undo it, run this in that folder, put the old lock file back, and run `init`:\n\n  {}\n",
        removal(&paths)
    )
}

/// Makes a command that removes these folders, and follows no link in them. Windows PowerShell's own would.
fn removal(folders: &[PathBuf]) -> String {
    let mut command = if cfg!(windows) { "cmd /c rmdir /s /q" } else { "rm -rf" }.to_owned();
    for folder in folders {
        command += &format!(" {}", quoted(&folder.to_string_lossy()));
    }
    command
}

/// Quotes a word that holds a path, for this machine's shell.
fn quoted(word: &str) -> String {
    if cfg!(windows) {
        return format!("\"{}\"", word.replace('/', r"\"));
    }
    // Only a word with a NUL cannot be quoted, and no path has one.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

fn cli_configuration(mirror: &Path, stand_ins: &StandIns) -> String {
    let path = serde_json::Value::from(mirror.to_string_lossy());
    let borrowed = stand_ins.addresses().into_iter().map(|address| address.to_string());
    let patterns: serde_json::Value = [format!("{OWN_HOST}/{OWN_NAMESPACE}/*")].into_iter().chain(borrowed).collect();
    let file = |tool| usual_config(tool).map_or("its CLI configuration".to_owned(), |file| file.display().to_string());
    let terraform = file(Tool::Terraform);
    let tofu = file(Tool::OpenTofu);
    format!(
        r#"Terraform will not look in that directory by itself. Add this to {terraform} or {tofu}, or merge it with what is there:

  provider_installation {{
    filesystem_mirror {{
      path    = {path}
      include = {patterns}
    }}
    direct {{
      exclude = {patterns}
    }}
  }}
"#
    )
}
