//! Holds an inventory against the cluster, for the objects that no state has and the sections that have no object.

use std::collections::BTreeMap;

use super::Inventory;
use crate::kubernetes::object::Live;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup, Proof};
use crate::kubernetes::resources::bundle::state::Member;
use crate::kubernetes::resources::bundle::state::marks::bears;

/// An object of a bundle's that the state does not have.
pub struct Stray {
    pub key: String,
    pub member: Member,
    pub live: Live,
}

impl Inventory<'_> {
    /// Gives the objects that are listed under `token` and bear it, other than those of which `is_known` holds. What
    /// cannot be read is left for the next time.
    pub async fn strays(&self, token: &str, is_known: impl Fn(&str) -> bool) -> Vec<Stray> {
        let mut strays = Vec::new();
        for (key, member, lookup) in self.look_up(token, is_known).await {
            if let Lookup::Present(live) = lookup
                && bears(&live, token)
            {
                strays.push(Stray { key, member: Member { uid: live.uid().to_owned(), ..member }, live });
            }
        }
        strays
    }

    /// Gives the tokens of the sections that a lost state has left: they have one of `members`, and no object that is
    /// still theirs. Sharing no object, a section may be that of a create which has yet to write.
    pub async fn abandoned(&self, members: &BTreeMap<String, Member>, own_token: &str) -> Vec<String> {
        let mut tokens = Vec::new();
        for (token, section) in self.sections().await {
            if token == own_token || !section.objects.keys().any(|key| members.contains_key(key)) {
                continue;
            }
            let is_over = |(_, _, lookup): &(_, _, Lookup)| match lookup {
                Lookup::Present(live) => !bears(live, token),
                Lookup::Absent => true,
                Lookup::Unasked | Lookup::Unserved | Lookup::Failed(_) => false,
            };
            if self.look_up(token, |_| false).await.iter().all(is_over) {
                tokens.push(token.clone());
            }
        }
        tokens
    }

    async fn look_up(&self, token: &str, is_known: impl Fn(&str) -> bool) -> Vec<(String, Member, Lookup)> {
        let Some(section) = self.sections().await.get(token) else { return Vec::new() };
        let mut unknown = section.clone();
        unknown.objects.retain(|key, _| !is_known(key));
        lookup::read_members(self.cluster, unknown.members(token), &self.identity.name, Proof::List).await
    }
}
