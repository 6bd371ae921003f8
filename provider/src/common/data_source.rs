//! The trait that every data source implements.

use async_trait::async_trait;
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Resource, Value};

/// One data source type.
#[async_trait]
pub trait DataSource<S>: Send + Sync {
    /// Its name in Terraform, then any aliases.
    fn names(&self) -> &'static [&'static str];
    fn schema(&self) -> &'static Resource;
    async fn read(&self, session: &S, config: Value) -> Result<Outcome<Value>, Diagnostic>;
}
