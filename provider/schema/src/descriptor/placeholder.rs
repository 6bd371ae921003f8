//! What published manifests have in `caBundle` until an injector fills it in, such as `Cg==`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::{Field, Json, Scalar, Shape, Unset, Value};

const PEM_START: &str = "-----BEGIN ";

impl Field {
    /// Tells whether `value`, in the API's form, only holds the place of certificates that a controller injects.
    ///
    /// Text that is not base64 is a mistake and no placeholder. It is sent, for the server to refuse.
    pub fn is_placeholder(&self, value: &Json) -> bool {
        if !self.is_injected() {
            return false;
        }
        let Some(encoded) = value.as_str() else { return false };
        let Ok(bytes) = BASE64.decode(encoded.replace(['\r', '\n'], "")) else { return false };
        !String::from_utf8_lossy(&bytes).contains(PEM_START)
    }

    /// Does what [`Field::is_placeholder`] does for a value in Terraform's form, other than `""`. That is no value
    /// by the field's [`Zero`](crate::Zero).
    pub(crate) fn has_placeholder(&self, value: &Value) -> bool {
        self.is_injected()
            && !value.is_zero()
            && self.shape.expand(value).is_some_and(|json| self.is_placeholder(&json))
    }

    fn is_injected(&self) -> bool {
        self.unset == Unset::Shared && matches!(self.shape, Shape::Scalar(Scalar::Base64 | Scalar::Base64Text))
    }
}

/// A line break, nothing, and a backslash with an `n` are what published manifests have. The label is RFC 7468's.
#[test]
fn only_base64_without_a_pem_block_is_a_placeholder() {
    let plain = Field::new("ca_bundle", crate::Wire::Key("caBundle"), Shape::Scalar(Scalar::Base64), "");
    let shared = Field { unset: Unset::Shared, ..plain };
    for placeholder in ["Cg==", "", "XG4="] {
        assert!(shared.is_placeholder(&placeholder.into()), "{placeholder}");
        assert!(!plain.is_placeholder(&placeholder.into()), "{placeholder}");
    }

    let pem = "# Our CA\n-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n";
    for other in [BASE64.encode(pem).into(), pem.into(), "${CA_BUNDLE}".into(), Json::Null] {
        assert!(!shared.is_placeholder(&other), "{other}");
    }
}
