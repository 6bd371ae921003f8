//! Terraform's private state: the envelope that all types share, around the part that each lifecycle defines. Every
//! later release must read what this one writes.

use keelson_schema::{Diagnostic, Json, JsonMap, Origins};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::json::into_map;

/// The key that holds our part. HashiCorp's providers read private state as a JSON object, and ignore keys that they do
/// not know.
const KEY: &str = "keelson";
/// The highest [`PrivateState::VERSION`]. Every type reads up to it, since a `moved` block hands one type another's state.
const NEWEST_VERSION: u64 = 2;
const PLANNED: &str = "planned";
const PENDING: &str = "pending";

/// A value that can be kept in private state. It is stored as a JSON object, whose missing keys have their defaults.
pub trait Storable: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static> Storable for T {}

/// What one lifecycle remembers of a resource beside its state.
pub trait PrivateState: Storable {
    /// What its plan tells the next call about the same change. No state holds that.
    type Pending: Storable;

    /// The version that this type writes. If an earlier release would lose some of what it writes, set it above that
    /// release's [`NEWEST_VERSION`], so that the release refuses the state instead.
    const VERSION: u64 = 1;

    /// The bytes that HashiCorp's provider expects first in this type's private state.
    const PREFIX: &'static [u8] = b"";

    /// The marks of the state's values, if they go by the names of attributes that an override can rename.
    fn origins_mut(&mut self) -> Option<&mut Origins> {
        None
    }
}

/// The private state, or the pending part, of a type that has none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Nothing {}

impl PrivateState for Nothing {
    type Pending = Nothing;
}

/// The private state of a type that remembers only where each value came from.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlyOrigins {
    #[serde(rename = "record")]
    pub origins: Origins,
}

impl PrivateState for OnlyOrigins {
    type Pending = Nothing;

    fn origins_mut(&mut self) -> Option<&mut Origins> {
        Some(&mut self.origins)
    }
}

/// A resource's whole private state.
#[derive(Default)]
pub(super) struct Envelope<P: PrivateState> {
    pub private: P,
    /// Between plan and apply, where each value of the planned state came from.
    pub planned: Option<Origins>,
    /// What a plan leaves for the next call. `None` in a state.
    pub handover: Option<Handover<P::Pending>>,
    /// What HashiCorp's provider keeps beside our part.
    pub foreign: JsonMap,
}

/// What a plan tells the next call about the same change.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Handover<Pending> {
    /// The summary and the detail of each error with which the apply is to fail.
    #[serde(default)]
    pub refusals: Vec<(String, String)>,
    #[serde(flatten)]
    pub pending: Pending,
}

impl<P: PrivateState> Envelope<P> {
    /// Opens private state that any type has written. Keys that `P` does not have are left behind.
    pub fn decode(bytes: &[u8]) -> Result<Self, Diagnostic> {
        // A prefix has no brace.
        let start = bytes.iter().position(|byte| *byte == b'{').unwrap_or_default();
        let mut foreign: JsonMap = serde_json::from_slice(&bytes[start..]).unwrap_or_default();
        let mut ours = into_map(foreign.remove(KEY).unwrap_or_default());

        if let Some(version) = ours.get("version").and_then(Json::as_u64)
            && version > NEWEST_VERSION
        {
            let detail = format!(
                "Its private state is of version {version}, and this release reads up to {NEWEST_VERSION}. Upgrade Keelson."
            );
            return Err(Diagnostic::error("A newer Keelson wrote this state", detail));
        }

        let planned = ours.remove(PLANNED).map(serde_json::from_value).transpose().map_err(damaged)?;
        let handover = ours.remove(PENDING).map(serde_json::from_value).transpose().map_err(damaged)?;
        let private = serde_json::from_value(ours.into()).map_err(damaged)?;
        Ok(Envelope { private, planned, handover, foreign })
    }

    pub fn encode(self) -> Vec<u8> {
        let mut ours = into_map(serde_json::json!(self.private));
        const { assert!(P::VERSION <= NEWEST_VERSION) };
        ours.insert("version".to_owned(), P::VERSION.into());
        if let Some(planned) = self.planned {
            ours.insert(PLANNED.to_owned(), serde_json::json!(planned));
        }
        if let Some(handover) = self.handover {
            ours.insert(PENDING.to_owned(), serde_json::json!(handover));
        }
        let mut all = self.foreign;
        all.insert(KEY.to_owned(), ours.into());
        [P::PREFIX, Json::Object(all).to_string().as_bytes()].concat()
    }
}

fn damaged(_: serde_json::Error) -> Diagnostic {
    let detail = "Restore the state from a backup. Or run `terraform state rm` on this resource, which deletes nothing, \
                  and import it again. One that cannot be imported, such as a bundle or a patch, is applied again.";
    Diagnostic::error("The private state is damaged", detail)
}

/// Tells serde to leave out a value that is the default.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Asserts that private state which a release has written is written again byte for byte, but for its version.
#[cfg(test)]
pub fn assert_opens_whole<P: PrivateState>(written: &str) {
    let stored = |text: &str| [P::PREFIX, text.as_bytes()].concat();
    let again = Envelope::<P>::decode(&stored(written)).unwrap().encode();
    let expected = stored(&written.replace(r#""version":1}"#, &format!(r#""version":{}}}"#, P::VERSION)));
    assert_eq!(String::from_utf8_lossy(&again), String::from_utf8_lossy(&expected));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_hashicorps_provider_wrote_is_kept() {
        for written in ["", "null"] {
            assert!(Envelope::<Nothing>::decode(written.as_bytes()).unwrap().foreign.is_empty());
        }
        let opened = Envelope::<Nothing>::decode(br#"{"schema_version":"1"}"#).unwrap();
        assert_eq!(opened.encode(), br#"{"keelson":{"version":1},"schema_version":"1"}"#);
    }

    #[test]
    fn a_later_version_is_refused() {
        let error = Envelope::<Nothing>::decode(br#"{"keelson":{"version":3}}"#).err().unwrap();
        assert_eq!(error.summary, "A newer Keelson wrote this state");
    }
}
