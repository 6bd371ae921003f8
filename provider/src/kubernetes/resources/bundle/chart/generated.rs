//! What becomes of the fields that a chart draws anew in each rendering, where their objects exist.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Json};
use openssl::x509::X509;

use super::values::texts_in;
use crate::common::advice::in_brief;
use crate::common::json::{scalars, to_plain_text};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::{Live, PathStep, Place, carry_over};
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup};
use crate::kubernetes::resources::bundle::places::is_within_any;
use crate::kubernetes::resources::bundle::source::Document;
use crate::kubernetes::resources::bundle::state::Operation;
use crate::kubernetes::resources::bundle::state::key::key_of;

/// The documents with generated fields, each with its live object.
pub struct Generated<'a>(Vec<(&'a mut Document, Option<Live>)>);

impl<'a> Generated<'a> {
    pub async fn read(
        cluster: &Cluster,
        arguments: Arguments<'_>,
        documents: &'a mut [Document],
    ) -> Result<Generated<'a>, Diagnostic> {
        let is_written_again = |document: &&mut Document| {
            !document.generated.is_empty()
                && !document.has_generated_name()
                && document.hook().is_none_or(|hook| hook.runs_in(Operation::Upgrade))
        };
        let documents: Vec<_> = documents.iter_mut().filter(is_written_again).collect();
        let lookups = lookup::read_unplaced(cluster, documents.iter().map(|each| &each.reference), arguments).await;

        let mut found = Vec::new();
        for (document, lookup) in documents.into_iter().zip(lookups) {
            match lookup {
                Lookup::Failed(unread) if !unread.is_kind_down => return Err(unread.error),
                lookup => found.push((document, lookup.live().cloned())),
            }
        }
        Ok(Generated(found))
    }

    /// Gives each field its live value, for a bundle that takes over objects which it has not rendered. Gives the warning
    /// that names them.
    ///
    /// Certificates and keys have to match each other, so they are kept only if all exist and are for the same names.
    /// `new_values` are the
    /// private texts of the values, unless those are known to be the ones that the live objects were rendered from.
    pub fn keep_live_values(&mut self, new_values: Option<&BTreeSet<String>>) -> Option<Diagnostic> {
        let has_all_certificates = self.0.iter().all(|(document, live)| {
            let mut certificates = document.generated.iter().filter(|place| is_pem(place.get(&document.body)));
            certificates.all(|place| {
                let found = live.as_ref().map_or(&Json::Null, |live| place.get(&live.object));
                !found.is_null() && certified_names(found) == certified_names(place.get(&document.body))
            })
        });
        let mut kept = Vec::new();
        for (document, live) in &mut self.0 {
            let Some(live) = live else { continue };
            let mut places = document.generated.clone();
            places.retain(|place| {
                let drawn = place.get(&document.body);
                let found = place.get(&live.object);
                !found.is_null()
                    && !is_within_any(place, &document.renewed)
                    && (has_all_certificates || !is_pem(drawn))
                    && !new_values.is_some_and(|texts| may_follow_values(place, drawn, found, texts))
            });
            carry_over(&places, &live.object, &mut document.body);
            document.hide(places.iter().flat_map(|place| scalars(place.get(&live.object))).map(to_plain_text));
            kept.extend(places.iter().map(|place| format!("{place} of {}", key_of(&live.target))));
        }

        let detail = format!("The chart would draw them anew: {}. To let it, name them in renew.", in_brief(&kept));
        let is_worth_saying = new_values.is_some() && !kept.is_empty();
        is_worth_saying.then(|| Diagnostic::warning("Some generated fields keep their live values", detail))
    }

    /// Gives the refusal of each Secret whose value would be replaced unasked, and a warning that names the other fields
    /// which are drawn anew.
    pub fn review(self) -> (Vec<Diagnostic>, Option<Diagnostic>) {
        let mut refusals = Vec::new();
        let mut redrawn = Vec::new();
        for (document, live) in &self.0 {
            let Some(live) = live else { continue };
            let is_replaced = |place: &&Place| {
                let found = place.get(&live.object);
                !found.is_null() && found != place.get(&document.body) && !is_within_any(place, &document.kept)
            };
            let (refused, allowed): (Vec<_>, Vec<_>) =
                document.generated.iter().filter(is_replaced).partition(|place| needs_leave(document, place));

            let key = key_of(&live.target);
            redrawn.extend(allowed.iter().map(|place| format!("{place} of {key}")));
            if !refused.is_empty() {
                refusals.push(document.locate(refusal(live, &key, &refused)));
            }
        }

        let detail = format!(
            "They differ in each rendering of the chart: {}. To leave one as it is, name it in keep.",
            in_brief(&redrawn)
        );
        let warning = Diagnostic::warning("The upgrade draws some fields anew", detail);
        (refusals, (!redrawn.is_empty()).then_some(warning))
    }
}

/// Tells whether a generated field may be a password that something depends on, and the user has not said what to do.
fn needs_leave(document: &Document, place: &Place) -> bool {
    let is_value = matches!(place.0.first(), Some(PathStep::Field(name)) if secret::fields(&document.body).contains(&name.as_str()));
    is_value && !is_pem(place.get(&document.body)) && !is_within_any(place, &document.renewed)
}

/// Tells whether a generated field may be made of a value that has changed. It may if it has a text which the live field
/// lacks, is a salted hash as `htpasswd` makes, or is an annotation, such as the checksum that restarts a Secret's pods.
fn may_follow_values(place: &Place, drawn: &Json, found: &Json, texts: &BTreeSet<String>) -> bool {
    let is_annotation = place.0.contains(&PathStep::Field("annotations".to_owned()));
    let drawn = readable(drawn);
    let found = readable(found);
    is_annotation || drawn.contains("$2a$") || texts_in(&drawn, texts).any(|text| !found.contains(text))
}

/// Gives the subject and the other names of a certificate. Empty for anything else, such as a key.
fn certified_names(value: &Json) -> BTreeSet<Vec<u8>> {
    let Ok(certificate) = X509::from_pem(readable(value).as_bytes()) else { return BTreeSet::new() };
    let subject = certificate.subject_name().entries();
    let mut names: BTreeSet<_> = subject.map(|entry| entry.data().as_slice().to_vec()).collect();
    for name in certificate.subject_alt_names().into_iter().flatten() {
        names.extend(name.dnsname().map(str::as_bytes).or(name.ipaddress()).map(<[u8]>::to_vec));
    }
    names
}

fn is_pem(value: &Json) -> bool {
    readable(value).trim_start().starts_with("-----BEGIN ")
}

/// Gives a value's text, out of base64 if it is in that.
fn readable(value: &Json) -> String {
    secret::decoded(value).unwrap_or_else(|| to_plain_text(value))
}

fn refusal(live: &Live, key: &str, places: &[&Place]) -> Diagnostic {
    let paths: Vec<_> = places.iter().map(ToString::to_string).collect();
    let detail = format!(
        "The chart draws these at random in each rendering: {}. To keep the live values, write:\n\n  keep = {{ {key:?} = \
         {paths:?} }}\n\nTo have new ones in each upgrade, write renew in the place of keep. Or set them in the chart's values.",
        in_brief(&paths)
    );
    Diagnostic::error(format!("The upgrade would replace values of {}", live.target), detail)
}
