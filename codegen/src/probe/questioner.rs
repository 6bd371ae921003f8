//! Asks the server about the drafts of one resource.

use std::collections::{BTreeMap, BTreeSet};

use keelson_model::{Shape, Wire};
use keelson_schema::{Json, Unset, Value};

use super::draft::{Draft, NAME};
use super::layout::{Layout, parent, plural};
use super::naming::Naming;
use super::object::{self, Answer};
use super::objection::{Objection, Objections};
use super::target::Owner;
use super::trial::Trial;
use super::{Target, fixture};
use crate::Error;
use crate::server::Reply;

/// What the server has shown of the values of each field, by its block's id and its name.
pub type Observations<'a> = BTreeMap<(&'a str, &'a str), Observed>;

#[derive(Clone, Default)]
pub struct Observed {
    /// What it has answered where nothing was sent.
    pub unsent: BTreeSet<Value>,
    pub accepted: BTreeSet<Value>,
}

/// What the server makes of an update from one draft that it takes to another.
#[derive(Clone, PartialEq)]
pub enum Update {
    Taken,
    Refused(Objection),
    /// It was not asked, or its reply says nothing, for this reason.
    Untold(String),
}

impl Update {
    pub fn objection(&self) -> Option<&Objection> {
        if let Update::Refused(objection) = self { Some(objection) } else { None }
    }
}

pub struct Questioner<'a> {
    pub layout: Layout<'a>,
    pub naming: Naming,
    pub observations: Observations<'a>,
    target: &'a Target,
    created: BTreeMap<Draft, Objections>,
    /// The values that the server has listed, by path.
    supported: BTreeMap<String, Vec<String>>,
}

impl<'a> Questioner<'a> {
    pub fn new(layout: Layout<'a>, target: &'a Target) -> Self {
        Questioner {
            layout,
            naming: Naming::Free,
            observations: Observations::new(),
            target,
            created: BTreeMap::new(),
            supported: BTreeMap::new(),
        }
    }

    /// Gives a draft the name with this number. Two resources may be of one kind, so it has the resource's too.
    pub fn named(&self, draft: &Draft, number: usize) -> Draft {
        self.naming.apply(draft, &fixture::name(self.layout), number)
    }

    /// Creates the draft's object in a dry run.
    pub fn try_create(&mut self, draft: &Draft) -> Result<Objections, Error> {
        if let Some(objections) = self.created.get(draft) {
            return Ok(objections.clone());
        }
        if let Some(path) = self.naming.lacking_in(draft) {
            let message = format!("{path}: the object's name needs it");
            return Ok(vec![Objection { path: path.to_owned(), message, is_alteration: false }]);
        }
        let named = self.named(draft, 0);
        let objections = match self.dry_run(&named)? {
            Ok(object) => {
                let answer = Answer::to(self.layout, draft, object);
                let objections = Vec::from_iter(Objection::alteration(&answer, &named));
                if objections.is_empty() {
                    self.observe(draft, &answer);
                }
                objections
            }
            Err(refusal) => Objection::all_in(&refusal, self.layout, draft),
        };
        for objection in &objections {
            self.supported.extend(objection.supported().map(|values| (objection.path.clone(), values)));
        }

        let about_name = objections.iter().find(|objection| objection.path == NAME);
        if let (Naming::Free, Some(objection)) = (&self.naming, about_name)
            && let Some(naming) = Naming::asked_for(self.layout, &objection.message)
        {
            self.naming = naming;
            return self.try_create(draft);
        }
        self.created.insert(draft.clone(), objections.clone());
        Ok(objections)
    }

    pub fn takes(&mut self, draft: &Draft) -> Result<bool, Error> {
        Ok(self.try_create(draft)?.is_empty())
    }

