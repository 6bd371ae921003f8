//! What becomes of the fields that a chart draws anew in each rendering, where their objects exist.

use keelson_schema::{Diagnostic, Json};

use crate::common::advice::in_brief;
use crate::common::json::{scalars, text, to_plain_text};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::{Live, PathStep, Place};
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup};
use crate::kubernetes::resources::bundle::places::{carry_over, is_within_any};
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

    /// Gives each field its live value, for a bundle that takes over objects which it has not rendered.
    ///
    /// Certificates and keys have to match each other, so they are kept only if all of them exist.
    pub fn keep_live_values(self) {
        let has_all_certificates = self.0.iter().all(|(document, live)| {
            let mut certificates = document.generated.iter().filter(|place| is_pem(place.get(&document.body)));
            certificates.all(|place| live.as_ref().is_some_and(|live| !place.get(&live.object).is_null()))
        });
        for (document, live) in self.0 {
            let Some(live) = live else { continue };
            let mut places = document.generated.clone();
            places.retain(|place| has_all_certificates || !is_pem(place.get(&document.body)));
            carry_over(&places, &live.object, &mut document.body);
            document.hide(places.iter().flat_map(|place| scalars(place.get(&live.object))).map(to_plain_text));
        }
    }

    /// Gives the refusal of each Secret whose value an upgrade would replace unasked, and a warning that names the other
    /// fields which it draws anew.
    pub fn review_upgrade(self) -> (Vec<Diagnostic>, Option<Diagnostic>) {
        let mut refusals = Vec::new();
        let mut redrawn = Vec::new();
        for (document, live) in &self.0 {
            let Some(live) = live else { continue };
            let is_replaced =
                |place: &&Place| !place.get(&live.object).is_null() && !is_within_any(place, &document.kept);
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

fn is_pem(value: &Json) -> bool {
    let starts_block = |text: &str| text.trim_start().starts_with("-----BEGIN ");
    starts_block(text(value)) || secret::decoded(value).is_some_and(|decoded| starts_block(&decoded))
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
