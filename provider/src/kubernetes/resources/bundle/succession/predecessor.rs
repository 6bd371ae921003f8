//! What a create knows of a bundle that it replaces.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Value;

use crate::common::json::text;
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::inventory::Section;
use crate::kubernetes::resources::bundle::state::{
    AppliedObjects, BundleState, Identity, Member, Operation, Outputs, Private,
};

#[derive(Clone, Default)]
pub struct Predecessor {
    pub token: String,
    /// Its objects, without what was applied to them.
    pub members: BTreeMap<String, Member>,
    /// The identity and the token of each section that it may have in the cluster.
    pub sections: BTreeSet<(Identity, String)>,
    /// As [`AppliedObjects::taken_from`].
    pub taken_from: BTreeSet<String>,
    pub unfinished: Option<Operation>,
    /// Nothing but its being idle in the state says that the create replaces it.
    pub is_guessed: bool,
}

impl Predecessor {
    /// Reads a state. Where the private state is missing, `objects` names the members.
    pub fn of_state(state: &Value, private: &Private) -> Predecessor {
        let bundle = BundleState::of(state, private);
        let mut predecessor = Predecessor::of_private(&bundle.applied);
        predecessor.unfinished = Outputs::of(state).unfinished();
        predecessor.sections = bundle.applied.sections(Arguments::of(state).identity());
        for key in bundle.shown.keys().filter(|key| !bundle.applied.members.contains_key(*key)) {
            let member = Member::listed(key, text(&bundle.outline(key)["apiVersion"]), &predecessor.token);
            predecessor.members.extend(member.map(|member| (key.clone(), member)));
        }
        predecessor
    }

    pub fn of_private(applied: &AppliedObjects) -> Predecessor {
        let bare = |(key, member): (&String, &Member)| {
            let listed = Member::listed(key, &member.api_version, &member.token)?;
            Some((
                key.clone(),
                Member {
                    uid: member.uid.clone(),
                    wave: member.wave,
                    is_shared_definition: member.is_shared_definition,
                    shared_with: member.shared_with.clone(),
                    ..listed
                },
            ))
        };
        let members = applied.members.iter().filter_map(bare).collect();
        Predecessor {
            token: applied.token.clone(),
            members,
            taken_from: applied.taken_from.clone(),
            ..Predecessor::default()
        }
    }

    pub fn of_section(section: &Section, identity: &Identity, token: &str) -> Predecessor {
        let sections = BTreeSet::from([(identity.clone(), token.to_owned())]);
        Predecessor { token: token.to_owned(), members: section.members(token), sections, ..Predecessor::default() }
    }
}
