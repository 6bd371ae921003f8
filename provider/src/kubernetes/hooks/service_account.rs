//! The token Secret that clusters before 1.24 make for every service account.

use http::Method;
use keelson_schema::{Diagnostic, Json, JsonMap, Value};

use super::Lens;
use super::readiness::done_if;
use crate::kubernetes::explain::{Scope, items, text};
use crate::kubernetes::private::Private;
use crate::kubernetes::wait::Waiter;

pub struct DefaultSecret;

impl Lens for DefaultSecret {
    fn show(&self, object: &mut JsonMap, _: &Value, _: &mut Private) {
        let name = object
            .get("metadata")
            .zip(object.get("secrets"))
            .and_then(|(metadata, secrets)| generated_secret(metadata, secrets));
        let name = name.unwrap_or_default().into();
        object.insert("default_secret_name".to_owned(), name);
    }
}

pub async fn wait_for_secret(waiter: &mut Waiter<'_>) -> Result<(), Diagnostic> {
    let version = waiter.cluster.call(Method::GET, "/version", None).await;
    // Some vendors append a plus sign.
    let minor =
        version.ok().and_then(|answer| text(answer.object.get("minor")?).trim_end_matches('+').parse::<u32>().ok());
    if minor.is_none_or(|minor| minor >= 24) {
        return Ok(());
    }
    let check = |object: &Json| {
        done_if(
            generated_secret(&object["metadata"], &object["secrets"]).is_some(),
            "The token controller has not made one.",
        )
    };
    waiter.until("get its token Secret", Scope::Object, check).await
}

fn generated_secret<'a>(metadata: &Json, secrets: &'a Json) -> Option<&'a str> {
    // The server appends five characters to at most 58 of the prefix.
    let prefix: String = format!("{}-token-", text(&metadata["name"])).chars().take(58).collect();
    items(secrets)
        .map(|secret| text(&secret["name"]))
        .find(|name| name.strip_prefix(&prefix).is_some_and(|suffix| suffix.len() == 5))
}
