//! The code behind each rule that an override names: what a change takes, where the descriptors cannot say.

mod claim_resize;
pub mod data_size;
mod headless;
mod in_place;
mod stored_versions;

use generated::kubernetes::{KindRule, Traits};
use keelson_schema::{Diagnostic, Json};

/// One change to an object, in the API's own form. A value that is not known yet is missing.
#[derive(Clone, Copy)]
pub struct Edit<'a> {
    /// What was configured. Null if there is no record of that.
    pub old: &'a Json,
    pub new: &'a Json,
    /// The whole object with its status, as it was last seen.
    pub live: &'a Json,
}

/// What a change takes.
#[derive(Default)]
pub enum Decision {
    #[default]
    Update,
    /// An update that deletes the object alone, and creates it again around its dependents.
    Remake,
    /// A new object.
    Replace,
    /// The object cannot take it, and must not be replaced unasked.
    Refuse(Diagnostic),
}

/// A rule's decision about some fields.
pub struct Ruling {
    /// The paths in the API's object, such as `spec.clusterIP`. Messages point at the first.
    pub fields: &'static [&'static str],
    pub decision: Decision,
}

/// Gives the replacement or the refusal that an edit takes, although no field of it is declared immutable.
pub fn objection(traits: &Traits, edit: Edit) -> Option<Ruling> {
    traits.rules.iter().find_map(|rule| match rule {
        KindRule::ClaimResize => claim_resize::judge(edit),
        KindRule::Headless => headless::judge(edit),
        KindRule::StoredVersions => stored_versions::judge(edit),
        KindRule::ClaimTemplates | KindRule::ElasticJob | KindRule::PodUpdates | KindRule::SecondCidr => None,
        KindRule::DataSize | KindRule::ReleaseFirst => None,
    })
}

/// Gives the immutable fields that this edit may change without a replacement, each with the way to do that.
pub fn exceptions(traits: &Traits, edit: Edit) -> Vec<Ruling> {
    let of_rule = |rule: &KindRule| match rule {
        KindRule::ClaimTemplates => vec![Ruling { fields: &["spec.volumeClaimTemplates"], decision: Decision::Remake }],
        KindRule::ElasticJob => in_place::of_job(edit),
        KindRule::PodUpdates => in_place::of_pod(edit),
        KindRule::SecondCidr => in_place::of_service_cidr(edit),
        KindRule::ClaimResize | KindRule::Headless | KindRule::StoredVersions => Vec::new(),
        KindRule::DataSize | KindRule::ReleaseFirst => Vec::new(),
    };
    traits.rules.iter().flat_map(of_rule).collect()
}

/// Whether objects of this kind can be made again around their dependents.
pub fn can_remake(traits: &Traits) -> bool {
    traits.rules.contains(&KindRule::ClaimTemplates)
}