    /// Gives the object that the server would create for a draft, even if it differs.
    pub fn answer(&self, draft: &Draft) -> Result<Option<Answer<'a>>, Error> {
        Ok(self.dry_run(&self.named(draft, 0))?.ok().map(|object| Answer::to(self.layout, draft, object)))
    }

    /// Gives what the server would store for one field of a draft. `None` if it refuses the draft.
    pub fn stored(&self, draft: &Draft, path: &str) -> Result<Option<Json>, Error> {
        Ok(self.answer(draft)?.map(|answer| answer.at(path).clone()))
    }

    pub fn try_update(&self, from: &Draft, to: &Draft) -> Result<Update, Error> {
        let sent = |draft: &Draft, number: usize| object::expand(self.layout, &self.named(draft, number));
        let trial = self.target.try_update(self.layout, |number| (sent(from, number), sent(to, number)))?;
        Ok(match trial {
            Trial::NameTaken => Update::Untold("each name that was tried is taken".to_owned()),
            Trial::NotStored(why) => Update::Untold(why),
            Trial::Refused(refusal) => {
                let mut objections = Objection::all_in(&refusal, self.layout, to).into_iter();
                objections
                    .find(|objection| !objection.path.is_empty())
                    .map_or(Update::Untold(refusal.message), Update::Refused)
            }
            Trial::Taken(object) => self.judge(from, to, &Answer::to(self.layout, to, object)),
        })
    }

    /// Tells whether a server that reports success has made an update.
    fn judge(&self, from: &Draft, to: &Draft, answer: &Answer) -> Update {
        let mut changed = Draft::default();
        for (path, value) in from.0.iter().filter(|(path, value)| to.0.get(*path) != Some(value) && !value.is_zero()) {
            changed.0.insert(path.clone(), value.clone());
        }
        let mut unnamed = to.clone();
        unnamed.0.retain(|path, _| !self.naming.identifies(path));
        let alteration = Objection::alteration(answer, &unnamed);

        let ignored = match (changed.0.keys().next(), &alteration) {
            (Some(path), _) if answer.lacks(&changed).is_none() => path,
            (None, Some(Objection { path, .. })) if !from.has(path) && answer.at(path).is_null() => path,
            (_, Some(objection)) => return Update::Untold(format!("in an update, {}", objection.message)),
            (_, None) => return Update::Taken,
        };
        let message = format!("{ignored}: the server reports success, and keeps it as it was");
        match self.target.owner {
            Owner::Probe => Update::Refused(Objection { path: ignored.clone(), message, is_alteration: true }),
            Owner::Others => Update::Untold(format!("{message}, perhaps by a policy of this cluster's")),
        }
    }

    pub fn supported_values(&self, path: &str) -> &[String] {
        self.supported.get(path).or(self.supported.get(&plural(path))).map_or(&[], Vec::as_slice)
    }

    pub fn may_store(&self) -> bool {
        self.target.may_store(self.layout)
    }

    fn dry_run(&self, named: &Draft) -> Result<Reply, Error> {
        self.target.try_create(self.layout, &object::expand(self.layout, named))
    }

    fn observe(&mut self, draft: &Draft, answer: &Answer) {
        let layout = self.layout;
        let mut children: Vec<_> = draft.blocks().flat_map(|block| layout.children(block)).collect();
        let implied = children.iter().filter(|(path, field)| field.unset == Unset::Implied && !draft.has(path));
        children.extend(implied.flat_map(|(path, _)| layout.children(path)).collect::<Vec<_>>());
        for (path, field) in children {
            let (Some(block), Wire::Key(_)) = (layout.block_id(parent(&path)), &field.wire) else { continue };
            let observed = self.observations.entry((block, &field.name)).or_default();
            match (draft.0.get(&path), &field.shape) {
                (Some(value), _) => {
                    observed.accepted.insert(value.clone());
                }
                (None, Shape::Scalar(scalar)) if object::is_sent(layout, draft, &path, field) => {
                    let value = scalar.flatten(answer.at(&path));
                    let may_be_a_copy = value.as_text().is_some() && draft.0.values().any(|own| *own == value);
                    // Another's cluster has admission of its own.
                    let is_by_policy = self.target.owner == Owner::Others && answer.is_added_by_admission(&path);
                    if !may_be_a_copy && !is_by_policy {
                        observed.unsent.insert(value);
                    }
                }
                (None, _) => {}
            }
        }
    }
}
