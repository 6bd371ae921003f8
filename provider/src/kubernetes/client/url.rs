//! The URLs of objects. Whatever a user wrote stays text in them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};

/// The objects of one kind, in one namespace or in all.
#[derive(Clone, Copy)]
pub struct Collection<'a> {
    pub api_version: &'a str,
    pub plural: &'a str,
    /// `None` for a kind that has none, and for all namespaces.
    pub namespace: Option<&'a str>,
}

impl Collection<'_> {
    pub fn url(&self, name: Option<&str>, query: &[(&str, &str)]) -> String {
        self.url_of(name.as_slice(), query)
    }

    pub fn subresource_url(&self, name: &str, subresource: Option<&str>, query: &[(&str, &str)]) -> String {
        self.url_of(&[&[name], subresource.as_slice()].concat(), query)
    }

    fn url_of(&self, segments: &[&str], query: &[(&str, &str)]) -> String {
        let namespace =
            self.namespace.map(|namespace| format!("/namespaces/{}", escape(namespace))).unwrap_or_default();
        let name: String = segments.iter().map(|segment| format!("/{}", escape(segment))).collect();
        let query: Vec<_> = query.iter().map(|(key, value)| format!("{key}={}", escape(value))).collect();
        let separator = if query.is_empty() { "" } else { "?" };
        format!(
            "{}{namespace}/{}{name}{separator}{}",
            version_url(self.api_version),
            escape(self.plural),
            query.join("&")
        )
    }
}

/// The group of an apiVersion. That of the core group is empty.
pub fn group(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

pub fn version_url(api_version: &str) -> String {
    match api_version.split_once('/') {
        Some((group, version)) => format!("/apis/{}/{}", escape(group), escape(version)),
        None => format!("/api/{}", escape(api_version)),
    }
}

/// Escapes text for a URL or a form.
pub(super) fn escape(text: &str) -> PercentEncode<'_> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    utf8_percent_encode(text, ESCAPED)
}

#[cfg(test)]
mod tests {
    use super::Collection;

    #[test]
    fn names_and_selectors_stay_text() {
        let roles = Collection { api_version: "rbac.authorization.k8s.io/v1", plural: "roles", namespace: Some("a b") };
        assert_eq!(
            roles.url(Some("system:x?y#z"), &[("labelSelector", "a=b&c")]),
            "/apis/rbac.authorization.k8s.io/v1/namespaces/a%20b/roles/system%3Ax%3Fy%23z?labelSelector=a%3Db%26c"
        );
    }
}
