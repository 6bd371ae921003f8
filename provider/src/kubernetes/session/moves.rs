//! Finds the objects that one resource's plan deletes and another's wants, where either is a bundle.
//!
//! Terraform applies the two in any order, and plans each anew for the apply, so neither can promise to hand the object
//! over. One process makes both plans, though, and whichever is second fails.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;

use crate::common::advice::in_brief;
use crate::kubernetes::object::Reference;

/// What the plans so far want and delete. Objects go by [`Reference::key`].
#[derive(Default)]
pub struct MoveCheck {
    /// The objects of typed resources and manifests.
    configured: BTreeSet<String>,
    destroyed: BTreeMap<String, Reference>,
    sources: Vec<BundleSource>,
    pruned: BTreeMap<String, (Reference, Pruner)>,
}

/// What a bundle's plan wants.
pub struct BundleSource {
    /// The bundle's namespace and name, in words.
    pub bundle: String,
    /// `None` while the source is unknown.
    pub objects: Option<BTreeSet<String>>,
    pub adopts: bool,
    /// The tokens of the bundles whose objects its create was taking back when it failed.
    pub taken_from: BTreeSet<String>,
}

/// The bundle that some objects leave, and what becomes of them.
#[derive(Clone)]
pub struct Pruner {
    pub bundle: String,
    pub token: String,
    pub is_destroy: bool,
    pub departure: Departure,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Departure {
    /// The bundle's source is unknown, so that any object may leave.
    MayLeave,
    Deleted,
    LetGo,
}

/// How an object is lost between two resources.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Move {
    BetweenBundles {
        from: String,
        to: String,
    },
    /// To a bundle whose source is unknown, and that does not claim to take objects over.
    PerhapsBetweenBundles {
        from: String,
        to: String,
    },
    OutOfBundle(String),
    IntoBundle(String),
    /// Into one that adopts, and whose source is unknown.
    PerhapsIntoBundle(String),
}

impl MoveCheck {
    pub fn configure(&mut self, object: &Reference) -> Vec<Diagnostic> {
        self.configured.insert(object.key());
        self.check([&object.key()])
    }

    pub fn destroy(&mut self, object: &Reference) -> Vec<Diagnostic> {
        self.destroyed.insert(object.key(), object.clone());
        self.check([&object.key()])
    }

    pub fn want(&mut self, source: BundleSource) -> Vec<Diagnostic> {
        let deleted = self.pruned.keys().chain(self.destroyed.keys());
        let concerned: Vec<_> = deleted.filter(|key| source.has(key) != Some(false)).cloned().collect();
        let shared: Vec<_> = self.sources.iter().filter_map(|other| source.warn_of_sharing(other)).collect();
        self.sources.push(source);
        [self.check(&concerned), shared].concat()
    }

    /// Forgets what a bundle has wanted, once it gives its update up.
    pub fn withdraw(&mut self, bundle: &str) {
        self.sources.retain(|source| source.bundle != bundle);
    }

    pub fn prune(&mut self, pruner: &Pruner, objects: &[Reference]) -> Vec<Diagnostic> {
        let keys: Vec<_> = objects.iter().map(Reference::key).collect();
        self.pruned.extend(keys.iter().cloned().zip(objects.iter().map(|object| (object.clone(), pruner.clone()))));
        self.check(&keys)
    }

    /// Whether any resource that has been planned is known to want the object.
    pub fn is_wanted(&self, object: &Reference) -> bool {
        let key = object.key();
        self.configured.contains(&key) || self.sources.iter().any(|source| source.has(&key) == Some(true))
    }

    fn check<'a>(&self, keys: impl IntoIterator<Item = &'a String>) -> Vec<Diagnostic> {
        let mut moves = BTreeMap::<_, Vec<_>>::new();
        for (how, reference) in keys.into_iter().filter_map(|key| self.move_of(key)) {
            moves.entry(how).or_default().push(reference.to_string());
        }
        moves.into_iter().map(|(how, objects)| how.report(&in_brief(&objects))).collect()
    }

    fn move_of(&self, key: &str) -> Option<(Move, &Reference)> {
        if let Some(reference) = self.destroyed.get(key)
            && let Some(source) = self.sources.iter().find(|source| source.has(key) == Some(true))
        {
            return Some((Move::IntoBundle(source.bundle.clone()), reference));
        }

        if let Some(reference) = self.destroyed.get(key)
            && let Some(source) = self.sources.iter().find(|source| source.objects.is_none() && source.adopts)
        {
            return Some((Move::PerhapsIntoBundle(source.bundle.clone()), reference));
        }

        let (reference, pruner) = self.pruned.get(key)?;
        if pruner.departure == Departure::Deleted && self.configured.contains(key) {
            return Some((Move::OutOfBundle(pruner.bundle.clone()), reference));
        }
        let gravest = self.sources.iter().filter_map(|source| source.gain(key, pruner)).min()?;
        Some((gravest, reference))
    }
}

impl BundleSource {
    fn has(&self, key: &str) -> Option<bool> {
        Some(self.objects.as_ref()?.contains(key))
    }

    /// Warns if two bundles have an object in common. An error would stop the first apply of a move, and a destroy.
    fn warn_of_sharing(&self, other: &BundleSource) -> Option<Diagnostic> {
        let shared: Vec<_> = self.objects.as_ref()?.intersection(other.objects.as_ref()?).cloned().collect();
        let detail = format!(
            "Both sources have {}. An object is one bundle's: the other fails on it or, with adopt = true, takes it in every \
             apply, and either deletes it. Unless it is being moved, take it out of one source.",
            in_brief(&shared)
        );
        let summary = format!("The bundles {} and {} have objects in common", other.bundle, self.bundle);
        (self.bundle != other.bundle && !shared.is_empty()).then(|| Diagnostic::warning(summary, detail))
    }

