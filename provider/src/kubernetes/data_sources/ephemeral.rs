//! What an ephemeral resource makes of an object that does not exist.

use async_trait::async_trait;
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Path, Resource, Value};

use crate::common::DataSource;
use crate::kubernetes::session::Session;

/// A data source whose attributes are unknown, and not null, while its object is missing. The same apply may make the
/// object, and a null that reached a write-only attribute would empty a Secret with nothing in the plan to show it.
pub struct UnknownIfMissing(pub Box<dyn DataSource<Session>>);

#[async_trait]
impl DataSource<Session> for UnknownIfMissing {
    fn names(&self) -> &'static [&'static str] {
        self.0.names()
    }

    fn schema(&self) -> &'static Resource {
        self.0.schema()
    }

    async fn read(&self, session: &Session, config: Value) -> Result<Outcome<Value>, Diagnostic> {
        if !config.get("binary_data").is_null() {
            let detail = "Terraform lets no ephemeral resource fill in a configured attribute. Remove it and read data, where a \
                          value that is not UTF-8 is \"(binary) base64:\" and its base64.";
            return Err(Diagnostic::error("binary_data cannot ask for keys here", detail).at(Path::root("binary_data")));
        }

        let Outcome { value: mut state, mut diagnostics } = self.0.read(session, config).await?;
        if state.at(&["metadata", "uid"]).is_null() && state.get("object").is_null() {
            for field in self.schema().block.fields.iter().filter(|field| field.shape.scalar().is_some()) {
                if state.get(field.name).is_null() {
                    state.set_at(&[field.name], Value::Unknown);
                }
            }

            let detail = "Its attributes are unknown. Unless it exists by then, an apply stops at whatever uses them. If this \
                          configuration makes it, name that in depends_on.";
            for missing in &mut diagnostics {
                missing.detail = detail.to_owned();
            }
        }
        Ok(Outcome { value: state, diagnostics })
    }
}
