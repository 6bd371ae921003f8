//! The provider block and the `GOOGLE_*` variables.

use std::collections::BTreeMap;
use std::time::Duration;

use keelson_schema::{Block, Diagnostic, Field, Rule, Scalar, Shape, Usage, Value};

use crate::common::setting::{STRINGS, block, secret, setting, string, strings};

const BOOL: Shape = Shape::Scalar(Scalar::Bool);
const DURATION: Shape = Shape::Scalar(Scalar::Duration);
const DEFAULT_SCOPES: [&str; 2] =
    ["https://www.googleapis.com/auth/cloud-platform", "https://www.googleapis.com/auth/userinfo.email"];

pub static SCHEMA: Block = Block {
    description: "Manages GKE clusters and node pools.",
    fields: &[
        Field {
            rules: &[Rule::ConflictsWith("credentials"), Rule::ConflictsWith("external_credentials")],
            ..secret("access_token", "An OAuth token, or a file that holds one. Variable: GOOGLE_OAUTH_ACCESS_TOKEN.")
        },
        setting(
            "add_terraform_attribution_label",
            BOOL,
            "Label new clusters `goog-terraform-provisioned`. On unless false.",
        ),
        string("billing_project", "The project to bill with user_project_override. Variable: GOOGLE_BILLING_PROJECT."),
        string("compute_custom_endpoint", "Compute Engine's base URL. Variable: GOOGLE_COMPUTE_CUSTOM_ENDPOINT."),
        string("container_custom_endpoint", "GKE's base URL. Variable: GOOGLE_CONTAINER_CUSTOM_ENDPOINT."),
        Field {
            rules: &[Rule::ConflictsWith("external_credentials")],
            ..secret("credentials", "A credentials file, or its JSON. Variable: GOOGLE_CREDENTIALS.")
        },
        setting("default_labels", Shape::Map(Scalar::String), "Labels for every cluster."),
        Field {
            rules: &[Rule::OneOf(&["DELETE", "PREVENT", "ABANDON"])],
            ..string("deletion_policy", "For the resources that have none of their own.")
        },
        block("external_credentials", &EXTERNAL),
        string(
            "iam_credentials_custom_endpoint",
            "The base URL for impersonation. Variable: GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT.",
        ),
        string("impersonate_service_account", "The account to act as. Variable: GOOGLE_IMPERSONATE_SERVICE_ACCOUNT."),
        setting("impersonate_service_account_delegates", STRINGS, "The accounts on the way to it."),
        setting("poll_interval", DURATION, "The longest pause between two looks at an operation."),
        string("project", "The default project. Variable: GOOGLE_PROJECT."),
        string("region", "The default region. Variable: GOOGLE_REGION."),
        string("request_reason", "A reason for the audit log. Variable: CLOUDSDK_CORE_REQUEST_REASON."),
        setting("request_timeout", DURATION, "How long one request may take."),
        setting("scopes", STRINGS, "The OAuth scopes to ask for."),
        Field {
            rules: &[Rule::OneOf(&["CREATION_ONLY", "PROACTIVE"])],
            ..string(
                "terraform_attribution_label_addition_strategy",
                "With PROACTIVE, existing clusters are labelled too.",
            )
        },
        string("universe_domain", "The domain of the APIs, if not googleapis.com."),
        setting(
            "user_project_override",
            BOOL,
            "Bill requests to billing_project or the resource's. Variable: USER_PROJECT_OVERRIDE.",
        ),
        string("zone", "The default zone. Variable: GOOGLE_ZONE."),
    ],
};

pub static META: Block = Block {
    description: "What a module says about itself.",
    fields: &[string("module_name", "Added to the user agent of the requests for the module's resources.")],
};

static EXTERNAL: Block = Block {
    description: "A token of another identity provider, for workload identity federation.",
    fields: &[
        Field { usage: Usage::Required, ..string("audience", "The workload identity provider.") },
        Field { usage: Usage::Required, ..secret("identity_token", "The token.") },
        Field { usage: Usage::Required, ..string("service_account_email", "The account to act as.") },
    ],
};

