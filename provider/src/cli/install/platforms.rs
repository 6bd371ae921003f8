//! Gathers the binaries of other platforms, so that one lock file can have the checksums of a whole team.

use std::collections::BTreeSet;
use std::path::Path;

use keelson_package::{Kind, Platform};
use walkdir::WalkDir;

use super::layout::{Binaries, StandIns};
use super::release::Release;
use super::{InstallError, Options};
use crate::cli::hashicorp::{self, Found, Unusable};
use crate::cli::package;
use crate::cli::scratch::Scratch;

/// What `--release` adds to an install.
#[derive(Default)]
pub struct OtherPlatforms {
    pub binaries: Vec<Binaries>,
    /// The release has another binary than this one for this machine.
    pub is_other_build: bool,
    _scratch: Option<Scratch>,
}

impl OtherPlatforms {
    /// Unpacks all that the chosen platforms need. `directory` has the release.
    pub fn gather(
        directory: &Path,
        options: &Options,
        stand_ins: &StandIns,
        mirror: &Path,
    ) -> Result<OtherPlatforms, InstallError> {
        let release = Release::open(directory)?;
        let temporary = Scratch::new()?;
        let scratch = temporary.path();
        let mut all = OtherPlatforms::default();

        let own = Platform::own();
        if release.platforms().contains(&own) {
            let released = scratch.join(own.name());
            release.unpack(&own, &released)?;
            all.is_other_build = !package::is_copy_of_this(&released);
        }

        let chosen = if options.platforms.is_empty() {
            release.platforms()
        } else {
            options.platforms.iter().cloned().collect()
        };
        for platform in chosen.into_iter().filter(|platform| *platform != own) {
            let keelson = scratch.join(platform.name());
            release.unpack(&platform, &keelson)?;

            let mut hashicorps = Vec::new();
            for inspected in &stand_ins.google {
                if let Some(found) = counterpart(&inspected.found, &platform, options, stand_ins, mirror)? {
                    let place = scratch.join(format!("{platform}_{}", hashicorps.len()));
                    let unreadable = |error| Unusable::Unreadable(found.path.clone(), error);
                    let path = hashicorp::unpacked(&found, &place).map_err(unreadable)?;
                    hashicorps.push(Found { path, ..found });
                }
            }
            all.binaries.push(Binaries { platform, keelson, hashicorps });
        }
        Ok(OtherPlatforms { _scratch: Some(temporary), ..all })
    }

    /// Lists the platforms that an earlier install has laid out and this one has not.
    pub fn left_behind(&self, mirror: &Path) -> BTreeSet<Platform> {
        let packages = WalkDir::new(Kind::Kubernetes.own_address().within(mirror)).min_depth(2).max_depth(2);
        let present = packages.into_iter().flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let is_renewed = |platform: &Platform| self.binaries.iter().any(|each| each.platform == *platform);
        present.filter(|platform| *platform != Platform::own() && !is_renewed(platform)).collect()
    }
}

/// Finds HashiCorp's binary of the same release as `own` for another platform: where the user says, or else in the
/// mirror. A version that is only being renewed may have none.
fn counterpart(
    own: &Found,
    platform: &Platform,
    options: &Options,
    stand_ins: &StandIns,
    mirror: &Path,
) -> Result<Option<Found>, Unusable> {
    let given = options.path_of_hashicorps(own.kind);
    let mut folders = given.into_iter().chain([mirror]);
    let found = folders.find_map(|folder| hashicorp::find_for_platform(own, folder, platform));
    match given {
        Some(path) if found.is_none() && stand_ins.given.contains(&(own.kind, own.version.clone())) => {
            Err(Unusable::NotForPlatform {
                path: path.to_owned(),
                name: own.kind.name(),
                version: own.version.clone(),
                platform: platform.clone(),
            })
        }
        _ => Ok(found),
    }
}
