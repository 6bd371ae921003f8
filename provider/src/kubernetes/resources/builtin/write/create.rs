//! Creates a typed resource's object with a POST.

use keelson_schema::{Json, JsonMap, put_at};

use super::{Accepted, Request, Writer};
use crate::common::Failure;
use crate::kubernetes::client::{ApiError, Reason};
use crate::kubernetes::engine::ready::Waiter;
use crate::kubernetes::engine::write::{Created, MOST_NAMES, Run, generated_name, is_taken, recover};
use crate::kubernetes::kinds::typed;
use crate::kubernetes::kinds::typed::service_account::DEFAULT_ACCOUNT;
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::object::{Address, failure_on};
use crate::kubernetes::resources::builtin::errors::{already_exists, refusals};
use crate::kubernetes::resources::builtin::private::Private;

impl Writer<'_> {
    pub(super) async fn post(&self, mut address: Address) -> Result<Accepted, Failure> {
        let mut sent = (self.kind.expand)(self.change.planned, self.change.origins);
        let mut private = Private::default();
        typed::close(self.kind, &mut sent, self.states(), &mut private.configured);
        address.skip_unserved(self.cluster).await;

        let mut names = Vec::new();
        if address.name.is_empty()
            && let Some(prefix) = sent.get("metadata").and_then(|it| it["generateName"].as_str())
        {
            names.extend((0..MOST_NAMES).map(|_| generated_name(prefix)));
        }
        let is_generated = !names.is_empty();
        address.name = names.pop().unwrap_or(address.name);

        let Created { answer, unconfirmed } = loop {
            put_at(sent.entry("metadata").or_insert(Json::Null), "/name", address.name.as_str().into());
            if !is_generated && !address.name.is_empty() {
                self.refuse_taken_name(&address).await?;
            }
            self.check_support(&address, Request::Create(&sent), &sent).await?;
            match self.try_create(&address, &sent).await {
                Ok(created) => break created,
                Err(error)
                    if error.is(&Reason::AlreadyExists)
                        && let Some(name) = names.pop() =>
                {
                    address.name = name
                }
                Err(error) => {
                    address.reroute(self.cluster, error).await.map_err(|error| refusals("create", &address, &error))?;
                }
            }
        };
        Ok(Accepted { address, sent, answer, private, is_noop: false, unconfirmed })
    }

    /// Waits for the object that the cluster makes, and updates it.
    pub(super) async fn adopt(&self, address: Address) -> Result<Accepted, Failure> {
        let address = Address { name: DEFAULT_ACCOUNT.to_owned(), ..address };
        let waiter = Waiter::new(self.session, self.cluster, address.target(), Json::Null, self.change.timeout);
        waiter.until_exists("appear", address.collection(), &address.name).await?;
        self.patch(address).await
    }

    async fn refuse_taken_name(&self, address: &Address) -> Result<(), Failure> {
        if is_taken(self.cluster, &address.target()).await.map_err(|error| failure_on("create", address, &error))? {
            return Err(already_exists(address).into());
        }
        Ok(())
    }

    async fn try_create(&self, address: &Address, sent: &JsonMap) -> Result<Created, ApiError> {
        let error = match self.send(address, Request::Create(sent), Run::Real).await {
            Ok(answer) => return Ok(answer.into()),
            Err(error) => error,
        };
        let served = address.in_served_shape(sent.clone()).into();
        let mut created = recover(self.cluster, &address.target(), FIELD_MANAGER, &served, error).await?;
        created.answer.object = address.in_own_shape(created.answer.object);
        Ok(created)
    }
}
