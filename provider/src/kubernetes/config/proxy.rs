//! Which proxy carries the requests, by Go's rules.

use http::Uri;
use keelson_schema::Diagnostic;
use percent_encoding::percent_decode_str;
use proxyvars::NoProxy;
use reqwest::Url;

use super::connection::Proxy;
use super::invalid;

/// Chooses the configured proxy, or else that of `HTTPS_PROXY` unless the server is exempt.
pub fn choose(configured: Option<&str>, server: &Uri) -> Result<Option<Proxy>, Diagnostic> {
    let variable = |name: &str| {
        [name, &name.to_lowercase()].into_iter().filter_map(|name| std::env::var(name).ok()).find(|it| !it.is_empty())
    };
    if let Some(url) = configured {
        return parse(url).map(Some);
    }

    if let Some(url) = variable("HTTPS_PROXY")
        && is_proxied(server, &variable("NO_PROXY").unwrap_or_default())
    {
        return parse(&url).map(Some);
    }
    Ok(None)
}

fn is_proxied(server: &Uri, exceptions: &str) -> bool {
    let is_excepted = NoProxy::from(exceptions.to_lowercase()).matches(&server.to_string().to_lowercase());
    server.scheme_str() == Some("https") && server.host() != Some("localhost") && !is_excepted
}

/// Parses a proxy's URL. No error quotes the URL, since it may hold a password.
fn parse(text: &str) -> Result<Proxy, Diagnostic> {
    let unusable = |problem: String| invalid(format!("The proxy's URL is not valid: {problem}."));
    let whole = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
    let url = Url::parse(&whole).map_err(|error| unusable(error.to_string()))?;
    let is_socks = match url.scheme() {
        "http" | "https" => false,
        "socks5" | "socks5h" => true,
        _ => return Err(unusable("its scheme must be http, https or socks5".to_owned())),
    };

    let host = url.host_str().unwrap_or_default();
    let port = url.port_or_known_default().unwrap_or(1080);
    let address = format!("{}://{host}:{port}", url.scheme()).parse::<Uri>();
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
    let login = Some(url.username()).filter(|name| !name.is_empty());
    let login = login.map(|name| (decoded(name), decoded(url.password().unwrap_or_default())));
    Ok(Proxy { address: address.map_err(|error| unusable(error.to_string()))?, is_socks, login })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As golang.org/x/net/http/httpproxy documents them.
    #[test]
    fn exceptions_are_gos() {
        let exceptions = "Corp.test, *.wild.test,.dot.test,10.0.0.0/8,,10.*,port.test:8443,<local>,[fd00::1]";
        let hosts = [
            ("corp.test a.CORP.test a.wild.test a.dot.test 10.1.2.3 port.test:8443 [fd00::1] localhost [::1]", false),
            ("notcorp.test wild.test dot.test 11.0.0.1 port.test", true),
        ];
        for (host, wanted) in hosts.iter().flat_map(|(all, wanted)| all.split(' ').map(move |host| (host, *wanted))) {
            assert_eq!(is_proxied(&format!("https://{host}").parse().unwrap(), exceptions), wanted, "{host}");
        }
    }
}
