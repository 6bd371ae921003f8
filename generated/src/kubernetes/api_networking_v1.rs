// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `networking.v1.HTTPIngressPath`
pub static HTTP_INGRESS_PATH: Block = Block {
    description: "HTTPIngressPath associates a path with a backend.",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "backend",
                Wire::Key("backend"),
                Shape::Nested(Nested::new(&INGRESS_BACKEND, Nesting::One)),
                "backend defines the referenced service endpoint to which the traffic will be forwarded to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is matched against the path of an incoming request.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            since: 18,
            default: Some(Literal::String("ImplementationSpecific")),
            rules: &[Rule::KnownValues(&["Exact", "ImplementationSpecific", "Prefix"])],
            ..Field::new(
                "path_type",
                Wire::Key("pathType"),
                Shape::Scalar(Scalar::String),
                "pathType determines the interpretation of the path matching.",
            )
        },
    ],
};
/// `networking.v1.HTTPIngressRuleValue`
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
                "paths is a collection of paths that map requests to backends.",
            )
        },
    ],
};
/// `networking.v1.IPAddressSpec`
pub static IP_ADDRESS_SPEC: Block = Block {
    description: "IPAddressSpec describe the attributes in an IP Address.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "parent_ref",
                Wire::Key("parentRef"),
                Shape::Nested(Nested::new(&PARENT_REFERENCE, Nesting::One)),
                "parentRef references the resource that an IPAddress is attached to.",
            )
        },
    ],
};
/// `networking.v1.IPBlock`
pub static IP_BLOCK: Block = Block {
    description: "IPBlock describes a particular CIDR (Ex. \"192.168.1.0/24\",\"2001:db8::/64\") that is allowed to the pods matched by a NetworkPolicySpec's podSelector.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "cidr",
                Wire::Key("cidr"),
                Shape::Scalar(Scalar::String),
                "cidr is a string representing the IPBlock Valid examples are \"192.168.1.0/24\" or \"2001:db8::/64\"",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "except",
                Wire::Key("except"),
                Shape::List(Scalar::String),
                "except is a slice of CIDRs that should not be included within an IPBlock Valid examples are \"192.168.1.0/24\" or \"2001:db8::/64\" Except values will be rejected if they are outside the cidr range",
            )
        },
    ],
};
/// `networking.v1.IngressBackend`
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
                "resource is an ObjectRef to another Kubernetes resource in the namespace of the Ingress object.",
            )
        },
        Field::new(
            "service",
            Wire::Key("service"),
            Shape::Nested(Nested::new(&INGRESS_SERVICE_BACKEND, Nesting::One)),
            "service references a service as a backend.",
        ),
    ],
};
/// `networking.v1.IngressClassParametersReference`
pub static INGRESS_CLASS_PARAMETERS_REFERENCE: Block = Block {
    description: "IngressClassParametersReference identifies an API object.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "api_group",
                Wire::Key("apiGroup"),
                Shape::Scalar(Scalar::String),
                "apiGroup is the group for the resource being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind is the type of resource being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of resource being referenced.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "namespace is the namespace of the resource being referenced.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Cluster")),
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "scope represents if this refers to a cluster or namespace scoped resource.",
            )
        },
    ],
};
/// `networking.v1.IngressClassSpec`
pub static INGRESS_CLASS_SPEC: Block = Block {
    description: "IngressClassSpec provides information about the class of an Ingress.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "controller",
                Wire::Key("controller"),
                Shape::Scalar(Scalar::String),
                "controller refers to the name of the controller that should handle this class.",
            )
        },
        Field::new(
            "parameters",
            Wire::Key("parameters"),
            Shape::Nested(
                Nested::new(&INGRESS_CLASS_PARAMETERS_REFERENCE, Nesting::OneUnbounded),
            ),
            "parameters is a link to a custom resource containing additional configuration for the controller.",
        ),
    ],
};
/// `networking.v1.IngressLoadBalancerIngress`
pub static INGRESS_LOAD_BALANCER_INGRESS: Block = Block {
    description: "IngressLoadBalancerIngress represents the status of a load-balancer ingress point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hostname",
                Wire::Key("hostname"),
                Shape::Scalar(Scalar::String),
                "hostname is set for load-balancer ingress points that are DNS based.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "ip",
                Wire::Key("ip"),
                Shape::Scalar(Scalar::String),
                "ip is set for load-balancer ingress points that are IP based.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "port",
                Wire::Key("ports"),
                Shape::Nested(Nested::new(&INGRESS_PORT_STATUS, Nesting::List)),
                "ports provides information about the ports exposed by this LoadBalancer.",
            )
        },
    ],
};
/// `networking.v1.IngressLoadBalancerStatus`
pub static INGRESS_LOAD_BALANCER_STATUS: Block = Block {
    description: "IngressLoadBalancerStatus represents the status of a load-balancer.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "ingress",
                Wire::Key("ingress"),
                Shape::Nested(
                    Nested::new(&INGRESS_LOAD_BALANCER_INGRESS, Nesting::List),
                ),
                "ingress is a list containing ingress points for the load-balancer.",
            )
        },
    ],
};
/// `networking.v1.IngressPortStatus`
pub static INGRESS_PORT_STATUS: Block = Block {
    description: "IngressPortStatus represents the error condition of a service port",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "error",
                Wire::Key("error"),
                Shape::Scalar(Scalar::String),
                "error is to record the problem with the service port The format of the error shall comply with the following rules: - built-in error values shall be specified in this file and those shall use",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "port is the port number of the ingress port.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[Rule::KnownValues(&["SCTP", "TCP", "UDP"])],
            ..Field::new(
                "protocol",
                Wire::Key("protocol"),
                Shape::Scalar(Scalar::String),
                "protocol is the protocol of the ingress port.",
            )
        },
    ],
};
/// `networking.v1.IngressRule`
pub static INGRESS_RULE: Block = Block {
    description: "IngressRule represents the rules mapping the paths under a specified host to the related backend services.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host",
                Wire::Key("host"),
                Shape::Scalar(Scalar::String),
                "host is the fully qualified domain name of a network host, as defined by RFC 3986.",
            )
        },
        Field::new(
            "http",
            Wire::Key("http"),
            Shape::Nested(Nested::new(&HTTP_INGRESS_RULE_VALUE, Nesting::One)),
            "http is a HTTP IngressRuleValue, which contains a list of http selectors",
        ),
    ],
};
/// `networking.v1.IngressServiceBackend`
pub static INGRESS_SERVICE_BACKEND: Block = Block {
    description: "IngressServiceBackend references a Kubernetes Service as a Backend.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the referenced service.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Nested(Nested::new(&SERVICE_BACKEND_PORT, Nesting::One)),
                "port of the referenced service.",
            )
        },
    ],
};
/// `networking.v1.IngressSpec`
pub static INGRESS_SPEC: Block = Block {
    description: "IngressSpec describes the Ingress the user wishes to exist.",
    fields: &[
        Field::new(
            "default_backend",
            Wire::Key("defaultBackend"),
            Shape::Nested(Nested::new(&INGRESS_BACKEND, Nesting::One)),
            "defaultBackend is the backend that should handle requests that don't match any rule.",
        ),
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            since: 18,
            ..Field::new(
                "ingress_class_name",
                Wire::Key("ingressClassName"),
                Shape::Scalar(Scalar::String),
                "ingressClassName is the name of an IngressClass cluster resource.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(Nested::new(&INGRESS_RULE, Nesting::List)),
                "rules is a list of host rules used to configure the Ingress.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "tls",
                Wire::Key("tls"),
                Shape::Nested(Nested::new(&INGRESS_TLS, Nesting::List)),
                "tls represents the TLS configuration.",
            )
        },
    ],
};
/// `networking.v1.IngressStatus`
pub static INGRESS_STATUS: Block = Block {
    description: "IngressStatus describe the current state of the Ingress.",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "load_balancer",
                Wire::Key("loadBalancer"),
                Shape::Nested(Nested::new(&INGRESS_LOAD_BALANCER_STATUS, Nesting::One)),
                "loadBalancer contains the current status of the load-balancer.",
            )
        },
    ],
};
/// `networking.v1.IngressTLS`
pub static INGRESS_TLS: Block = Block {
    description: "IngressTLS describes the transport layer security associated with an ingress.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "hosts",
                Wire::Key("hosts"),
                Shape::List(Scalar::String),
                "hosts is a list of hosts included in the TLS certificate.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "secret_name",
                Wire::Key("secretName"),
                Shape::Scalar(Scalar::String),
                "secretName is the name of the secret used to terminate TLS traffic on port 443.",
            )
        },
    ],
};
/// `networking.v1.NetworkPolicyEgressRule`
pub static NETWORK_POLICY_EGRESS_RULE: Block = Block {
    description: "NetworkPolicyEgressRule describes a particular set of traffic that is allowed out of pods matched by a NetworkPolicySpec's podSelector.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "ports",
                Wire::Key("ports"),
                Shape::Nested(Nested::new(&NETWORK_POLICY_PORT, Nesting::List)),
                "ports is a list of destination ports for outgoing traffic.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "to",
                Wire::Key("to"),
                Shape::Nested(Nested::new(&NETWORK_POLICY_PEER, Nesting::List)),
                "to is a list of destinations for outgoing traffic of pods selected for this rule.",
            )
        },
    ],
};
/// `networking.v1.NetworkPolicyIngressRule`
pub static NETWORK_POLICY_INGRESS_RULE: Block = Block {
    description: "NetworkPolicyIngressRule describes a particular set of traffic that is allowed to the pods matched by a NetworkPolicySpec's podSelector.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "from",
                Wire::Key("from"),
                Shape::Nested(Nested::new(&NETWORK_POLICY_PEER, Nesting::List)),
                "from is a list of sources which should be able to access the pods selected for this rule.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "ports",
                Wire::Key("ports"),
                Shape::Nested(Nested::new(&NETWORK_POLICY_PORT, Nesting::List)),
                "ports is a list of ports which should be made accessible on the pods selected for this rule.",
            )
        },
    ],
};
/// `networking.v1.NetworkPolicyPeer`
pub static NETWORK_POLICY_PEER: Block = Block {
    description: "NetworkPolicyPeer describes a peer to allow traffic to/from.",
    fields: &[
        Field::new(
            "ip_block",
            Wire::Key("ipBlock"),
            Shape::Nested(Nested::new(&IP_BLOCK, Nesting::One)),
            "ipBlock defines policy on a particular IPBlock.",
        ),
        Field {
            atomic: true,
            ..Field::new(
                "namespace_selector",
                Wire::Key("namespaceSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "namespaceSelector selects namespaces using cluster-scoped labels.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "pod_selector",
                Wire::Key("podSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "podSelector is a label selector which selects pods.",
            )
        },
    ],
};
/// `networking.v1.NetworkPolicyPort`
pub static NETWORK_POLICY_PORT: Block = Block {
    description: "NetworkPolicyPort describes a port to allow traffic on",
    fields: &[
        Field {
            zero: Zero::Unset,
            since: 21,
            ..Field::new(
                "end_port",
                Wire::Key("endPort"),
                Shape::Scalar(Scalar::Integer),
                "endPort indicates that the range of ports from port to endPort if set, inclusive, should be allowed by the policy.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::IntOrString),
                "port represents the port on the given protocol.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("TCP")),
            rules: &[Rule::KnownValues(&["SCTP", "TCP", "UDP"])],
            ..Field::new(
                "protocol",
                Wire::Key("protocol"),
                Shape::Scalar(Scalar::String),
                "protocol represents the protocol (TCP, UDP, or SCTP) which traffic must match.",
            )
        },
    ],
};
/// `networking.v1.NetworkPolicySpec`
pub static NETWORK_POLICY_SPEC: Block = Block {
    description: "NetworkPolicySpec provides the specification of a NetworkPolicy",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "egress",
                Wire::Key("egress"),
                Shape::Nested(Nested::new(&NETWORK_POLICY_EGRESS_RULE, Nesting::List)),
                "egress is a list of egress rules to be applied to the selected pods.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "ingress",
                Wire::Key("ingress"),
                Shape::Nested(Nested::new(&NETWORK_POLICY_INGRESS_RULE, Nesting::List)),
                "ingress is a list of ingress rules to be applied to the selected pods.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "pod_selector",
                Wire::Key("podSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "podSelector selects the pods to which this NetworkPolicy object applies.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            atomic: true,
            rules: &[Rule::KnownValues(&["Egress", "Ingress"])],
            ..Field::new(
                "policy_types",
                Wire::Key("policyTypes"),
                Shape::List(Scalar::String),
                "policyTypes is a list of rule types that the NetworkPolicy relates to.",
            )
        },
    ],
};
/// `networking.v1.ParentReference`
pub static PARENT_REFERENCE: Block = Block {
    description: "ParentReference describes a reference to a parent object.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "group",
                Wire::Key("group"),
                Shape::Scalar(Scalar::String),
                "group is the group of the object being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the object being referenced.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "namespace is the namespace of the object being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource",
                Wire::Key("resource"),
                Shape::Scalar(Scalar::String),
                "resource is the resource of the object being referenced.",
            )
        },
    ],
};
/// `networking.v1.ServiceBackendPort`
pub static SERVICE_BACKEND_PORT: Block = Block {
    description: "ServiceBackendPort is the service port being referenced.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the port on the Service.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "number",
                Wire::Key("number"),
                Shape::Scalar(Scalar::Integer),
                "number is the numerical port number (e.g. 80) on the Service.",
            )
        },
    ],
};
/// `networking.v1.ServiceCIDRSpec`
pub static SERVICE_CIDR_SPEC: Block = Block {
    description: "ServiceCIDRSpec define the CIDRs the user wants to use for allocating ClusterIPs for Services.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "cidrs",
                Wire::Key("cidrs"),
                Shape::List(Scalar::String),
                "cidrs defines the IP blocks in CIDR notation (e.g. \"192.168.0.0/24\" or \"2001:db8::/64\") from which to assign service cluster IPs.",
            )
        },
    ],
};
/// `networking.v1.ServiceCIDRStatus`
pub static SERVICE_CIDR_STATUS: Block = Block {
    description: "ServiceCIDRStatus describes the current state of the ServiceCIDR.",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&super::api_meta_v1::CONDITION, Nesting::List)
            }),
            "conditions holds an array of metav1.Condition that describe the state of the ServiceCIDR.",
        ),
    ],
};