#[derive(Default)]
pub struct Settings {
    /// Some of the block depends on a resource that has not been applied yet. Labels do not count, since no read needs them.
    pub is_unknown: bool,
    /// The attributes that are unknown, labels included. What the fields below hold for one of them must not be used.
    pub unknown: Vec<&'static str>,
    pub source: Source,
    pub scopes: Vec<String>,
    pub impersonated: Option<String>,
    pub delegates: Vec<String>,
    pub project: Option<String>,
    pub region: Option<String>,
    pub zone: Option<String>,
    /// This URL and the next two end with the API's version and a slash.
    pub container_url: String,
    pub compute_url: String,
    pub iam_url: String,
    pub universe: Option<String>,
    pub overrides_user_project: bool,
    pub billing_project: Option<String>,
    pub quota_project: Option<String>,
    pub request_reason: Option<String>,
    pub request_timeout: Duration,
    pub poll_interval: Duration,
    /// `None` while the labels are unknown.
    pub default_labels: Option<BTreeMap<String, Value>>,
    pub attribution: Attribution,
    pub deletion_policy: Value,
}

#[derive(Default)]
pub enum Source {
    /// Application Default Credentials.
    #[default]
    Ambient,
    Token(String),
    File(String),
    External {
        audience: String,
        token: String,
    },
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Attribution {
    Never,
    #[default]
    OnCreate,
    Always,
}

impl Attribution {
    fn read(config: &Value) -> Attribution {
        if config.get("add_terraform_attribution_label").as_bool() == Some(false) {
            return Attribution::Never;
        }

        match config.get("terraform_attribution_label_addition_strategy").as_str() {
            Some("PROACTIVE") => Attribution::Always,
            _ => Attribution::OnCreate,
        }
    }
}

impl Settings {
    /// The settings before the provider block is read.
    pub fn all_unknown() -> Settings {
        let unknown = SCHEMA.fields.iter().map(|field| field.name).collect();
        Settings { is_unknown: true, unknown, ..Settings::default() }
    }

    /// Lists the unknown attributes that decide whose token is got, from where, or with which scopes.
    pub fn unknown_for_token(&self) -> Vec<&'static str> {
        let is_impersonating = self.impersonated.is_some();
        let is_issued = is_impersonating || !matches!(self.source, Source::Token(_));
        let is_needed = |name: &&str| match *name {
            "access_token" | "credentials" | "external_credentials" | "impersonate_service_account" => true,
            "iam_credentials_custom_endpoint" | "impersonate_service_account_delegates" => is_impersonating,
            "scopes" | "universe_domain" => is_issued,
            _ => false,
        };
        self.unknown.iter().copied().filter(is_needed).collect()
    }

