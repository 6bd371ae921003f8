//! What keeps one address from being Keelson, now or at the next `init`. Each obstacle says what to do.

use std::path::Path;

use keelson_package::{Address, Kind, OWN_HOST};

use super::resolution::{Binary, Maker, Resolution};
use crate::cli::hashicorp::{self, Found};
use crate::cli::package;
use crate::cli::terraform::{CliConfig, Folder, LOCK_FILE, Location, Locked, Package, default_mirror, packages};

struct Case<'a> {
    kind: Kind,
    address: &'a Address,
    resolution: &'a Resolution,
    folder: &'a Folder,
    config: &'a CliConfig,
}

/// A package that `init` would find.
struct Offer {
    package: Package,
    binary: Option<Binary>,
}

impl Offer {
    fn is_keelson(&self) -> bool {
        self.binary.as_ref().is_some_and(Binary::is_keelson)
    }
}

/// Lists what keeps `address` from being Keelson, each obstacle with its remedy.
pub fn find(
    kind: Kind,
    address: &Address,
    resolution: &Resolution,
    folder: &Folder,
    config: &CliConfig,
) -> Vec<String> {
    let case = Case { kind, address, resolution, folder, config };
    let overriding = match resolution {
        Resolution::Attached => Some("TF_REATTACH_PROVIDERS wins over any mirror. Unset it.".to_owned()),
        Resolution::Overridden(_, Some(binary)) if binary.is_keelson() => {
            return Vec::from_iter(case.incomplete(binary));
        }
        Resolution::Overridden(..) => {
            Some(format!("dev_overrides wins over any mirror. Remove this provider from it in {}.", case.config_file()))
        }
        Resolution::Installed(..) | Resolution::NotInstalled => None,
    };
    let mut all: Vec<_> = overriding.into_iter().chain(case.at_init()).collect();
    if all.is_empty() && !matches!(resolution, Resolution::Installed(_, binary) if binary.is_keelson()) {
        all.push(format!("Keelson is ready, and not yet installed here. Run `{} init`.", folder.tool.command()));
    }
    all
}

