// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `storage.v1.CSIDriverSpec`
pub static CSI_DRIVER_SPEC: Block = Block {
    description: "CSIDriverSpec is the specification of a CSIDriver.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            change: Change::Replace,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "attach_required",
                Wire::Key("attachRequired"),
                Shape::Scalar(Scalar::Bool),
                "attachRequired indicates this CSI volume driver requires an attach operation (because it implements the CSI ControllerPublishVolume() method), and that the Kubernetes attach detach controller should call the attach volume interface which checks the volumeattachment status and waits until the volume is attached before proceeding to mounting.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            since: 19,
            default: Some(Literal::String("ReadWriteOnceWithFSType")),
            ..Field::new(
                "fs_group_policy",
                Wire::Key("fsGroupPolicy"),
                Shape::Scalar(Scalar::String),
                "fsGroupPolicy defines if the underlying volume supports changing ownership and permission of the volume before being mounted.",
            )
        },
        Field {
            since: 33,
            ..Field::new(
                "node_allocatable_update_period_seconds",
                Wire::Key("nodeAllocatableUpdatePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "nodeAllocatableUpdatePeriodSeconds specifies the interval between periodic updates of the CSINode allocatable capacity for this driver.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "pod_info_on_mount",
                Wire::Key("podInfoOnMount"),
                Shape::Scalar(Scalar::Bool),
                "podInfoOnMount indicates this CSI volume driver requires additional pod information (like podName, podUID, etc.) during mount operations, if set to true.",
            )
        },
        Field {
            since: 36,
            ..Field::new(
                "prevent_pod_scheduling_if_missing",
                Wire::Key("preventPodSchedulingIfMissing"),
                Shape::Scalar(Scalar::Bool),
                "preventPodSchedulingIfMissing indicates that the CSI driver wants to prevent pod scheduling if the CSI driver on the node is missing.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            since: 20,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "requires_republish",
                Wire::Key("requiresRepublish"),
                Shape::Scalar(Scalar::Bool),
                "requiresRepublish indicates the CSI driver wants `NodePublishVolume` being periodically called to reflect any possible change in the mounted volume.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            since: 25,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "se_linux_mount",
                Wire::Key("seLinuxMount"),
                Shape::Scalar(Scalar::Bool),
                "seLinuxMount specifies if the CSI driver supports \"-o context\" mount option.",
            )
        },
        Field {
            since: 35,
            ..Field::new(
                "service_account_token_in_secrets",
                Wire::Key("serviceAccountTokenInSecrets"),
                Shape::Scalar(Scalar::Bool),
                "serviceAccountTokenInSecrets is an opt-in for CSI drivers to indicate that service account tokens should be passed via the Secrets field in NodePublishVolumeRequest instead of the VolumeContext field.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            since: 19,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "storage_capacity",
                Wire::Key("storageCapacity"),
                Shape::Scalar(Scalar::Bool),
                "storageCapacity indicates that the CSI volume driver wants pod scheduling to consider the storage capacity that the driver deployment will report by creating CSIStorageCapacity objects with capacity information, if set to true.",
            )
        },
        Field {
            atomic: true,
            since: 20,
            ..Field::new(
                "token_request",
                Wire::Key("tokenRequests"),
                Shape::Nested(Nested::new(&TOKEN_REQUEST, Nesting::List)),
                "tokenRequests indicates the CSI driver needs pods' service account tokens it is mounting volume for to do necessary authentication.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            change: Change::Replace,
            server_value: Some(ServerValue::Rule("persistent_mode")),
            ..Field::new(
                "volume_lifecycle_modes",
                Wire::Key("volumeLifecycleModes"),
                Shape::List(Scalar::String),
                "volumeLifecycleModes defines what kind of volumes this CSI volume driver supports.",
            )
        },
    ],
};
/// `storage.v1.CSINodeDriver`
pub static CSI_NODE_DRIVER: Block = Block {
    description: "CSINodeDriver holds information about the specification of one CSI driver installed on a node",
    fields: &[
        Field::new(
            "allocatable",
            Wire::Key("allocatable"),
            Shape::Nested(Nested::new(&VOLUME_NODE_RESOURCES, Nesting::One)),
            "allocatable represents the volume resources of a node that are available for scheduling.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name represents the name of the CSI driver that this object refers to.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "node_id",
                Wire::Key("nodeID"),
                Shape::Scalar(Scalar::String),
                "nodeID of the node from the driver point of view.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "topology_keys",
                Wire::Key("topologyKeys"),
                Shape::List(Scalar::String),
                "topologyKeys is the list of keys supported by the driver.",
            )
        },
    ],
};
/// `storage.v1.CSINodeSpec`
pub static CSI_NODE_SPEC: Block = Block {
    description: "CSINodeSpec holds information about the specification of all CSI drivers installed on a node",
    fields: &[
        Field::new(
            "driver",
            Wire::Key("drivers"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&CSI_NODE_DRIVER, Nesting::List)
            }),
            "drivers is a list of information of all CSI Drivers existing on a node.",
        ),
    ],
};
/// `storage.v1.CSINodeStatus`
pub static CSI_NODE_STATUS: Block = Block {
    description: "CSINodeStatus contains health and status information for storage on a node.",
    fields: &[
        Field::new(
            "storage_health",
            Wire::Key("storageHealth"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&STORAGE_HEALTH, Nesting::List)
            }),
            "storageHealth contains backend health reports for CSI drivers registered on the node.",
        ),
    ],
};
/// `storage.v1.StorageHealth`
pub static STORAGE_HEALTH: Block = Block {
    description: "StorageHealth contains storage backend health reported by a CSI driver on a node.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "health_condition",
                Wire::Key("healthConditions"),
                Shape::Nested(Nested::new(&STORAGE_HEALTH_CONDITION, Nesting::List)),
                "healthConditions are the adverse storage backend conditions reported by the CSI driver.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the CSI driver name, matching CSINodeDriver.name.",
            )
        },
    ],
};
/// `storage.v1.StorageHealthCondition`
pub static STORAGE_HEALTH_CONDITION: Block = Block {
    description: "StorageHealthCondition represents an adverse health condition reported by a CSI driver for its storage backend on a node.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "access_mode",
                Wire::Key("accessMode"),
                Shape::Scalar(Scalar::String),
                "accessMode is the access mode affected.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime is when this condition first appeared at its current state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message is a human-readable description.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason is a brief CamelCase machine-parseable reason.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "status is the health status category.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_mode",
                Wire::Key("volumeMode"),
                Shape::Scalar(Scalar::String),
                "volumeMode is the volume mode affected.",
            )
        },
    ],
};
/// `storage.v1.TokenRequest`
pub static TOKEN_REQUEST: Block = Block {
    description: "TokenRequest contains parameters of a service account token.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "audience",
                Wire::Key("audience"),
                Shape::Scalar(Scalar::String),
                "audience is the intended audience of the token in \"TokenRequestSpec\".",
            )
        },
        Field::new(
            "expiration_seconds",
            Wire::Key("expirationSeconds"),
            Shape::Scalar(Scalar::Integer),
            "expirationSeconds is the duration of validity of the token in \"TokenRequestSpec\".",
        ),
    ],
};
/// `storage.v1.VolumeAttachmentSource`
pub static VOLUME_ATTACHMENT_SOURCE: Block = Block {
    description: "VolumeAttachmentSource represents a volume that should be attached.",
    fields: &[
        Field::new(
            "inline_volume_spec",
            Wire::Key("inlineVolumeSpec"),
            Shape::Nested(
                Nested::new(&super::api_core_v1::PERSISTENT_VOLUME_SPEC, Nesting::One),
            ),
            "inlineVolumeSpec contains all the information necessary to attach a persistent volume defined by a pod's inline VolumeSource.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "persistent_volume_name",
                Wire::Key("persistentVolumeName"),
                Shape::Scalar(Scalar::String),
                "persistentVolumeName represents the name of the persistent volume to attach.",
            )
        },
    ],
};
/// `storage.v1.VolumeAttachmentSpec`
pub static VOLUME_ATTACHMENT_SPEC: Block = Block {
    description: "VolumeAttachmentSpec is the specification of a VolumeAttachment request.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "attacher",
                Wire::Key("attacher"),
                Shape::Scalar(Scalar::String),
                "attacher indicates the name of the volume driver that MUST handle this request.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "nodeName represents the node that the volume should be attached to.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "source",
                Wire::Key("source"),
                Shape::Nested(Nested::new(&VOLUME_ATTACHMENT_SOURCE, Nesting::One)),
                "source represents the volume that should be attached.",
            )
        },
    ],
};
/// `storage.v1.VolumeAttachmentStatus`
pub static VOLUME_ATTACHMENT_STATUS: Block = Block {
    description: "VolumeAttachmentStatus is the status of a VolumeAttachment request.",
    fields: &[
        Field::new(
            "attach_error",
            Wire::Key("attachError"),
            Shape::Nested(Nested::new(&VOLUME_ERROR, Nesting::One)),
            "attachError represents the last error encountered during attach operation, if any.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "attached",
                Wire::Key("attached"),
                Shape::Scalar(Scalar::Bool),
                "attached indicates the volume is successfully attached.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "attachment_metadata",
                Wire::Key("attachmentMetadata"),
                Shape::Map(Scalar::String),
                "attachmentMetadata is populated with any information returned by the attach operation, upon successful attach, that must be passed into subsequent WaitForAttach or Mount calls.",
            )
        },
        Field::new(
            "detach_error",
            Wire::Key("detachError"),
            Shape::Nested(Nested::new(&VOLUME_ERROR, Nesting::One)),
            "detachError represents the last error encountered during detach operation, if any.",
        ),
    ],
};
/// `storage.v1.VolumeError`
pub static VOLUME_ERROR: Block = Block {
    description: "VolumeError captures an error encountered during a volume operation.",
    fields: &[
        Field {
            since: 33,
            ..Field::new(
                "error_code",
                Wire::Key("errorCode"),
                Shape::Scalar(Scalar::Integer),
                "errorCode is a numeric gRPC code representing the error encountered during Attach or Detach operations.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message represents the error encountered during Attach or Detach operation.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "time",
                Wire::Key("time"),
                Shape::Scalar(Scalar::String),
                "time represents the time the error was encountered.",
            )
        },
    ],
};
/// `storage.v1.VolumeNodeResources`
pub static VOLUME_NODE_RESOURCES: Block = Block {
    description: "VolumeNodeResources is a set of resource limits for scheduling of volumes.",
    fields: &[
        Field::new(
            "count",
            Wire::Key("count"),
            Shape::Scalar(Scalar::Integer),
            "count indicates the maximum number of unique volumes managed by the CSI driver that can be used on a node.",
        ),
    ],
};