    /// Reads the provider block. An attribute that is set wins over its variables.
    pub fn read(
        config: &Value,
        version: &str,
        environment: impl Fn(&str) -> Option<String>,
    ) -> Result<Settings, Diagnostic> {
        let attribute = |name: &str| config.get(name).as_text().map(str::to_owned);
        let variable = |names: &[&str]| names.iter().find_map(|name| environment(name).filter(|text| !text.is_empty()));
        let text = |name: &str, variables: &[&str]| attribute(name).or_else(|| variable(variables));

        let external = |name| config.at(&["external_credentials", name]).as_text().map(str::to_owned);
        let source = (external("audience").zip(external("identity_token")))
            .map(|(audience, token)| Source::External { audience, token })
            .or_else(|| attribute("access_token").map(Source::Token))
            .or_else(|| attribute("credentials").map(Source::File))
            .or_else(|| variable(&["GOOGLE_OAUTH_ACCESS_TOKEN"]).map(Source::Token))
            .or_else(|| {
                variable(&["GOOGLE_CREDENTIALS", "GOOGLE_CLOUD_KEYFILE_JSON", "GCLOUD_KEYFILE_JSON"]).map(Source::File)
            });

        let universe = attribute("universe_domain");
        let endpoint = |name: &str, host: &str, path: &str, version: &str| {
            let Some(custom) = text(name, &[&format!("GOOGLE_{}", name.to_uppercase())]) else {
                return Ok(format!(
                    "https://{host}.{}/{path}{version}/",
                    universe.as_deref().unwrap_or("googleapis.com")
                ));
            };
            // As with HashiCorp's provider, the version is not the user's to choose.
            let url = reqwest::Url::parse(&format!("{}/", custom.trim_end_matches('/')))
                .and_then(|url| url.join(&format!("../{version}/")));
            url.map(String::from).map_err(|error| {
                Diagnostic::error(format!("Invalid {name}"), format!("{error}. Write it as https://host/v1/."))
            })
        };
        let duration = |name, seconds| {
            attribute(name)
                .and_then(|text| humantime::parse_duration(&text).ok())
                .unwrap_or(Duration::from_secs(seconds))
        };

        let scopes = strings(config.get("scopes"));
        let labels = config.get("default_labels");
        let names = SCHEMA.fields.iter().map(|field| field.name);
        let unknown: Vec<_> =
            names.filter(|name| *config == Value::Unknown || config.get(name).has_unknown()).collect();
        Ok(Settings {
            is_unknown: unknown.iter().any(|name| *name != "default_labels"),
            unknown,
            source: source.unwrap_or_default(),
            scopes: if scopes.is_empty() { DEFAULT_SCOPES.map(str::to_owned).into() } else { scopes },
            impersonated: external("service_account_email")
                .or_else(|| text("impersonate_service_account", &["GOOGLE_IMPERSONATE_SERVICE_ACCOUNT"])),
            delegates: strings(config.get("impersonate_service_account_delegates")),
            project: text(
                "project",
                &["GOOGLE_PROJECT", "GOOGLE_CLOUD_PROJECT", "GCLOUD_PROJECT", "CLOUDSDK_CORE_PROJECT"],
            ),
            region: text("region", &["GOOGLE_REGION", "GCLOUD_REGION", "CLOUDSDK_COMPUTE_REGION"])
                .map(|region| region.rsplit_once("/regions/").map_or(&*region, |(_, name)| name).to_owned()),
            zone: text("zone", &["GOOGLE_ZONE", "GCLOUD_ZONE", "CLOUDSDK_COMPUTE_ZONE"]),
            container_url: endpoint("container_custom_endpoint", "container", "", version)?,
            compute_url: endpoint("compute_custom_endpoint", "compute", "compute/", "v1")?,
            iam_url: endpoint("iam_credentials_custom_endpoint", "iamcredentials", "", "v1")?,
            overrides_user_project: (config.get("user_project_override").as_bool()).unwrap_or_else(|| {
                variable(&["USER_PROJECT_OVERRIDE"])
                    .is_some_and(|text| ["1", "t", "true"].contains(&&*text.to_lowercase()))
            }),
            billing_project: text("billing_project", &["GOOGLE_BILLING_PROJECT"]),
            quota_project: variable(&["GOOGLE_CLOUD_QUOTA_PROJECT"]),
            request_reason: text("request_reason", &["CLOUDSDK_CORE_REQUEST_REASON"]),
            request_timeout: duration("request_timeout", 120),
            poll_interval: duration("poll_interval", 10),
            default_labels: (!labels.has_unknown()).then(|| labels.as_map().cloned().unwrap_or_default()),
            attribution: Attribution::read(config),
            deletion_policy: config.get("deletion_policy").clone(),
            universe,
        })
    }
}

#[test]
fn the_block_wins_over_the_variables_and_the_provider_picks_the_version() {
    let config = Value::object([
        ("credentials", "own.json".into()),
        ("container_custom_endpoint", "http://127.0.0.1:1/gke/v1".into()),
    ]);
    let set = [("GOOGLE_OAUTH_ACCESS_TOKEN", "t"), ("GCLOUD_PROJECT", "second"), ("GOOGLE_CLOUD_PROJECT", "first")];
    let read = Settings::read(&config, "v1beta1", |name| {
        set.iter().find(|(own, _)| *own == name).map(|(_, value)| (*value).to_owned())
    })
    .unwrap();
    assert!(matches!(read.source, Source::File(_)));
    assert_eq!(
        (read.project.as_deref(), read.container_url.as_str()),
        (Some("first"), "http://127.0.0.1:1/gke/v1beta1/")
    );
    assert_eq!(read.compute_url, "https://compute.googleapis.com/compute/v1/");
}

#[test]
fn a_region_may_be_a_link_and_a_flag_is_read_as_go_reads_it() {
    let config = Value::object([("region", "https://compute.example/compute/v1/projects/p/regions/us-east1".into())]);
    let read = Settings::read(&config, "v1", |name| (name == "USER_PROJECT_OVERRIDE").then(|| "1".to_owned())).unwrap();
    assert_eq!((read.region.as_deref(), read.overrides_user_project), (Some("us-east1"), true));
}

#[test]
fn a_token_waits_only_for_the_settings_that_it_is_made_from() {
    let awaited = |known: &[&str]| {
        let open = ["project", "scopes", "impersonate_service_account_delegates"].map(|name| (name, Value::Unknown));
        let config = Value::object(known.iter().map(|name| (*name, Value::from("given"))).chain(open));
        Settings::read(&config, "v1", |_| None).unwrap().unknown_for_token()
    };
    assert!(awaited(&["access_token"]).is_empty());
    assert_eq!(awaited(&["credentials"]), ["scopes"]);
    assert_eq!(
        awaited(&["access_token", "impersonate_service_account"]),
        ["impersonate_service_account_delegates", "scopes"]
    );
}
