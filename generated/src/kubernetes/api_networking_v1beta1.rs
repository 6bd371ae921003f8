// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `networking.v1beta1.HTTPIngressPath`
pub static HTTP_INGRESS_PATH: Block = Block {
    description: "HTTPIngressPath associates a path with a backend.",
    fields: &[
        Field::new(
            "backend",
            Wire::Key("backend"),
            Shape::Nested(Nested::new(&INGRESS_BACKEND, Nesting::One)),
            "Backend defines the referenced service endpoint to which the traffic will be forwarded to.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "Path is matched against the path of an incoming request.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            since: 18,
            default: Some(Literal::String("ImplementationSpecific")),
            ..Field::new(
                "path_type",
                Wire::Key("pathType"),
                Shape::Scalar(Scalar::String),
                "PathType determines the interpretation of the Path matching.",
            )
        },
    ],
};
/// `networking.v1beta1.HTTPIngressRuleValue`
pub static HTTP_INGRESS_RULE_VALUE: Block = Block {
    description: "HTTPIngressRuleValue is a list of http selectors pointing to backends.",
    fields: &[
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "path",
                Wire::Key("paths"),
                Shape::Nested(Nested::new(&HTTP_INGRESS_PATH, Nesting::List)),
                "A collection of paths that map requests to backends.",
            )
        },
    ],
};
/// `networking.v1beta1.IngressBackend`
pub static INGRESS_BACKEND: Block = Block {
    description: "IngressBackend describes all endpoints for a given service and port.",
    fields: &[
        Field {
            atomic: true,
            since: 18,
            ..Field::new(
                "resource",
                Wire::Key("resource"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::TYPED_LOCAL_OBJECT_REFERENCE,
                        Nesting::One,
                    ),
                ),
                "Resource is an ObjectRef to another Kubernetes resource in the namespace of the Ingress object.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "service_name",
                Wire::Key("serviceName"),
                Shape::Scalar(Scalar::String),
                "Specifies the name of the referenced service.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "service_port",
                Wire::Key("servicePort"),
                Shape::Scalar(Scalar::IntOrString),
                "Specifies the port of the referenced service.",
            )
        },
    ],
};
/// `networking.v1beta1.IngressRule`
pub static INGRESS_RULE: Block = Block {
    description: "IngressRule represents the rules mapping the paths under a specified host to the related backend services.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host",
                Wire::Key("host"),
                Shape::Scalar(Scalar::String),
                "Host is the fully qualified domain name of a network host, as defined by RFC 3986.",
            )
        },
        Field::new(
            "http",
            Wire::Key("http"),
            Shape::Nested(Nested::new(&HTTP_INGRESS_RULE_VALUE, Nesting::One)),
            "HTTPIngressRuleValue is a list of http selectors pointing to backends.",
        ),
    ],
};
/// `networking.v1beta1.IngressSpec`
pub static INGRESS_SPEC: Block = Block {
    description: "IngressSpec describes the Ingress the user wishes to exist.",
    fields: &[
        Field::new(
            "backend",
            Wire::Key("backend"),
            Shape::Nested(Nested::new(&INGRESS_BACKEND, Nesting::One)),
            "A default backend capable of servicing requests that don't match any rule.",
        ),
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            since: 18,
            ..Field::new(
                "ingress_class_name",
                Wire::Key("ingressClassName"),
                Shape::Scalar(Scalar::String),
                "IngressClassName is the name of the IngressClass cluster resource.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(Nested::new(&INGRESS_RULE, Nesting::List)),
                "A list of host rules used to configure the Ingress.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "tls",
                Wire::Key("tls"),
                Shape::Nested(Nested::new(&INGRESS_TLS, Nesting::List)),
                "TLS configuration.",
            )
        },
    ],
};
/// `networking.v1beta1.IngressStatus`
pub static INGRESS_STATUS: Block = Block {
    description: "IngressStatus describe the current state of the Ingress.",
    fields: &[
        Field::new(
            "load_balancer",
            Wire::Key("loadBalancer"),
            Shape::Nested(
                Nested::new(&super::api_core_v1::LOAD_BALANCER_STATUS, Nesting::One),
            ),
            "LoadBalancer contains the current status of the load-balancer.",
        ),
    ],
};
/// `networking.v1beta1.IngressTLS`
pub static INGRESS_TLS: Block = Block {
    description: "IngressTLS describes the transport layer security associated with an Ingress.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "hosts",
                Wire::Key("hosts"),
                Shape::List(Scalar::String),
                "Hosts are a list of hosts included in the TLS certificate.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "secret_name",
                Wire::Key("secretName"),
                Shape::Scalar(Scalar::String),
                "SecretName is the name of the secret used to terminate TLS traffic on port 443.",
            )
        },
    ],
};
