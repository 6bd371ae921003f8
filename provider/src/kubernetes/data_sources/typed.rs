//! The data sources for built-in kinds.

use async_trait::async_trait;
use generated::kubernetes::Kind;
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Resource, Value, fill_zeros};

use super::missing;
use crate::common::DataSource;
use crate::kubernetes::kinds::typed::{self, Configured};
use crate::kubernetes::object::{Address, failure_on, segment};
use crate::kubernetes::session::Session;

/// The data source for one kind.
pub struct OfKind(pub &'static Kind);

#[async_trait]
impl DataSource<Session> for OfKind {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    async fn read(&self, session: &Session, config: Value) -> Result<Outcome<Value>, Diagnostic> {
        let cluster = session.cluster().await?;
        let kind = self.0;
        let mut address = Address::planned(kind, &config)?;
        segment(&address.name)?;
        let mut outcome = match address.get(cluster).await.map_err(|error| failure_on("read", &address, &error))? {
            Some(mut live) => {
                typed::show(kind, &mut live, &config, &mut Configured::default());
                let mut state = (kind.flatten)(&live);
                fill_zeros(kind.schema.block, &mut state);
                Outcome::of(state)
            }
            // Configurations written for HashiCorp's provider test for null to learn whether an object exists.
            None => Outcome { value: config, diagnostics: vec![missing(&address)] },
        };
        outcome.value.set_at(&["id"], Value::String(address.id()));
        Ok(outcome)
    }
}