    /// Tells how an object that a bundle deletes comes to this one, if it does.
    fn gain(&self, key: &str, pruner: &Pruner) -> Option<Move> {
        // Terraform destroys the predecessor of a create that came first only once a create has succeeded.
        if pruner.is_destroy && self.taken_from.contains(&pruner.token) {
            return None;
        }
        let from = pruner.bundle.clone();
        let to = self.bundle.clone();
        match self.has(key) {
            Some(true) if pruner.departure == Departure::LetGo && self.adopts => None,
            Some(true) => Some(Move::BetweenBundles { from, to }),
            Some(false) => None,
            None if pruner.departure != Departure::Deleted => None,
            None if self.adopts || from == to => Some(Move::BetweenBundles { from, to }),
            None => Some(Move::PerhapsBetweenBundles { from, to }),
        }
    }
}

impl Move {
    fn report(self, objects: &str) -> Diagnostic {
        let two_applies = "To move an object, first apply adopt = true with it in both sources, and then take it out of the \
                           old one. If a source is known only after apply, apply what it depends on first, with -target.";
        let (cause, advice) = match &self {
            Move::BetweenBundles { from, to } if from == to => (
                format!("One resource for the bundle {from} goes, and another comes."),
                "If its address has changed, add a moved block.",
            ),
            Move::BetweenBundles { from, to } => (
                format!(
                    "They may leave the bundle {from} and join the bundle {to}. For a new address, add a moved block."
                ),
                two_applies,
            ),
            Move::PerhapsBetweenBundles { from, to } => (
                format!("They leave the bundle {from}, and the source of the bundle {to} is known only after apply."),
                "If it has any of them, do not apply this plan. Apply what that source depends on first, with -target.",
            ),
            Move::OutOfBundle(from) => (
                format!("They leave the bundle {from}, and other resources configure them."),
                "First apply them with the annotation helm.sh/resource-policy: keep, and then import them.",
            ),
            Move::IntoBundle(to) => (
                format!("Their resources are destroyed, and the bundle {to} has them in its source."),
                "Put a removed block with destroy = false in the place of each resource, and set adopt = true.",
            ),
            Move::PerhapsIntoBundle(to) => (
                format!("Their resources are destroyed, and the source of the bundle {to} is known only after apply."),
                "If it has any of them, do not apply this plan. Put a removed block with destroy = false in their place.",
            ),
        };
        let detail = format!("These are the objects: {objects}.\n\n{cause} {advice}");
        let error = Diagnostic::error("This plan could delete objects and create them again", detail);
        match self {
            Move::PerhapsBetweenBundles { .. } | Move::PerhapsIntoBundle(_) => error.into_warning(),
            _ => error,
        }
    }
}

#[cfg(test)]
mod tests {
    use keelson_schema::Severity;

    use super::*;

    type Plan<'a> = &'a dyn Fn(&mut MoveCheck) -> Vec<Diagnostic>;

    fn object() -> Reference {
        Reference::new("v1", "Secret", Some("shop"), Some("login")).unwrap()
    }

    fn source(is_known: bool, adopts: bool) -> BundleSource {
        let objects = is_known.then(|| BTreeSet::from([object().key()]));
        BundleSource { bundle: "new".to_owned(), objects, adopts, taken_from: BTreeSet::new() }
    }

    fn prune(moves: &mut MoveCheck, departure: Departure) -> Vec<Diagnostic> {
        moves.prune(
            &Pruner { bundle: "old".to_owned(), token: "t".to_owned(), is_destroy: false, departure },
            &[object()],
        )
    }

    /// Gives the severity of what the second of two plans says, which is the same whichever that is.
    fn verdict(plans: [Plan; 2]) -> Option<Severity> {
        let [one, other] = [[0, 1], [1, 0]].map(|[first, second]| {
            let mut moves = MoveCheck::default();
            assert!(plans[first](&mut moves).is_empty());
            plans[second](&mut moves).first().map(|said| said.severity)
        });
        assert_eq!(one, other);
        one
    }

    #[test]
    fn an_object_that_leaves_a_bundle_for_another_fails_the_plan_if_it_could_be_deleted() {
        let cases = [
            (Departure::Deleted, true, true, Some(Severity::Error)),
            (Departure::MayLeave, true, true, Some(Severity::Error)),
            (Departure::LetGo, true, false, Some(Severity::Error)),
            (Departure::LetGo, true, true, None),
            (Departure::Deleted, false, true, Some(Severity::Error)),
            (Departure::Deleted, false, false, Some(Severity::Warning)),
        ];
        for (departure, is_known, adopts, wanted) in cases {
            assert_eq!(verdict([&|it| prune(it, departure), &|it| it.want(source(is_known, adopts))]), wanted);
        }
    }

    #[test]
    fn so_does_one_that_moves_between_a_bundle_and_a_resource_of_its_own() {
        let configure = &|it: &mut MoveCheck| it.configure(&object());
        let destroy = &|it: &mut MoveCheck| it.destroy(&object());
        assert_eq!(verdict([configure, &|it| prune(it, Departure::Deleted)]), Some(Severity::Error));
        assert_eq!(verdict([configure, &|it| prune(it, Departure::LetGo)]), None);
        assert_eq!(verdict([destroy, &|it| it.want(source(true, true))]), Some(Severity::Error));
        assert_eq!(verdict([destroy, &|it| it.want(source(false, true))]), Some(Severity::Warning));
        assert_eq!(verdict([configure, destroy]), None);
    }
}
