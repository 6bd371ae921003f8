//! The Kubernetes releases that tests run, and how their flags differ.

use anyhow::Result;

use crate::tools::{self, Package};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    V1_17,
    V1_25,
    V1_33,
    /// The newest that can be installed.
    Current,
}

impl Release {
    pub(crate) fn package(self) -> Package {
        match self {
            Release::V1_17 => tools::KUBERNETES_1_17,
            Release::V1_25 => tools::KUBERNETES_1_25,
            Release::V1_33 => tools::KUBERNETES_1_33,
            Release::Current => tools::KUBERNETES,
        }
    }

    pub(crate) fn server_flags(self) -> Result<String> {
        let (pins, all_on) = (tools::pins()?, |names: &[String]| names.join("=true,") + "=true");
        Ok(match self {
            Release::V1_17 => "--insecure-port 0".to_owned(),
            Release::V1_25 => String::new(),
            Release::V1_33 => "--feature-gates AllBeta=true --runtime-config api/beta=true".to_owned(),
            Release::Current => format!(
                "--feature-gates {} --runtime-config {}",
                all_on(&pins.feature_gates),
                all_on(&pins.api_versions)
            ),
        })
    }

    pub(crate) fn controller_flags(self) -> &'static str {
        match self {
            Release::V1_17 => "--port 0",
            // Its controller lets go of a class that is deleted.
            Release::V1_33 => "--feature-gates VolumeAttributesClass=true",
            Release::V1_25 | Release::Current => "",
        }
    }
}
