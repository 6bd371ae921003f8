//! Logs in the form from which Terraform reads each line's level.

use std::fmt;

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

pub fn start(provider: &str) {
    let own = format!("TF_LOG_PROVIDER_{}", provider.to_uppercase().replace('-', "_"));
    let setting = [&own, "TF_LOG_PROVIDER", "TF_LOG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|level| !level.is_empty()));
    let Some(setting) = setting.filter(|level| !level.eq_ignore_ascii_case("off")) else { return };
    // To Terraform, `JSON` and any word that it does not know mean everything.
    let level = if setting.len() > 1 { setting.parse().unwrap_or(Level::TRACE) } else { Level::TRACE };

    // Only our own lines: libraries log headers and bodies, which hold secrets.
    let ours = Targets::new().with_target("provider", level).with_target("keelson_plugin", level);
    let lines = tracing_subscriber::fmt::layer().event_format(Bracketed).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

struct Bracketed;

impl<S: Subscriber + for<'a> LookupSpan<'a>, N: for<'a> FormatFields<'a> + 'static> FormatEvent<S, N> for Bracketed {
    fn format_event(&self, context: &FmtContext<'_, S, N>, mut out: Writer<'_>, event: &Event<'_>) -> fmt::Result {
        write!(out, "[{}] ", event.metadata().level())?;
        context.format_fields(out.by_ref(), event)?;
        writeln!(out)
    }
}