impl Case<'_> {
    fn at_init(&self) -> Vec<String> {
        let given =
            self.folder.plugin_directories(self.address).into_iter().map(Location::Directory).collect::<Vec<_>>();
        let locations = if given.is_empty() { self.config.locations(self.address) } else { given };
        let (ours, others): (Vec<_>, Vec<_>) =
            self.offers(&locations).into_iter().enumerate().partition(|(_, offer)| offer.is_keelson());

        let locked = self.folder.lock.get(self.address);
        let allowed = |(_, offer): &&(usize, Offer)| self.folder.allows(self.address, &offer.package.version);
        // `init` takes the newest version, from the first place that has it.
        let rank = |(order, offer): &&(usize, Offer)| (offer.package.version.clone(), std::cmp::Reverse(*order));
        // Every version of a stand-in is the same Keelson. Under its own address, an older version is an older Keelson.
        let kept = locked.filter(|_| self.address.host != OWN_HOST);
        let is_locked = |(_, offer): &&(usize, Offer)| kept.is_some_and(|it| it.version == offer.package.version);
        let chosen =
            ours.iter().filter(allowed).find(is_locked).or_else(|| ours.iter().filter(allowed).max_by_key(rank));
        let Some(chosen) = chosen else {
            let mut all = Vec::from_iter(self.refusal());
            all.push(if ours.is_empty() { self.not_offered() } else { self.not_allowed() });
            if let Some(locked) = locked
                && self.address.host != OWN_HOST
            {
                all.push(self.unlock(locked));
            }
            return all;
        };

        let in_mirror = chosen.1.binary.as_ref().and_then(|binary| self.incomplete(binary));
        let mut all = Vec::from_iter(in_mirror.or_else(|| self.incomplete_copy()));
        for (_, rival) in others.iter().filter(allowed).filter(|rival| rank(rival) > rank(&chosen)) {
            all.push(format!(
                "`init` prefers {} to Keelson. Remove it, or exclude this provider from that mirror.",
                rival.package.path.display()
            ));
        }

        for location in &locations {
            if let Location::Remote(block) = location {
                let file = self.config_file();
                let address = self.address;
                all.push(format!("`init` also asks the `{block}` block of {file}, and takes the newest version that it finds. Add \"{address}\" to that block's `exclude`."));
            }
        }

        if let Some(locked) = locked {
            all.extend(self.against_lock(&chosen.1.package, locked));
        }
        all
    }

    fn offers(&self, locations: &[Location]) -> Vec<Offer> {
        let directories = locations.iter().filter_map(|location| match location {
            Location::Directory(directory) => Some(directory),
            Location::Remote(_) => None,
        });
        let offer = |package: Package| Offer {
            binary: package.program.clone().map(|path| Binary::at(path, self.address)),
            package,
        };
        directories.flat_map(|directory| packages(directory, self.address)).map(offer).collect()
    }

    fn not_offered(&self) -> String {
        let has_keelson =
            |mirror: &&Path| self.offers(&[Location::Directory(mirror.into())]).iter().any(Offer::is_keelson);
        match default_mirror(OWN_HOST).as_deref().filter(has_keelson).map(Path::display) {
            Some(mirror) if !self.folder.plugin_directories(self.address).is_empty() => {
                format!("Keelson is in {mirror}, which the last `init` was not given. Add it as the first -plugin-dir.")
            }
            Some(mirror) => format!(
                "Keelson is in {mirror}, where {} does not let `init` look for this provider. Add a filesystem_mirror \
                 with that path, and exclude \"{}\" from the other blocks.",
                self.config_file(),
                self.address
            ),
            None => {
                format!("No mirror that `init` reads has Keelson under this address. Run {}.", self.install_command())
            }
        }
    }

    fn not_allowed(&self) -> String {
        let pins = self.folder.pins(self.address).iter();
        let pins: String = pins.map(|pin| format!("\n  \"{}\" in {}", pin.constraint, pin.file.display())).collect();
        let remedy = match self.folder.wanted_version(self.address) {
            None => "No version does, so change one of them.".to_owned(),
            Some(_) if self.address.host == OWN_HOST => "Change them, or install another release.".to_owned(),
            Some(_) if self.kind.forwards() => format!("Run {}, with a binary that does.", self.install_command()),
            Some(version) => format!("Run `terraform-provider-keelson install --as-hashicorp --version {version}`."),
        };
        format!("No version that Keelson is installed as meets these constraints:{pins}\n{remedy}")
    }

    fn against_lock(&self, package: &Package, locked: &Locked) -> Vec<String> {
        let mut all = Vec::new();
        if self.kind.forwards() && self.address.host != OWN_HOST && locked.version > package.version {
            all.extend(self.refusal());
            all.push(format!(
                "Keelson is in front of {}, which is older than the locked {} and may drop fields from the state. Run {}.",
                package.version,
                locked.version,
                self.install_command()
            ));
        }

        // Only these checksums can be held against a directory.
        let mut sums = locked.hashes.iter().filter(|hash| hash.starts_with("h1:")).peekable();
        let is_accepted = sums.peek().is_none() || package.checksum().is_ok_and(|own| sums.any(|hash| *hash == own));
        if self.address.host == OWN_HOST && locked.version > package.version {
            all.push(format!(
                "The mirror has Keelson {}, which is older than the locked {} and may refuse the state. Get that release, \
                 and run its `install`.",
                package.version, locked.version
            ));
        } else if self.address.host == OWN_HOST && locked.version < package.version {
            all.push(format!("The mirror has Keelson {}. {}", package.version, self.unlock(locked)));
        } else if locked.version != package.version || !is_accepted {
            all.push(self.unlock(locked));
        }
        all
    }

    fn unlock(&self, locked: &Locked) -> String {
        format!(
            "{LOCK_FILE} has the checksums of another binary, version {}, so `init` keeps that or refuses the mirror's. \
             Keep a copy of the file, delete this provider's block, and run `{} init`.",
            locked.version,
            self.folder.tool.command()
        )
    }

    /// Says why `install` would refuse the binary of HashiCorp's that runs now.
    fn refusal(&self) -> Option<String> {
        let Resolution::Installed(version, Binary { path, maker: Maker::HashiCorp }) = self.resolution else {
            return None;
        };
        if !self.kind.forwards() {
            return None;
        }

        let found = Found { kind: self.kind, version: version.clone(), path: path.clone() };
        hashicorp::inspect(found).err().map(|error| format!("{error}."))
    }

    /// Says what a Keelson under a Google address of HashiCorp's lacks to forward.
    fn incomplete(&self, binary: &Binary) -> Option<String> {
        if !self.kind.forwards() || self.address.host == OWN_HOST {
            return None;
        }

        let files = package::behind(&binary.path);
        let problem = if binary.maker == Maker::Keelson {
            "This Keelson has no binary behind it, so it serves only GKE".to_owned()
        } else if !files.snapshot.is_file() {
            format!("{} is missing", files.snapshot.display())
        } else if !files.digest.is_file() {
            format!("{} is missing, as it is in an earlier Keelson's package", files.digest.display())
        } else {
            format!("{} {}", files.program.display(), files.verify().err()?)
        };
        Some(format!("{problem}. Run {}.", self.install_command()))
    }

    /// Says that the folder has a copy of a stand-in, which does not find the binary that the mirror has.
    fn incomplete_copy(&self) -> Option<String> {
        let Resolution::Installed(_, Binary { path, maker: Maker::KeelsonInFront }) = self.resolution else {
            return None;
        };
        let files = package::behind(path);
        let error = files.verify().err()?;
        Some(format!(
            "{} {error}. Delete {} and run `{} init`, which links to the mirror.",
            files.program.display(),
            self.folder.providers_directory().display(),
            self.folder.tool.command()
        ))
    }

    fn install_command(&self) -> String {
        let name = self.kind.name();
        let flags = match self.resolution {
            _ if self.address.host == OWN_HOST => String::new(),
            _ if !self.kind.forwards() => " --as-hashicorp".to_owned(),
            Resolution::Installed(_, binary) if binary.maker == Maker::HashiCorp => {
                format!(" --as-hashicorp --{name} {}", self.folder.providers_directory().display())
            }
            _ => format!(" --as-hashicorp --{name} PATH-TO-HASHICORPS-BINARY"),
        };
        format!("`terraform-provider-keelson install{flags}`")
    }

    fn config_file(&self) -> String {
        self.config
            .file
            .as_deref()
            .map_or_else(|| "the CLI configuration".to_owned(), |file| file.display().to_string())
    }
}
