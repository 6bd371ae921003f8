//! The provider block's schema.

use keelson_schema::{Block, Field, Rule, Scalar, Shape, Usage};

use crate::common::setting::{STRINGS, block, secret, setting, string};

pub static SCHEMA: Block = Block {
    description: "Manages objects in a Kubernetes cluster.",
    fields: &[
        string("client_certificate", "A PEM client certificate. Variable: KUBE_CLIENT_CERT_DATA."),
        secret("client_key", "The PEM key of the client certificate. Variable: KUBE_CLIENT_KEY_DATA."),
        string("cluster_ca_certificate", "The PEM certificates to trust. Variable: KUBE_CLUSTER_CA_CERT_DATA."),
        string("config_context", "The kubeconfig's context to use. Variable: KUBE_CTX."),
        string("config_context_auth_info", "The kubeconfig's user to use. Variable: KUBE_CTX_AUTH_INFO."),
        string("config_context_cluster", "The kubeconfig's cluster to use. Variable: KUBE_CTX_CLUSTER."),
        Field {
            rules: &[Rule::ConflictsWith("config_paths")],
            ..string("config_path", "A kubeconfig file. Variable: KUBE_CONFIG_PATH.")
        },
        setting("config_paths", STRINGS, "Kubeconfig files to merge. Variable: KUBE_CONFIG_PATHS."),
        block("exec", &EXEC),
        block("experiments", &EXPERIMENTS),
        string("host", "The API server's URL. Variable: KUBE_HOST."),
        setting("ignore_annotations", STRINGS, "Regular expressions for annotations that are never drift."),
        setting(
            "ignore_field_managers",
            STRINGS,
            "Regular expressions for field managers whose additions are never drift.",
        ),
        setting("ignore_labels", STRINGS, "Regular expressions for labels that are never drift."),
        setting(
            "insecure",
            Shape::Scalar(Scalar::Bool),
            "Do not verify the server's certificate. Variable: KUBE_INSECURE.",
        ),
        secret("password", "The password for basic authentication. Variable: KUBE_PASSWORD."),
        string("proxy_url", "An http, https or socks5 proxy. Variable: KUBE_PROXY_URL."),
        string("tls_server_name", "The name to expect in the server's certificate. Variable: KUBE_TLS_SERVER_NAME."),
        secret("token", "A bearer token. Variable: KUBE_TOKEN."),
        string("username", "The user for basic authentication. Variable: KUBE_USER."),
    ],
};

static EXEC: Block = Block {
    description: "A program that prints credentials. It is run without a shell.",
    fields: &[
        Field { usage: Usage::Required, ..string("api_version", "The version of ExecCredential that it prints.") },
        setting("args", STRINGS, "Its arguments."),
        Field { usage: Usage::Required, ..string("command", "The program.") },
        setting("env", Shape::Map(Scalar::String), "Further environment variables."),
    ],
};

static EXPERIMENTS: Block = Block {
    description: "Has no effect.",
    fields: &[Field {
        deprecated: Some("It has no effect."),
        ..setting("manifest_resource", Shape::Scalar(Scalar::Bool), "Has no effect.")
    }],
};
