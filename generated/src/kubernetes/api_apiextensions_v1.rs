// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `apiextensions.v1.CustomResourceColumnDefinition`
pub static CUSTOM_RESOURCE_COLUMN_DEFINITION: Block = Block {
    description: "CustomResourceColumnDefinition specifies a column for server side printing.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "description",
                Wire::Key("description"),
                Shape::Scalar(Scalar::String),
                "description is a human readable description of this column.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "format",
                Wire::Key("format"),
                Shape::Scalar(Scalar::String),
                "format is an optional OpenAPI type definition for this column.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "json_path",
                Wire::Key("jsonPath"),
                Shape::Scalar(Scalar::String),
                "jsonPath is a simple JSON path (i.e. with array notation) which is evaluated against each custom resource to produce the value for this column.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is a human readable name for the column.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "priority",
                Wire::Key("priority"),
                Shape::Scalar(Scalar::Integer),
                "priority is an integer defining the relative importance of this column compared to others.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type is an OpenAPI type definition for this column.",
            )
        },
    ],
};
/// `apiextensions.v1.CustomResourceConversion`
pub static CUSTOM_RESOURCE_CONVERSION: Block = Block {
    description: "CustomResourceConversion describes how to convert different versions of a CR.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("None")),
            ..Field::new(
                "strategy",
                Wire::Key("strategy"),
                Shape::Scalar(Scalar::String),
                "strategy specifies how custom resources are converted between versions.",
            )
        },
        Field::new(
            "webhook",
            Wire::Key("webhook"),
            Shape::Nested(Nested::new(&WEBHOOK_CONVERSION, Nesting::One)),
            "webhook describes how to call the conversion webhook.",
        ),
    ],
};
/// `apiextensions.v1.CustomResourceDefinitionCondition`
pub static CUSTOM_RESOURCE_DEFINITION_CONDITION: Block = Block {
    description: "CustomResourceDefinitionCondition contains details for the current condition of this pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message is a human-readable message indicating details about last transition.",
            )
        },
        Field {
            since: 35,
            ..Field::new(
                "observed_generation",
                Wire::Key("observedGeneration"),
                Shape::Scalar(Scalar::Integer),
                "observedGeneration represents the .metadata.generation that the condition was set based upon.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason is a unique, one-word, CamelCase reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "status is the status of the condition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type is the type of the condition.",
            )
        },
    ],
};
/// `apiextensions.v1.CustomResourceDefinitionNames`
pub static CUSTOM_RESOURCE_DEFINITION_NAMES: Block = Block {
    description: "CustomResourceDefinitionNames indicates the names to serve this CustomResourceDefinition",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "categories",
                Wire::Key("categories"),
                Shape::List(Scalar::String),
                "categories is a list of grouped resources this custom resource belongs to (e.g. 'all').",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind is the serialized kind of the resource.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Rule("list_kind")),
            ..Field::new(
                "list_kind",
                Wire::Key("listKind"),
                Shape::Scalar(Scalar::String),
                "listKind is the serialized kind of the list for this resource.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "plural",
                Wire::Key("plural"),
                Shape::Scalar(Scalar::String),
                "plural is the plural name of the resource to serve.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "short_names",
                Wire::Key("shortNames"),
                Shape::List(Scalar::String),
                "shortNames are short names for the resource, exposed in API discovery documents, and used by clients to support invocations like `kubectl get <shortname>`.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Rule("singular_name")),
            ..Field::new(
                "singular",
                Wire::Key("singular"),
                Shape::Scalar(Scalar::String),
                "singular is the singular name of the resource.",
            )
        },
    ],
};
/// `apiextensions.v1.CustomResourceDefinitionSpec`
pub static CUSTOM_RESOURCE_DEFINITION_SPEC: Block = Block {
    description: "CustomResourceDefinitionSpec describes how a user wants their resource to appear",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "conversion",
                Wire::Key("conversion"),
                Shape::Nested(Nested::new(&CUSTOM_RESOURCE_CONVERSION, Nesting::One)),
                "conversion defines conversion settings for the CRD.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "group",
                Wire::Key("group"),
                Shape::Scalar(Scalar::String),
                "group is the API group of the defined custom resource.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "names",
                Wire::Key("names"),
                Shape::Nested(
                    Nested::new(&CUSTOM_RESOURCE_DEFINITION_NAMES, Nesting::One),
                ),
                "names specify the resource and kind names for the custom resource.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "scope indicates whether the defined custom resource is cluster- or namespace-scoped.",
            )
        },
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "version",
                Wire::Key("versions"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&CUSTOM_RESOURCE_DEFINITION_VERSION, Nesting::List)
                }),
                "versions is the list of all API versions of the defined custom resource.",
            )
        },
    ],
};
/// `apiextensions.v1.CustomResourceDefinitionStatus`
pub static CUSTOM_RESOURCE_DEFINITION_STATUS: Block = Block {
    description: "CustomResourceDefinitionStatus indicates the state of the CustomResourceDefinition",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "accepted_names",
                Wire::Key("acceptedNames"),
                Shape::Nested(
                    Nested::new(&CUSTOM_RESOURCE_DEFINITION_NAMES, Nesting::One),
                ),
                "acceptedNames are the names that are actually being used to serve discovery.",
            )
        },
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&CUSTOM_RESOURCE_DEFINITION_CONDITION, Nesting::List)
            }),
            "conditions indicate state for particular aspects of a CustomResourceDefinition",
        ),
        Field {
            since: 35,
            ..Field::new(
                "observed_generation",
                Wire::Key("observedGeneration"),
                Shape::Scalar(Scalar::Integer),
                "The generation observed by the CRD controller.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "stored_versions",
                Wire::Key("storedVersions"),
                Shape::List(Scalar::String),
                "storedVersions lists all versions of CustomResources that were ever persisted.",
            )
        },
    ],
};
/// `apiextensions.v1.CustomResourceDefinitionVersion`
pub static CUSTOM_RESOURCE_DEFINITION_VERSION: Block = Block {
    description: "CustomResourceDefinitionVersion describes a version for CRD.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "additional_printer_column",
                Wire::Key("additionalPrinterColumns"),
                Shape::Nested(
                    Nested::new(&CUSTOM_RESOURCE_COLUMN_DEFINITION, Nesting::List),
                ),
                "additionalPrinterColumns specifies additional columns returned in Table output.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 19,
            ..Field::new(
                "deprecated",
                Wire::Key("deprecated"),
                Shape::Scalar(Scalar::Bool),
                "deprecated indicates this version of the custom resource API is deprecated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 19,
            ..Field::new(
                "deprecation_warning",
                Wire::Key("deprecationWarning"),
                Shape::Scalar(Scalar::String),
                "deprecationWarning overrides the default warning returned to API clients.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the version name, e.g. “v1”, “v2beta1”, etc.",
            )
        },
        Field::new(
            "schema",
            Wire::Key("schema"),
            Shape::Nested(Nested::new(&CUSTOM_RESOURCE_VALIDATION, Nesting::One)),
            "schema describes the schema used for validation, pruning, and defaulting of this version of the custom resource.",
        ),
        Field {
            atomic: true,
            since: 30,
            ..Field::new(
                "selectable_field",
                Wire::Key("selectableFields"),
                Shape::Nested(Nested::new(&SELECTABLE_FIELD, Nesting::List)),
                "selectableFields specifies paths to fields that may be used as field selectors.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "served",
                Wire::Key("served"),
                Shape::Scalar(Scalar::Bool),
                "served is a flag enabling/disabling this version from being served via REST APIs",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "storage",
                Wire::Key("storage"),
                Shape::Scalar(Scalar::Bool),
                "storage indicates this version should be used when persisting custom resources to storage.",
            )
        },
        Field::new(
            "subresources",
            Wire::Key("subresources"),
            Shape::Nested(Nested::new(&CUSTOM_RESOURCE_SUBRESOURCES, Nesting::One)),
            "subresources specify what subresources this version of the defined custom resource have.",
        ),
    ],
};
/// `apiextensions.v1.CustomResourceSubresourceScale`
pub static CUSTOM_RESOURCE_SUBRESOURCE_SCALE: Block = Block {
    description: "CustomResourceSubresourceScale defines how to serve the scale subresource for CustomResources.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "label_selector_path",
                Wire::Key("labelSelectorPath"),
                Shape::Scalar(Scalar::String),
                "labelSelectorPath defines the JSON path inside of a custom resource that corresponds to Scale `status.selector`.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "spec_replicas_path",
                Wire::Key("specReplicasPath"),
                Shape::Scalar(Scalar::String),
                "specReplicasPath defines the JSON path inside of a custom resource that corresponds to Scale `spec.replicas`.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status_replicas_path",
                Wire::Key("statusReplicasPath"),
                Shape::Scalar(Scalar::String),
                "statusReplicasPath defines the JSON path inside of a custom resource that corresponds to Scale `status.replicas`.",
            )
        },
    ],
};
/// `apiextensions.v1.CustomResourceSubresources`
pub static CUSTOM_RESOURCE_SUBRESOURCES: Block = Block {
    description: "CustomResourceSubresources defines the status and scale subresources for CustomResources.",
    fields: &[
        Field::new(
            "scale",
            Wire::Key("scale"),
            Shape::Nested(Nested::new(&CUSTOM_RESOURCE_SUBRESOURCE_SCALE, Nesting::One)),
            "scale indicates the custom resource should serve a `/scale` subresource that returns an `autoscaling/v1` Scale object.",
        ),
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::Json),
                "status indicates the custom resource should serve a `/status` subresource.",
            )
        },
    ],
};
/// `apiextensions.v1.CustomResourceValidation`
pub static CUSTOM_RESOURCE_VALIDATION: Block = Block {
    description: "CustomResourceValidation is a list of validation methods for CustomResources.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "open_api_v3_schema",
                Wire::Key("openAPIV3Schema"),
                Shape::Scalar(Scalar::Json),
                "openAPIV3Schema is the OpenAPI v3 schema to use for validation and pruning.",
            )
        },
    ],
};
/// `apiextensions.v1.SelectableField`
pub static SELECTABLE_FIELD: Block = Block {
    description: "SelectableField specifies the JSON path of a field that may be used with field selectors.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "json_path",
                Wire::Key("jsonPath"),
                Shape::Scalar(Scalar::String),
                "jsonPath is a simple JSON path which is evaluated against each custom resource to produce a field selector value.",
            )
        },
    ],
};
/// `apiextensions.v1.ServiceReference`
pub static SERVICE_REFERENCE: Block = Block {
    description: "ServiceReference holds a reference to Service.legacy.k8s.io",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the service.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "namespace is the namespace of the service.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is an optional URL path at which the webhook will be contacted.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(443)),
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "port is an optional service port at which the webhook will be contacted. `port` should be a valid port number (1-65535, inclusive).",
            )
        },
    ],
};
/// `apiextensions.v1.WebhookClientConfig`
pub static WEBHOOK_CLIENT_CONFIG: Block = Block {
    description: "WebhookClientConfig contains the information to make a TLS connection with the webhook.",
    fields: &[
        Field {
            unset: Unset::Shared,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "ca_bundle",
                Wire::Key("caBundle"),
                Shape::Scalar(Scalar::Base64),
                "caBundle is a PEM encoded CA bundle which will be used to validate the webhook's server certificate.",
            )
        },
        Field::new(
            "service",
            Wire::Key("service"),
            Shape::Nested(Nested::new(&SERVICE_REFERENCE, Nesting::One)),
            "service is a reference to the service for this webhook.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "url",
                Wire::Key("url"),
                Shape::Scalar(Scalar::String),
                "url gives the location of the webhook, in standard URL form (`scheme://host:port/path`).",
            )
        },
    ],
};
/// `apiextensions.v1.WebhookConversion`
pub static WEBHOOK_CONVERSION: Block = Block {
    description: "WebhookConversion describes how to call a conversion webhook",
    fields: &[
        Field::new(
            "client_config",
            Wire::Key("clientConfig"),
            Shape::Nested(Nested::new(&WEBHOOK_CLIENT_CONFIG, Nesting::One)),
            "clientConfig is the instructions for how to call the webhook if strategy is `Webhook`.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "conversion_review_versions",
                Wire::Key("conversionReviewVersions"),
                Shape::List(Scalar::String),
                "conversionReviewVersions is an ordered list of preferred `ConversionReview` versions the Webhook expects.",
            )
        },
    ],
};
