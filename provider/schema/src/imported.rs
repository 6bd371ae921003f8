//! The JSON texts that an import has found. A generated configuration has each in Terraform's own spelling.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Value, encoded_again};

/// A digest of each text that Terraform would spell differently.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ImportedTexts(BTreeSet<String>);

impl ImportedTexts {
    /// Gives the texts to remember after a refresh from `prior` to `state`. A null `prior` is an import.
    pub fn after_refresh(&self, prior: &Value, state: &Value) -> ImportedTexts {
        let mut texts = self.clone();
        if prior.is_null() {
            texts.collect(state);
        }
        texts
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Tells whether `config` is only how Terraform has spelt `prior`, which is still as it was imported.
    pub fn is_respelt(&self, config: &Value, prior: &Value) -> bool {
        let Some(prior) = prior.as_str().filter(|text| !self.is_empty() && self.0.contains(&digest(text))) else {
            return false;
        };
        encoded_again(prior).is_some_and(|encoded| config.as_str() == Some(&encoded))
    }

    fn collect(&mut self, value: &Value) {
        if let Some(text) = value.as_str()
            && encoded_again(text).is_some_and(|encoded| encoded != text)
        {
            self.0.insert(digest(text));
        }
        for inner in value.as_list().iter().chain(value.as_map().into_iter().flat_map(|map| map.values())) {
            self.collect(inner);
        }
    }
}

fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}
