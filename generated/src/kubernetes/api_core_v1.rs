// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `core.v1.AWSElasticBlockStoreVolumeSource`
pub static AWS_ELASTIC_BLOCK_STORE_VOLUME_SOURCE: Block = Block {
    description: "Represents a Persistent Disk resource in AWS.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type of the volume that you want to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "partition",
                Wire::Key("partition"),
                Shape::Scalar(Scalar::Integer),
                "partition is the partition in the volume that you want to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly value true will force the readOnly setting in VolumeMounts.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "volume_id",
                Wire::Key("volumeID"),
                Shape::Scalar(Scalar::String),
                "volumeID is unique ID of the persistent disk resource in AWS (Amazon EBS volume).",
            )
        },
    ],
};
/// `core.v1.Affinity`
pub static AFFINITY: Block = Block {
    description: "Affinity is a group of affinity scheduling rules.",
    fields: &[
        Field::new(
            "node_affinity",
            Wire::Key("nodeAffinity"),
            Shape::Nested(Nested::new(&NODE_AFFINITY, Nesting::One)),
            "Describes node affinity scheduling rules for the pod.",
        ),
        Field::new(
            "pod_affinity",
            Wire::Key("podAffinity"),
            Shape::Nested(Nested::new(&POD_AFFINITY, Nesting::One)),
            "Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).",
        ),
        Field::new(
            "pod_anti_affinity",
            Wire::Key("podAntiAffinity"),
            Shape::Nested(Nested::new(&POD_ANTI_AFFINITY, Nesting::One)),
            "Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).",
        ),
    ],
};
/// `core.v1.AppArmorProfile`
pub static APP_ARMOR_PROFILE: Block = Block {
    description: "AppArmorProfile defines a pod or container's AppArmor settings.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "localhost_profile",
                Wire::Key("localhostProfile"),
                Shape::Scalar(Scalar::String),
                "localhostProfile indicates a profile loaded on the node that should be used.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[Rule::KnownValues(&["Localhost", "RuntimeDefault", "Unconfined"])],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type indicates which kind of AppArmor profile will be applied.",
            )
        },
    ],
};
/// `core.v1.AttachedVolume`
pub static ATTACHED_VOLUME: Block = Block {
    description: "AttachedVolume describes a volume attached to a node",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "device_path",
                Wire::Key("devicePath"),
                Shape::Scalar(Scalar::String),
                "DevicePath represents the device path where the volume should be available",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the attached volume",
            )
        },
    ],
};
/// `core.v1.AzureDiskVolumeSource`
pub static AZURE_DISK_VOLUME_SOURCE: Block = Block {
    description: "AzureDisk represents an Azure Data Disk mount on the host and bind mount to the pod.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ReadWrite")),
            rules: &[Rule::KnownValues(&["None", "ReadOnly", "ReadWrite"])],
            ..Field::new(
                "caching_mode",
                Wire::Key("cachingMode"),
                Shape::Scalar(Scalar::String),
                "cachingMode is the Host Caching mode: None, Read Only, Read Write.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "data_disk_uri",
                Wire::Key("diskURI"),
                Shape::Scalar(Scalar::String),
                "diskURI is the URI of data disk in the blob storage",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "disk_name",
                Wire::Key("diskName"),
                Shape::Scalar(Scalar::String),
                "diskName is the Name of the data disk in the blob storage",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ext4")),
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is Filesystem type to mount.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Shared")),
            rules: &[Rule::KnownValues(&["Dedicated", "Managed", "Shared"])],
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind expected values are Shared: multiple blob disks per storage account  Dedicated: single blob disk per storage account  Managed: azure managed data disk (only in managed availability set). defaults to shared",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly Defaults to false (read/write).",
            )
        },
    ],
};
/// `core.v1.AzureFilePersistentVolumeSource`
pub static AZURE_FILE_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "AzureFile represents an Azure File Service mount on the host and bind mount to the pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly defaults to false (read/write).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "secret_name",
                Wire::Key("secretName"),
                Shape::Scalar(Scalar::String),
                "secretName is the name of secret that contains Azure Storage Account Name and Key",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "secret_namespace",
                Wire::Key("secretNamespace"),
                Shape::Scalar(Scalar::String),
                "secretNamespace is the namespace of the secret that contains Azure Storage Account Name and Key default is the same as the Pod",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "share_name",
                Wire::Key("shareName"),
                Shape::Scalar(Scalar::String),
                "shareName is the azure Share Name",
            )
        },
    ],
};
/// `core.v1.AzureFileVolumeSource`
pub static AZURE_FILE_VOLUME_SOURCE: Block = Block {
    description: "AzureFile represents an Azure File Service mount on the host and bind mount to the pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly defaults to false (read/write).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "secret_name",
                Wire::Key("secretName"),
                Shape::Scalar(Scalar::String),
                "secretName is the  name of secret that contains Azure Storage Account Name and Key",
            )
        },
        Field {
            zero: Zero::Omitted,
            deprecated: Some(
                "A pod's volume reads its Secret from the pod's namespace.",
            ),
            ..Field::new(
                "secret_namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Has no effect, because a pod's volume reads its Secret from the pod's namespace.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "share_name",
                Wire::Key("shareName"),
                Shape::Scalar(Scalar::String),
                "shareName is the azure share Name",
            )
        },
    ],
};
/// `core.v1.CSIPersistentVolumeSource`
pub static CSI_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "Represents storage that is managed by an external CSI volume driver",
    fields: &[
        Field {
            change: Change::ReplaceOnceSet,
            atomic: true,
            ..Field::new(
                "controller_expand_secret_ref",
                Wire::Key("controllerExpandSecretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "controllerExpandSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI ControllerExpandVolume call.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "controller_publish_secret_ref",
                Wire::Key("controllerPublishSecretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "controllerPublishSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI ControllerPublishVolume and ControllerUnpublishVolume calls.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "driver is the name of the driver to use for this volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType to mount.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            since: 25,
            ..Field::new(
                "node_expand_secret_ref",
                Wire::Key("nodeExpandSecretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "nodeExpandSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI NodeExpandVolume call.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "node_publish_secret_ref",
                Wire::Key("nodePublishSecretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "nodePublishSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI NodePublishVolume and NodeUnpublishVolume calls.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "node_stage_secret_ref",
                Wire::Key("nodeStageSecretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "nodeStageSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI NodeStageVolume and NodeStageVolume and NodeUnstageVolume calls.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly value to pass to ControllerPublishVolumeRequest.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "volume_attributes",
                Wire::Key("volumeAttributes"),
                Shape::Map(Scalar::String),
                "volumeAttributes of the volume to publish.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "volume_handle",
                Wire::Key("volumeHandle"),
                Shape::Scalar(Scalar::String),
                "volumeHandle is the unique volume name returned by the CSI volume plugin’s CreateVolume to refer to the volume on all subsequent calls.",
            )
        },
    ],
};
/// `core.v1.CSIVolumeSource`
pub static CSI_VOLUME_SOURCE: Block = Block {
    description: "Represents a source location of a volume to mount, managed by an external CSI driver",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "driver is the name of the CSI driver that handles this volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType to mount.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "node_publish_secret_ref",
                Wire::Key("nodePublishSecretRef"),
                Shape::Nested(Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "nodePublishSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI NodePublishVolume and NodeUnpublishVolume calls.",
            )
        },
        Field::new(
            "read_only",
            Wire::Key("readOnly"),
            Shape::Scalar(Scalar::Bool),
            "readOnly specifies a read-only configuration for the volume.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_attributes",
                Wire::Key("volumeAttributes"),
                Shape::Map(Scalar::String),
                "volumeAttributes stores driver-specific properties that are passed to the CSI driver.",
            )
        },
    ],
};
/// `core.v1.Capabilities`
pub static CAPABILITIES: Block = Block {
    description: "Adds and removes POSIX capabilities from running containers.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "add",
                Wire::Key("add"),
                Shape::List(Scalar::String),
                "Added capabilities",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "drop",
                Wire::Key("drop"),
                Shape::List(Scalar::String),
                "Removed capabilities",
            )
        },
    ],
};
/// `core.v1.CephFSPersistentVolumeSource`
pub static CEPH_FS_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "Represents a Ceph Filesystem mount that lasts the lifetime of a pod Cephfs volumes do not support ownership management or SELinux relabeling.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "monitors",
                Wire::Key("monitors"),
                Shape::Set(Scalar::String),
                "monitors is Required: Monitors is a collection of Ceph monitors More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is Optional: Used as the mounted root, rather than the full Ceph tree, default is /",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly is Optional: Defaults to false (read/write).",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "secret_file",
                Wire::Key("secretFile"),
                Shape::Scalar(Scalar::String),
                "secretFile is Optional: SecretFile is the path to key ring for User, default is /etc/ceph/user.secret More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "secretRef is Optional: SecretRef is reference to the authentication secret for User, default is empty.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::String),
                "user is Optional: User is the rados user name, default is admin More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it",
            )
        },
    ],
};
/// `core.v1.CephFSVolumeSource`
pub static CEPH_FS_VOLUME_SOURCE: Block = Block {
    description: "Represents a Ceph Filesystem mount that lasts the lifetime of a pod Cephfs volumes do not support ownership management or SELinux relabeling.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "monitors",
                Wire::Key("monitors"),
                Shape::Set(Scalar::String),
                "monitors is Required: Monitors is a collection of Ceph monitors More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is Optional: Used as the mounted root, rather than the full Ceph tree, default is /",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly is Optional: Defaults to false (read/write).",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "secret_file",
                Wire::Key("secretFile"),
                Shape::Scalar(Scalar::String),
                "secretFile is Optional: SecretFile is the path to key ring for User, default is /etc/ceph/user.secret More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(
                    Nested::new(&LOCAL_OBJECT_REFERENCE__VOLUME_SECRET, Nesting::One),
                ),
                "secretRef is Optional: SecretRef is reference to the authentication secret for User, default is empty.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::String),
                "user is optional: User is the rados user name, default is admin More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it",
            )
        },
    ],
};
/// `core.v1.CinderPersistentVolumeSource`
pub static CINDER_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "Represents a cinder volume resource in Openstack.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType Filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly is Optional: Defaults to false (read/write).",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "secretRef is Optional: points to a secret object containing parameters used to connect to OpenStack.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "volume_id",
                Wire::Key("volumeID"),
                Shape::Scalar(Scalar::String),
                "volumeID used to identify the volume in cinder.",
            )
        },
    ],
};
/// `core.v1.CinderVolumeSource`
pub static CINDER_VOLUME_SOURCE: Block = Block {
    description: "Represents a cinder volume resource in Openstack.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly defaults to false (read/write).",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "secretRef is optional: points to a secret object containing parameters used to connect to OpenStack.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "volume_id",
                Wire::Key("volumeID"),
                Shape::Scalar(Scalar::String),
                "volumeID used to identify the volume in cinder.",
            )
        },
    ],
};
/// `core.v1.ClientIPConfig`
pub static CLIENT_IP_CONFIG: Block = Block {
    description: "ClientIPConfig represents the configurations of Client IP based session affinity.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(10800)),
            ..Field::new(
                "timeout_seconds",
                Wire::Key("timeoutSeconds"),
                Shape::Scalar(Scalar::Integer),
                "timeoutSeconds specifies the seconds of ClientIP type session sticky time.",
            )
        },
    ],
};
/// `core.v1.ClusterTrustBundleProjection`
pub static CLUSTER_TRUST_BUNDLE_PROJECTION: Block = Block {
    description: "ClusterTrustBundleProjection describes how to select a set of ClusterTrustBundle objects and project their contents into the pod filesystem.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "label_selector",
                Wire::Key("labelSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "Select all ClusterTrustBundles that match this label selector.  Only has effect if signerName is set.  Mutually-exclusive with name.  If unset, interpreted as \"match nothing\".  If set but empty, interpreted as \"match everything\".",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Select a single ClusterTrustBundle by object name.  Mutually-exclusive with signerName and labelSelector.",
            )
        },
        Field::new(
            "optional",
            Wire::Key("optional"),
            Shape::Scalar(Scalar::Bool),
            "If true, don't block pod startup if the referenced ClusterTrustBundle(s) aren't available.  If using name, then the named ClusterTrustBundle is allowed not to exist.  If using signerName, then the combination of signerName and labelSelector is allowed to match zero ClusterTrustBundles.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "Relative path from the volume root to write the bundle.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "signer_name",
                Wire::Key("signerName"),
                Shape::Scalar(Scalar::String),
                "Select all ClusterTrustBundles that match this signer name.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::Integer),
                "user is Optional: The owner UID of the created file.",
            )
        },
    ],
};
/// `core.v1.ConfigMapEnvSource`
pub static CONFIG_MAP_ENV_SOURCE: Block = Block {
    description: "ConfigMapEnvSource selects a ConfigMap to populate the environment variables with.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "Specify whether the ConfigMap must be defined",
            )
        },
    ],
};
/// `core.v1.ConfigMapKeySelector`
pub static CONFIG_MAP_KEY_SELECTOR: Block = Block {
    description: "Selects a key from a ConfigMap.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "The key to select from the ConfigMap's Data field.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "Specify whether the ConfigMap or its key must be defined",
            )
        },
    ],
};
/// `core.v1.ConfigMapNodeConfigSource`
pub static CONFIG_MAP_NODE_CONFIG_SOURCE: Block = Block {
    description: "ConfigMapNodeConfigSource contains the information to reference a ConfigMap as a config source for the Node.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kubelet_config_key",
                Wire::Key("kubeletConfigKey"),
                Shape::Scalar(Scalar::String),
                "KubeletConfigKey declares which key of the referenced ConfigMap corresponds to the KubeletConfiguration structure This field is required in all cases.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the metadata.name of the referenced ConfigMap.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace is the metadata.namespace of the referenced ConfigMap.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "ResourceVersion is the metadata.ResourceVersion of the referenced ConfigMap.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the metadata.UID of the referenced ConfigMap.",
            )
        },
    ],
};
/// `core.v1.ConfigMapProjection`
pub static CONFIG_MAP_PROJECTION: Block = Block {
    description: "Adapts a ConfigMap into a projected volume.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "items",
                Wire::Key("items"),
                Shape::Nested(Nested::new(&KEY_TO_PATH, Nesting::List)),
                "items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "optional specify whether the ConfigMap or its keys must be defined",
            )
        },
    ],
};
/// `core.v1.ConfigMapVolumeSource`
pub static CONFIG_MAP_VOLUME_SOURCE: Block = Block {
    description: "Adapts a ConfigMap into a volume.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("0644")),
            ..Field::new(
                "default_mode",
                Wire::Key("defaultMode"),
                Shape::Scalar(Scalar::Octal),
                "defaultMode is optional: mode bits used to set permissions on created files by default.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "default_user",
                Wire::Key("defaultUser"),
                Shape::Scalar(Scalar::Integer),
                "defaultUser is Optional: The owner UID of the created files by default.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "items",
                Wire::Key("items"),
                Shape::Nested(Nested::new(&KEY_TO_PATH, Nesting::List)),
                "items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "optional specify whether the ConfigMap or its keys must be defined",
            )
        },
    ],
};
/// `core.v1.Container`
pub static CONTAINER: Block = Block {
    description: "A single application container that you want to run within a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "args",
                Wire::Key("args"),
                Shape::List(Scalar::String),
                "Arguments to the entrypoint.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "command",
                Wire::Key("command"),
                Shape::List(Scalar::String),
                "Entrypoint array.",
            )
        },
        Field::new(
            "env",
            Wire::Key("env"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&ENV_VAR, Nesting::List)
            }),
            "List of environment variables to set in the container.",
        ),
        Field {
            atomic: true,
            ..Field::new(
                "env_from",
                Wire::Key("envFrom"),
                Shape::Nested(Nested::new(&ENV_FROM_SOURCE, Nesting::List)),
                "List of sources to populate environment variables in the container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            ..Field::new(
                "image",
                Wire::Key("image"),
                Shape::Scalar(Scalar::String),
                "Container image name.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Rule("container_pull_policy")),
            rules: &[Rule::KnownValues(&["Always", "IfNotPresent", "Never"])],
            ..Field::new(
                "image_pull_policy",
                Wire::Key("imagePullPolicy"),
                Shape::Scalar(Scalar::String),
                "Image pull policy.",
            )
        },
        Field::new(
            "lifecycle",
            Wire::Key("lifecycle"),
            Shape::Nested(Nested::new(&LIFECYCLE, Nesting::One)),
            "Actions that the management system should take in response to container lifecycle events.",
        ),
        Field::new(
            "liveness_probe",
            Wire::Key("livenessProbe"),
            Shape::Nested(Nested::new(&PROBE, Nesting::One)),
            "Periodic probe of container liveness.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the container specified as a DNS_LABEL.",
            )
        },
        Field::new(
            "port",
            Wire::Key("ports"),
            Shape::Nested(Nested {
                keys: &["container_port", "protocol"],
                ..Nested::new(&CONTAINER_PORT, Nesting::List)
            }),
            "List of ports to expose from the container.",
        ),
        Field::new(
            "readiness_probe",
            Wire::Key("readinessProbe"),
            Shape::Nested(Nested::new(&PROBE, Nesting::One)),
            "Periodic probe of container service readiness.",
        ),
        Field {
            atomic: true,
            since: 27,
            ..Field::new(
                "resize_policy",
                Wire::Key("resizePolicy"),
                Shape::Nested(Nested::new(&CONTAINER_RESIZE_POLICY, Nesting::List)),
                "Resources resize policy for the container.",
            )
        },
        Field {
            unset: Unset::Implied,
            stand_in: true,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&RESOURCE_REQUIREMENTS, Nesting::One)),
                "Compute Resources required by this container.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 28,
            ..Field::new(
                "restart_policy",
                Wire::Key("restartPolicy"),
                Shape::Scalar(Scalar::String),
                "RestartPolicy defines the restart behavior of individual containers in a pod.",
            )
        },
        Field {
            atomic: true,
            since: 34,
            ..Field::new(
                "restart_policy_rule",
                Wire::Key("restartPolicyRules"),
                Shape::Nested(Nested::new(&CONTAINER_RESTART_RULE, Nesting::List)),
                "Represents a list of rules to be checked to determine if the container should be restarted on exit.",
            )
        },
        Field::new(
            "security_context",
            Wire::Key("securityContext"),
            Shape::Nested(Nested::new(&SECURITY_CONTEXT, Nesting::One)),
            "SecurityContext defines the security options the container should be run with.",
        ),
        Field::new(
            "startup_probe",
            Wire::Key("startupProbe"),
            Shape::Nested(Nested::new(&PROBE, Nesting::One)),
            "StartupProbe indicates that the Pod has successfully initialized.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "stdin",
                Wire::Key("stdin"),
                Shape::Scalar(Scalar::Bool),
                "Whether this container should allocate a buffer for stdin in the container runtime.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "stdin_once",
                Wire::Key("stdinOnce"),
                Shape::Scalar(Scalar::Bool),
                "Whether the container runtime should close the stdin channel after it has been opened by a single attach.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("/dev/termination-log")),
            ..Field::new(
                "termination_message_path",
                Wire::Key("terminationMessagePath"),
                Shape::Scalar(Scalar::String),
                "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("File")),
            rules: &[Rule::KnownValues(&["FallbackToLogsOnError", "File"])],
            ..Field::new(
                "termination_message_policy",
                Wire::Key("terminationMessagePolicy"),
                Shape::Scalar(Scalar::String),
                "Indicate how the termination message should be populated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "tty",
                Wire::Key("tty"),
                Shape::Scalar(Scalar::Bool),
                "Whether this container should allocate a TTY for itself, also requires 'stdin' to be true.",
            )
        },
        Field::new(
            "volume_device",
            Wire::Key("volumeDevices"),
            Shape::Nested(Nested {
                keys: &["device_path"],
                ..Nested::new(&VOLUME_DEVICE, Nesting::List)
            }),
            "volumeDevices is the list of block devices to be used by the container.",
        ),
        Field::new(
            "volume_mount",
            Wire::Key("volumeMounts"),
            Shape::Nested(Nested {
                keys: &["mount_path"],
                ..Nested::new(&VOLUME_MOUNT, Nesting::List)
            }),
            "Pod volumes to mount into the container's filesystem.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "working_dir",
                Wire::Key("workingDir"),
                Shape::Scalar(Scalar::String),
                "Container's working directory.",
            )
        },
    ],
};
/// `core.v1.Container/pod`
pub static CONTAINER__POD: Block = Block {
    description: "A single application container that you want to run within a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "args",
                Wire::Key("args"),
                Shape::List(Scalar::String),
                "Arguments to the entrypoint.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "command",
                Wire::Key("command"),
                Shape::List(Scalar::String),
                "Entrypoint array.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "env",
                Wire::Key("env"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&ENV_VAR, Nesting::List)
                }),
                "List of environment variables to set in the container.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "env_from",
                Wire::Key("envFrom"),
                Shape::Nested(Nested::new(&ENV_FROM_SOURCE, Nesting::List)),
                "List of sources to populate environment variables in the container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            ..Field::new(
                "image",
                Wire::Key("image"),
                Shape::Scalar(Scalar::String),
                "Container image name.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            change: Change::Replace,
            server_value: Some(ServerValue::Rule("container_pull_policy")),
            rules: &[Rule::KnownValues(&["Always", "IfNotPresent", "Never"])],
            ..Field::new(
                "image_pull_policy",
                Wire::Key("imagePullPolicy"),
                Shape::Scalar(Scalar::String),
                "Image pull policy.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "lifecycle",
                Wire::Key("lifecycle"),
                Shape::Nested(Nested::new(&LIFECYCLE, Nesting::One)),
                "Actions that the management system should take in response to container lifecycle events.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "liveness_probe",
                Wire::Key("livenessProbe"),
                Shape::Nested(Nested::new(&PROBE, Nesting::One)),
                "Periodic probe of container liveness.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the container specified as a DNS_LABEL.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "port",
                Wire::Key("ports"),
                Shape::Nested(Nested {
                    keys: &["container_port", "protocol"],
                    ..Nested::new(&CONTAINER_PORT, Nesting::List)
                }),
                "List of ports to expose from the container.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "readiness_probe",
                Wire::Key("readinessProbe"),
                Shape::Nested(Nested::new(&PROBE, Nesting::One)),
                "Periodic probe of container service readiness.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            since: 27,
            ..Field::new(
                "resize_policy",
                Wire::Key("resizePolicy"),
                Shape::Nested(Nested::new(&CONTAINER_RESIZE_POLICY, Nesting::List)),
                "Resources resize policy for the container.",
            )
        },
        Field {
            unset: Unset::Implied,
            change: Change::Replace,
            stand_in: true,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&RESOURCE_REQUIREMENTS__POD, Nesting::One)),
                "Compute Resources required by this container.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            since: 28,
            ..Field::new(
                "restart_policy",
                Wire::Key("restartPolicy"),
                Shape::Scalar(Scalar::String),
                "RestartPolicy defines the restart behavior of individual containers in a pod.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            since: 34,
            ..Field::new(
                "restart_policy_rule",
                Wire::Key("restartPolicyRules"),
                Shape::Nested(Nested::new(&CONTAINER_RESTART_RULE, Nesting::List)),
                "Represents a list of rules to be checked to determine if the container should be restarted on exit.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "security_context",
                Wire::Key("securityContext"),
                Shape::Nested(Nested::new(&SECURITY_CONTEXT, Nesting::One)),
                "SecurityContext defines the security options the container should be run with.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "startup_probe",
                Wire::Key("startupProbe"),
                Shape::Nested(Nested::new(&PROBE, Nesting::One)),
                "StartupProbe indicates that the Pod has successfully initialized.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "stdin",
                Wire::Key("stdin"),
                Shape::Scalar(Scalar::Bool),
                "Whether this container should allocate a buffer for stdin in the container runtime.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "stdin_once",
                Wire::Key("stdinOnce"),
                Shape::Scalar(Scalar::Bool),
                "Whether the container runtime should close the stdin channel after it has been opened by a single attach.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("/dev/termination-log")),
            ..Field::new(
                "termination_message_path",
                Wire::Key("terminationMessagePath"),
                Shape::Scalar(Scalar::String),
                "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("File")),
            rules: &[Rule::KnownValues(&["FallbackToLogsOnError", "File"])],
            ..Field::new(
                "termination_message_policy",
                Wire::Key("terminationMessagePolicy"),
                Shape::Scalar(Scalar::String),
                "Indicate how the termination message should be populated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "tty",
                Wire::Key("tty"),
                Shape::Scalar(Scalar::Bool),
                "Whether this container should allocate a TTY for itself, also requires 'stdin' to be true.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "volume_device",
                Wire::Key("volumeDevices"),
                Shape::Nested(Nested {
                    keys: &["device_path"],
                    ..Nested::new(&VOLUME_DEVICE, Nesting::List)
                }),
                "volumeDevices is the list of block devices to be used by the container.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "volume_mount",
                Wire::Key("volumeMounts"),
                Shape::Nested(Nested {
                    keys: &["mount_path"],
                    ..Nested::new(&VOLUME_MOUNT, Nesting::List)
                }),
                "Pod volumes to mount into the container's filesystem.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "working_dir",
                Wire::Key("workingDir"),
                Shape::Scalar(Scalar::String),
                "Container's working directory.",
            )
        },
    ],
};
/// `core.v1.ContainerExtendedResourceRequest`
pub static CONTAINER_EXTENDED_RESOURCE_REQUEST: Block = Block {
    description: "ContainerExtendedResourceRequest has the mapping of container name, extended resource name to the device request name.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "container_name",
                Wire::Key("containerName"),
                Shape::Scalar(Scalar::String),
                "The name of the container requesting resources.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "request_name",
                Wire::Key("requestName"),
                Shape::Scalar(Scalar::String),
                "The name of the request in the special ResourceClaim which corresponds to the extended resource.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_name",
                Wire::Key("resourceName"),
                Shape::Scalar(Scalar::String),
                "The name of the extended resource in that container which gets backed by DRA.",
            )
        },
    ],
};
/// `core.v1.ContainerImage`
pub static CONTAINER_IMAGE: Block = Block {
    description: "Describe a container image",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "names",
                Wire::Key("names"),
                Shape::List(Scalar::String),
                "Names by which this image is known. e.g. [\"kubernetes.example/hyperkube:v1.0.7\", \"cloud-vendor.registry.example/cloud-vendor/hyperkube:v1.0.7\"]",
            )
        },
        Field::new(
            "size_bytes",
            Wire::Key("sizeBytes"),
            Shape::Scalar(Scalar::Integer),
            "The size of the image in bytes.",
        ),
    ],
};
/// `core.v1.ContainerPort`
pub static CONTAINER_PORT: Block = Block {
    description: "ContainerPort represents a network port in a single container.",
    fields: &[
        Field {
            usage: Usage::Required,
            rules: &[Rule::Range { min: 1, max: 65535 }],
            ..Field::new(
                "container_port",
                Wire::Key("containerPort"),
                Shape::Scalar(Scalar::Integer),
                "Number of port to expose on the pod's IP address.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_ip",
                Wire::Key("hostIP"),
                Shape::Scalar(Scalar::String),
                "What host IP to bind the external port to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_port",
                Wire::Key("hostPort"),
                Shape::Scalar(Scalar::Integer),
                "Number of port to expose on the host.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "If specified, this must be an IANA_SVC_NAME and unique within the pod.",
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
                "Protocol for port.",
            )
        },
    ],
};
/// `core.v1.ContainerResizePolicy`
pub static CONTAINER_RESIZE_POLICY: Block = Block {
    description: "ContainerResizePolicy represents resource resize policy for the container.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_name",
                Wire::Key("resourceName"),
                Shape::Scalar(Scalar::String),
                "Name of the resource to which this resource resize policy applies.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "restart_policy",
                Wire::Key("restartPolicy"),
                Shape::Scalar(Scalar::String),
                "Restart policy to apply when specified resource is resized.",
            )
        },
    ],
};
/// `core.v1.ContainerRestartRule`
pub static CONTAINER_RESTART_RULE: Block = Block {
    description: "ContainerRestartRule describes how a container exit is handled.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "action",
                Wire::Key("action"),
                Shape::Scalar(Scalar::String),
                "Specifies the action taken on a container exit if the requirements are satisfied.",
            )
        },
        Field::new(
            "exit_codes",
            Wire::Key("exitCodes"),
            Shape::Nested(
                Nested::new(&CONTAINER_RESTART_RULE_ON_EXIT_CODES, Nesting::One),
            ),
            "Represents the exit codes to check on container exits.",
        ),
    ],
};
/// `core.v1.ContainerRestartRuleOnExitCodes`
pub static CONTAINER_RESTART_RULE_ON_EXIT_CODES: Block = Block {
    description: "ContainerRestartRuleOnExitCodes describes the condition for handling an exited container based on its exit codes.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "Represents the relationship between the container exit code(s) and the specified values.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::List(Scalar::Integer),
                "Specifies the set of values to check for container exit codes.",
            )
        },
    ],
};
/// `core.v1.ContainerState`
pub static CONTAINER_STATE: Block = Block {
    description: "ContainerState holds a possible state of container.",
    fields: &[
        Field::new(
            "running",
            Wire::Key("running"),
            Shape::Nested(Nested::new(&CONTAINER_STATE_RUNNING, Nesting::One)),
            "Details about a running container",
        ),
        Field::new(
            "terminated",
            Wire::Key("terminated"),
            Shape::Nested(Nested::new(&CONTAINER_STATE_TERMINATED, Nesting::One)),
            "Details about a terminated container",
        ),
        Field::new(
            "waiting",
            Wire::Key("waiting"),
            Shape::Nested(Nested::new(&CONTAINER_STATE_WAITING, Nesting::One)),
            "Details about a waiting container",
        ),
    ],
};
/// `core.v1.ContainerStateRunning`
pub static CONTAINER_STATE_RUNNING: Block = Block {
    description: "ContainerStateRunning is a running state of a container.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "started_at",
                Wire::Key("startedAt"),
                Shape::Scalar(Scalar::String),
                "Time at which the container was last (re-)started",
            )
        },
    ],
};
/// `core.v1.ContainerStateTerminated`
pub static CONTAINER_STATE_TERMINATED: Block = Block {
    description: "ContainerStateTerminated is a terminated state of a container.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "container_id",
                Wire::Key("containerID"),
                Shape::Scalar(Scalar::String),
                "Container's ID in the format '<type>://<container_id>'",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "exit_code",
                Wire::Key("exitCode"),
                Shape::Scalar(Scalar::Integer),
                "Exit status from the last termination of the container",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "finished_at",
                Wire::Key("finishedAt"),
                Shape::Scalar(Scalar::String),
                "Time at which the container last terminated",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Message regarding the last termination of the container",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "(brief) reason from the last termination of the container",
            )
        },
        Field::new(
            "signal",
            Wire::Key("signal"),
            Shape::Scalar(Scalar::Integer),
            "Signal from the last termination of the container",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "started_at",
                Wire::Key("startedAt"),
                Shape::Scalar(Scalar::String),
                "Time at which previous execution of the container started",
            )
        },
    ],
};
/// `core.v1.ContainerStateWaiting`
pub static CONTAINER_STATE_WAITING: Block = Block {
    description: "ContainerStateWaiting is a waiting state of a container.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Message regarding why the container is not yet running.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "(brief) reason the container is not yet running.",
            )
        },
    ],
};
/// `core.v1.ContainerStatus`
pub static CONTAINER_STATUS: Block = Block {
    description: "ContainerStatus contains details for the current status of this container.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 27,
            ..Field::new(
                "allocated_resources",
                Wire::Key("allocatedResources"),
                Shape::Map(Scalar::Quantity),
                "AllocatedResources represents the compute resources allocated for this container by the node.",
            )
        },
        Field {
            since: 31,
            ..Field::new(
                "allocated_resources_status",
                Wire::Key("allocatedResourcesStatus"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&RESOURCE_STATUS, Nesting::List)
                }),
                "AllocatedResourcesStatus represents the status of various resources allocated for this Pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "container_id",
                Wire::Key("containerID"),
                Shape::Scalar(Scalar::String),
                "ContainerID is the ID of the container in the format '<type>://<container_id>'.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "image",
                Wire::Key("image"),
                Shape::Scalar(Scalar::String),
                "Image is the name of container image that the container is running.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "image_id",
                Wire::Key("imageID"),
                Shape::Scalar(Scalar::String),
                "ImageID is the image ID of the container's image.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "last_state",
                Wire::Key("lastState"),
                Shape::Nested(Nested::new(&CONTAINER_STATE, Nesting::One)),
                "LastTerminationState holds the last termination state of the container to help debug container crashes and restarts.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is a DNS_LABEL representing the unique name of the container.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "ready",
                Wire::Key("ready"),
                Shape::Scalar(Scalar::Bool),
                "Ready specifies whether the container is currently passing its readiness check.",
            )
        },
        Field {
            since: 27,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&RESOURCE_REQUIREMENTS, Nesting::One)),
                "Resources represents the compute resource requests and limits that have been successfully enacted on the running container after it has been started or has been successfully resized.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "restart_count",
                Wire::Key("restartCount"),
                Shape::Scalar(Scalar::Integer),
                "RestartCount holds the number of times the container has been restarted.",
            )
        },
        Field::new(
            "started",
            Wire::Key("started"),
            Shape::Scalar(Scalar::Bool),
            "Started indicates whether the container has finished its postStart lifecycle hook and passed its startup probe.",
        ),
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "state",
                Wire::Key("state"),
                Shape::Nested(Nested::new(&CONTAINER_STATE, Nesting::One)),
                "State holds details about the container's current condition.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 33,
            rules: &[
                Rule::KnownValues(
                    &[
                        "SIGABRT",
                        "SIGALRM",
                        "SIGBUS",
                        "SIGCHLD",
                        "SIGCLD",
                        "SIGCONT",
                        "SIGFPE",
                        "SIGHUP",
                        "SIGILL",
                        "SIGINT",
                        "SIGIO",
                        "SIGIOT",
                        "SIGKILL",
                        "SIGPIPE",
                        "SIGPOLL",
                        "SIGPROF",
                        "SIGPWR",
                        "SIGQUIT",
                        "SIGRTMAX",
                        "SIGRTMAX-1",
                        "SIGRTMAX-10",
                        "SIGRTMAX-11",
                        "SIGRTMAX-12",
                        "SIGRTMAX-13",
                        "SIGRTMAX-14",
                        "SIGRTMAX-2",
                        "SIGRTMAX-3",
                        "SIGRTMAX-4",
                        "SIGRTMAX-5",
                        "SIGRTMAX-6",
                        "SIGRTMAX-7",
                        "SIGRTMAX-8",
                        "SIGRTMAX-9",
                        "SIGRTMIN",
                        "SIGRTMIN+1",
                        "SIGRTMIN+10",
                        "SIGRTMIN+11",
                        "SIGRTMIN+12",
                        "SIGRTMIN+13",
                        "SIGRTMIN+14",
                        "SIGRTMIN+15",
                        "SIGRTMIN+2",
                        "SIGRTMIN+3",
                        "SIGRTMIN+4",
                        "SIGRTMIN+5",
                        "SIGRTMIN+6",
                        "SIGRTMIN+7",
                        "SIGRTMIN+8",
                        "SIGRTMIN+9",
                        "SIGSEGV",
                        "SIGSTKFLT",
                        "SIGSTOP",
                        "SIGSYS",
                        "SIGTERM",
                        "SIGTRAP",
                        "SIGTSTP",
                        "SIGTTIN",
                        "SIGTTOU",
                        "SIGURG",
                        "SIGUSR1",
                        "SIGUSR2",
                        "SIGVTALRM",
                        "SIGWINCH",
                        "SIGXCPU",
                        "SIGXFSZ",
                    ],
                ),
            ],
            ..Field::new(
                "stop_signal",
                Wire::Key("stopSignal"),
                Shape::Scalar(Scalar::String),
                "StopSignal reports the effective stop signal for this container",
            )
        },
        Field {
            since: 31,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Nested(Nested::new(&CONTAINER_USER, Nesting::One)),
                "User represents user identity information initially attached to the first process of the container",
            )
        },
        Field {
            since: 30,
            ..Field::new(
                "volume_mount",
                Wire::Key("volumeMounts"),
                Shape::Nested(Nested {
                    keys: &["mount_path"],
                    ..Nested::new(&VOLUME_MOUNT_STATUS, Nesting::List)
                }),
                "Status of volume mounts.",
            )
        },
    ],
};
/// `core.v1.ContainerUser`
pub static CONTAINER_USER: Block = Block {
    description: "ContainerUser represents user identity information",
    fields: &[
        Field::new(
            "linux",
            Wire::Key("linux"),
            Shape::Nested(Nested::new(&LINUX_CONTAINER_USER, Nesting::One)),
            "Linux holds user identity information initially attached to the first process of the containers in Linux.",
        ),
    ],
};
/// `core.v1.DaemonEndpoint`
pub static DAEMON_ENDPOINT: Block = Block {
    description: "DaemonEndpoint contains information about a single Daemon endpoint.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "port",
                Wire::Key("Port"),
                Shape::Scalar(Scalar::Integer),
                "Port number of the given endpoint.",
            )
        },
    ],
};
/// `core.v1.DownwardAPIProjection`
pub static DOWNWARD_API_PROJECTION: Block = Block {
    description: "Represents downward API info for projecting into a projected volume.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "items",
                Wire::Key("items"),
                Shape::Nested(Nested::new(&DOWNWARD_API_VOLUME_FILE, Nesting::List)),
                "Items is a list of DownwardAPIVolume file",
            )
        },
    ],
};
/// `core.v1.DownwardAPIVolumeFile`
pub static DOWNWARD_API_VOLUME_FILE: Block = Block {
    description: "DownwardAPIVolumeFile represents information to create the file containing the pod field",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "field_ref",
                Wire::Key("fieldRef"),
                Shape::Nested(Nested::new(&OBJECT_FIELD_SELECTOR, Nesting::One)),
                "Required: Selects a field of the pod: only annotations, labels, name, namespace and uid are supported.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::Octal),
                "Optional: mode bits used to set permissions on this file, must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "Required: Path is  the relative path name of the file to be created.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "resource_field_ref",
                Wire::Key("resourceFieldRef"),
                Shape::Nested(Nested::new(&RESOURCE_FIELD_SELECTOR, Nesting::One)),
                "Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, requests.cpu and requests.memory) are currently supported.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::Integer),
                "user is Optional: The owner UID of the created file.",
            )
        },
    ],
};
/// `core.v1.DownwardAPIVolumeSource`
pub static DOWNWARD_API_VOLUME_SOURCE: Block = Block {
    description: "DownwardAPIVolumeSource represents a volume containing downward API info.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("0644")),
            ..Field::new(
                "default_mode",
                Wire::Key("defaultMode"),
                Shape::Scalar(Scalar::Octal),
                "Optional: mode bits to use on created files by default.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "default_user",
                Wire::Key("defaultUser"),
                Shape::Scalar(Scalar::Integer),
                "defaultUser is Optional: The owner UID of the created files by default.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "items",
                Wire::Key("items"),
                Shape::Nested(Nested::new(&DOWNWARD_API_VOLUME_FILE, Nesting::List)),
                "Items is a list of downward API volume file",
            )
        },
    ],
};
/// `core.v1.EmptyDirVolumeSource`
pub static EMPTY_DIR_VOLUME_SOURCE: Block = Block {
    description: "Represents an empty directory for a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "medium",
                Wire::Key("medium"),
                Shape::Scalar(Scalar::String),
                "medium represents what type of storage medium should back this directory.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 37,
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::Octal),
                "mode specifies the permission bits for the emptyDir directory, in numeric notation (e.g., 0755, 01777).",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "size_limit",
                Wire::Key("sizeLimit"),
                Shape::Scalar(Scalar::Quantity),
                "sizeLimit is the total amount of local storage required for this EmptyDir volume.",
            )
        },
    ],
};
/// `core.v1.EndpointAddress`
pub static ENDPOINT_ADDRESS: Block = Block {
    description: "EndpointAddress is a tuple that describes single IP address.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hostname",
                Wire::Key("hostname"),
                Shape::Scalar(Scalar::String),
                "The Hostname of this endpoint",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "ip",
                Wire::Key("ip"),
                Shape::Scalar(Scalar::String),
                "The IP of this endpoint.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "Optional: Node hosting this endpoint.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "target_ref",
                Wire::Key("targetRef"),
                Shape::Nested(Nested::new(&OBJECT_REFERENCE, Nesting::One)),
                "Reference to object providing the endpoint.",
            )
        },
    ],
};
/// `core.v1.EndpointPort`
pub static ENDPOINT_PORT: Block = Block {
    description: "EndpointPort is a tuple that describes a single port.",
    fields: &[
        Field {
            zero: Zero::Unset,
            since: 18,
            ..Field::new(
                "app_protocol",
                Wire::Key("appProtocol"),
                Shape::Scalar(Scalar::String),
                "The application protocol for this port.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "The name of this port.  This must match the 'name' field in the corresponding ServicePort.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "The port number of the endpoint.",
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
                "The IP protocol for this port.",
            )
        },
    ],
};
/// `core.v1.EndpointSubset`
pub static ENDPOINT_SUBSET: Block = Block {
    description: "EndpointSubset is a group of addresses with a common set of ports.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "address",
                Wire::Key("addresses"),
                Shape::Nested(Nested {
                    keys: &["ip"],
                    ..Nested::new(&ENDPOINT_ADDRESS, Nesting::Set)
                }),
                "IP addresses which offer the related ports that are marked as ready.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "not_ready_address",
                Wire::Key("notReadyAddresses"),
                Shape::Nested(Nested {
                    keys: &["ip"],
                    ..Nested::new(&ENDPOINT_ADDRESS, Nesting::Set)
                }),
                "IP addresses which offer the related ports but are not currently marked as ready because they have not yet finished starting, have recently failed a readiness check, or have recently failed a liveness check.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "port",
                Wire::Key("ports"),
                Shape::Nested(Nested::new(&ENDPOINT_PORT, Nesting::Set)),
                "Port numbers available on the related IP addresses.",
            )
        },
    ],
};
/// `core.v1.EnvFromSource`
pub static ENV_FROM_SOURCE: Block = Block {
    description: "EnvFromSource represents the source of a set of ConfigMaps or Secrets",
    fields: &[
        Field::new(
            "config_map_ref",
            Wire::Key("configMapRef"),
            Shape::Nested(Nested::new(&CONFIG_MAP_ENV_SOURCE, Nesting::One)),
            "The ConfigMap to select from",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "prefix",
                Wire::Key("prefix"),
                Shape::Scalar(Scalar::String),
                "Optional text to prepend to the name of each environment variable.",
            )
        },
        Field::new(
            "secret_ref",
            Wire::Key("secretRef"),
            Shape::Nested(Nested::new(&SECRET_ENV_SOURCE, Nesting::One)),
            "The Secret to select from",
        ),
    ],
};
/// `core.v1.EnvVar`
pub static ENV_VAR: Block = Block {
    description: "EnvVar represents an environment variable present in a Container.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the environment variable.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::String),
                "Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.",
            )
        },
        Field::new(
            "value_from",
            Wire::Key("valueFrom"),
            Shape::Nested(Nested::new(&ENV_VAR_SOURCE, Nesting::One)),
            "Source for the environment variable's value.",
        ),
    ],
};
/// `core.v1.EnvVarSource`
pub static ENV_VAR_SOURCE: Block = Block {
    description: "EnvVarSource represents a source for the value of an EnvVar.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "config_map_key_ref",
                Wire::Key("configMapKeyRef"),
                Shape::Nested(Nested::new(&CONFIG_MAP_KEY_SELECTOR, Nesting::One)),
                "Selects a key of a ConfigMap.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "field_ref",
                Wire::Key("fieldRef"),
                Shape::Nested(Nested::new(&OBJECT_FIELD_SELECTOR, Nesting::One)),
                "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs.",
            )
        },
        Field {
            atomic: true,
            since: 34,
            ..Field::new(
                "file_key_ref",
                Wire::Key("fileKeyRef"),
                Shape::Nested(Nested::new(&FILE_KEY_SELECTOR, Nesting::One)),
                "FileKeyRef selects a key of the env file.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "resource_field_ref",
                Wire::Key("resourceFieldRef"),
                Shape::Nested(Nested::new(&RESOURCE_FIELD_SELECTOR, Nesting::One)),
                "Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_key_ref",
                Wire::Key("secretKeyRef"),
                Shape::Nested(Nested::new(&SECRET_KEY_SELECTOR, Nesting::One)),
                "Selects a key of a secret in the pod's namespace",
            )
        },
    ],
};
/// `core.v1.EphemeralVolumeSource`
pub static EPHEMERAL_VOLUME_SOURCE: Block = Block {
    description: "Represents an ephemeral volume that is handled by a normal storage driver.",
    fields: &[
        Field::new(
            "volume_claim_template",
            Wire::Key("volumeClaimTemplate"),
            Shape::Nested(Nested::new(&PERSISTENT_VOLUME_CLAIM_TEMPLATE, Nesting::One)),
            "Will be used to create a stand-alone PVC to provision the volume.",
        ),
    ],
};
/// `core.v1.EventSeries`
pub static EVENT_SERIES: Block = Block {
    description: "EventSeries contain information on series of events, i.e. thing that was/is happening continuously for some time.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "count",
                Wire::Key("count"),
                Shape::Scalar(Scalar::Integer),
                "Number of occurrences in this series up to the last heartbeat time",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_observed_time",
                Wire::Key("lastObservedTime"),
                Shape::Scalar(Scalar::String),
                "Time of the last occurrence observed",
            )
        },
    ],
};
/// `core.v1.EventSource`
pub static EVENT_SOURCE: Block = Block {
    description: "EventSource contains information for an event.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "component",
                Wire::Key("component"),
                Shape::Scalar(Scalar::String),
                "Component from which the event is generated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host",
                Wire::Key("host"),
                Shape::Scalar(Scalar::String),
                "Node name on which the event is generated.",
            )
        },
    ],
};
/// `core.v1.EvictionResponder`
pub static EVICTION_RESPONDER: Block = Block {
    description: "EvictionResponder allows you to specify the responder reacting to an Eviction.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name allows you to identify the responder responding to the Eviction.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "priority",
                Wire::Key("priority"),
                Shape::Scalar(Scalar::Integer),
                "priority for this responder.",
            )
        },
    ],
};
/// `core.v1.ExecAction`
pub static EXEC_ACTION: Block = Block {
    description: "ExecAction describes a \"run in container\" action.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "command",
                Wire::Key("command"),
                Shape::List(Scalar::String),
                "Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.",
            )
        },
    ],
};
/// `core.v1.FCVolumeSource`
pub static FC_VOLUME_SOURCE: Block = Block {
    description: "Represents a Fibre Channel volume.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field::new(
            "lun",
            Wire::Key("lun"),
            Shape::Scalar(Scalar::Integer),
            "lun is Optional: FC target lun number",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly is Optional: Defaults to false (read/write).",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "target_ww_ns",
                Wire::Key("targetWWNs"),
                Shape::Set(Scalar::String),
                "targetWWNs is Optional: FC target worldwide names (WWNs)",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "wwids",
                Wire::Key("wwids"),
                Shape::List(Scalar::String),
                "wwids Optional: FC volume world wide identifiers (wwids) Either wwids or combination of targetWWNs and lun must be set, but not both simultaneously.",
            )
        },
    ],
};
/// `core.v1.FileKeySelector`
pub static FILE_KEY_SELECTOR: Block = Block {
    description: "FileKeySelector selects a key of the env file.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "The key within the env file.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "Specify whether the file or its key must be defined.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "The path within the volume from which to select the file.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "The name of the volume mount containing the env file.",
            )
        },
    ],
};
/// `core.v1.FlexPersistentVolumeSource`
pub static FLEX_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "FlexPersistentVolumeSource represents a generic persistent volume resource that is provisioned/attached using an exec based plugin.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "driver is the name of the driver to use for this volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the Filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "options",
                Wire::Key("options"),
                Shape::Map(Scalar::String),
                "options is Optional: this field holds extra command options if any.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly is Optional: defaults to false (read/write).",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "secretRef is Optional: SecretRef is reference to the secret object containing sensitive information to pass to the plugin scripts.",
            )
        },
    ],
};
/// `core.v1.FlexVolumeSource`
pub static FLEX_VOLUME_SOURCE: Block = Block {
    description: "FlexVolume represents a generic volume resource that is provisioned/attached using an exec based plugin.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "driver is the name of the driver to use for this volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "options",
                Wire::Key("options"),
                Shape::Map(Scalar::String),
                "options is Optional: this field holds extra command options if any.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly is Optional: defaults to false (read/write).",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(
                    Nested::new(&LOCAL_OBJECT_REFERENCE__VOLUME_SECRET, Nesting::One),
                ),
                "secretRef is Optional: secretRef is reference to the secret object containing sensitive information to pass to the plugin scripts.",
            )
        },
    ],
};
/// `core.v1.FlockerVolumeSource`
pub static FLOCKER_VOLUME_SOURCE: Block = Block {
    description: "Represents a Flocker volume mounted by the Flocker agent.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "dataset_name",
                Wire::Key("datasetName"),
                Shape::Scalar(Scalar::String),
                "datasetName is Name of the dataset stored as metadata -> name on the dataset for Flocker should be considered as deprecated",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "dataset_uuid",
                Wire::Key("datasetUUID"),
                Shape::Scalar(Scalar::String),
                "datasetUUID is the UUID of the dataset.",
            )
        },
    ],
};
/// `core.v1.GCEPersistentDiskVolumeSource`
pub static GCE_PERSISTENT_DISK_VOLUME_SOURCE: Block = Block {
    description: "Represents a Persistent Disk resource in Google Compute Engine.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is filesystem type of the volume that you want to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "partition",
                Wire::Key("partition"),
                Shape::Scalar(Scalar::Integer),
                "partition is the partition in the volume that you want to mount.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "pd_name",
                Wire::Key("pdName"),
                Shape::Scalar(Scalar::String),
                "pdName is unique name of the PD resource in GCE.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the ReadOnly setting in VolumeMounts.",
            )
        },
    ],
};
/// `core.v1.GRPCAction`
pub static GRPC_ACTION: Block = Block {
    description: "GRPCAction specifies an action involving a GRPC service.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::String),
                "mode specifies the connection mode for the gRPC health probe.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "Port number of the gRPC service.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "service",
                Wire::Key("service"),
                Shape::Scalar(Scalar::String),
                "Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).",
            )
        },
    ],
};
/// `core.v1.GitRepoVolumeSource`
pub static GIT_REPO_VOLUME_SOURCE: Block = Block {
    description: "Represents a volume that is populated with the contents of a git repository.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "directory",
                Wire::Key("directory"),
                Shape::Scalar(Scalar::String),
                "directory is the target directory name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "repository",
                Wire::Key("repository"),
                Shape::Scalar(Scalar::String),
                "repository is the URL",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "revision",
                Wire::Key("revision"),
                Shape::Scalar(Scalar::String),
                "revision is the commit hash for the specified revision.",
            )
        },
    ],
};
/// `core.v1.GlusterfsPersistentVolumeSource`
pub static GLUSTERFS_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "Represents a Glusterfs mount that lasts the lifetime of a pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "endpoints_name",
                Wire::Key("endpoints"),
                Shape::Scalar(Scalar::String),
                "endpoints is the endpoint name that details Glusterfs topology.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "endpoints_namespace",
                Wire::Key("endpointsNamespace"),
                Shape::Scalar(Scalar::String),
                "endpointsNamespace is the namespace that contains Glusterfs endpoint.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is the Glusterfs volume path.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the Glusterfs volume to be mounted with read-only permissions.",
            )
        },
    ],
};
/// `core.v1.GlusterfsVolumeSource`
pub static GLUSTERFS_VOLUME_SOURCE: Block = Block {
    description: "Represents a Glusterfs mount that lasts the lifetime of a pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "endpoints_name",
                Wire::Key("endpoints"),
                Shape::Scalar(Scalar::String),
                "endpoints is the endpoint name that details Glusterfs topology.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is the Glusterfs volume path.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the Glusterfs volume to be mounted with read-only permissions.",
            )
        },
    ],
};
/// `core.v1.HTTPGetAction`
pub static HTTP_GET_ACTION: Block = Block {
    description: "HTTPGetAction describes an action based on HTTP Get requests.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host",
                Wire::Key("host"),
                Shape::Scalar(Scalar::String),
                "Host name to connect to, defaults to the pod IP.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "http_header",
                Wire::Key("httpHeaders"),
                Shape::Nested(Nested::new(&HTTP_HEADER, Nesting::List)),
                "Custom headers to set in the request.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("/")),
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "Path to access on the HTTP server.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::IntOrString),
                "Name or number of the port to access on the container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "protocol",
                Wire::Key("protocol"),
                Shape::Scalar(Scalar::String),
                "Protocol selects the wire protocol for the probe connection.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("HTTP")),
            rules: &[Rule::KnownValues(&["HTTP", "HTTPS"])],
            ..Field::new(
                "scheme",
                Wire::Key("scheme"),
                Shape::Scalar(Scalar::String),
                "Scheme to use for connecting to the host.",
            )
        },
    ],
};
/// `core.v1.HTTPHeader`
pub static HTTP_HEADER: Block = Block {
    description: "HTTPHeader describes a custom header to be used in HTTP probes",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "The header field name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::String),
                "The header field value",
            )
        },
    ],
};
/// `core.v1.HostAlias`
pub static HOST_ALIAS: Block = Block {
    description: "HostAlias holds the mapping between IP and hostnames that will be injected as an entry in the pod's hosts file.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "hostnames",
                Wire::Key("hostnames"),
                Shape::List(Scalar::String),
                "Hostnames for the above IP address.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "ip",
                Wire::Key("ip"),
                Shape::Scalar(Scalar::String),
                "IP address of the host file entry.",
            )
        },
    ],
};
/// `core.v1.HostIP`
pub static HOST_IP: Block = Block {
    description: "HostIP represents a single IP address allocated to the host.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "ip",
                Wire::Key("ip"),
                Shape::Scalar(Scalar::String),
                "IP is the IP address assigned to the host",
            )
        },
    ],
};
/// `core.v1.HostPathVolumeSource`
pub static HOST_PATH_VOLUME_SOURCE: Block = Block {
    description: "Represents a host path mapped into a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path of the directory on the host.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::KnownValues(
                    &[
                        "",
                        "BlockDevice",
                        "CharDevice",
                        "Directory",
                        "DirectoryOrCreate",
                        "File",
                        "FileOrCreate",
                        "Socket",
                    ],
                ),
            ],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type for HostPath Volume Defaults to \"\" More info: https://kubernetes.io/docs/concepts/storage/volumes#hostpath",
            )
        },
    ],
};
/// `core.v1.ISCSIPersistentVolumeSource`
pub static ISCSI_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "ISCSIPersistentVolumeSource represents an ISCSI disk.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "chap_auth_discovery",
                Wire::Key("chapAuthDiscovery"),
                Shape::Scalar(Scalar::Bool),
                "chapAuthDiscovery defines whether support iSCSI Discovery CHAP authentication",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "chap_auth_session",
                Wire::Key("chapAuthSession"),
                Shape::Scalar(Scalar::Bool),
                "chapAuthSession defines whether support iSCSI Session CHAP authentication",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type of the volume that you want to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "initiator_name",
                Wire::Key("initiatorName"),
                Shape::Scalar(Scalar::String),
                "initiatorName is the custom iSCSI Initiator Name.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "iqn",
                Wire::Key("iqn"),
                Shape::Scalar(Scalar::String),
                "iqn is Target iSCSI Qualified Name.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            ..Field::new(
                "iscsi_interface",
                Wire::Key("iscsiInterface"),
                Shape::Scalar(Scalar::String),
                "iscsiInterface is the interface Name that uses an iSCSI transport.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(0)),
            ..Field::new(
                "lun",
                Wire::Key("lun"),
                Shape::Scalar(Scalar::Integer),
                "lun is iSCSI Target Lun number.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "portals",
                Wire::Key("portals"),
                Shape::List(Scalar::String),
                "portals is the iSCSI Target Portal List.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the ReadOnly setting in VolumeMounts.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "secretRef is the CHAP Secret for iSCSI target and initiator authentication",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "target_portal",
                Wire::Key("targetPortal"),
                Shape::Scalar(Scalar::String),
                "targetPortal is iSCSI Target Portal.",
            )
        },
    ],
};
/// `core.v1.ISCSIVolumeSource`
pub static ISCSI_VOLUME_SOURCE: Block = Block {
    description: "Represents an ISCSI disk.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "chap_auth_discovery",
                Wire::Key("chapAuthDiscovery"),
                Shape::Scalar(Scalar::Bool),
                "chapAuthDiscovery defines whether support iSCSI Discovery CHAP authentication",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "chap_auth_session",
                Wire::Key("chapAuthSession"),
                Shape::Scalar(Scalar::Bool),
                "chapAuthSession defines whether support iSCSI Session CHAP authentication",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type of the volume that you want to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "initiator_name",
                Wire::Key("initiatorName"),
                Shape::Scalar(Scalar::String),
                "initiatorName is the custom iSCSI Initiator Name.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "iqn",
                Wire::Key("iqn"),
                Shape::Scalar(Scalar::String),
                "iqn is the target iSCSI Qualified Name.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            ..Field::new(
                "iscsi_interface",
                Wire::Key("iscsiInterface"),
                Shape::Scalar(Scalar::String),
                "iscsiInterface is the interface Name that uses an iSCSI transport.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(0)),
            ..Field::new(
                "lun",
                Wire::Key("lun"),
                Shape::Scalar(Scalar::Integer),
                "lun represents iSCSI Target Lun number.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "portals",
                Wire::Key("portals"),
                Shape::List(Scalar::String),
                "portals is the iSCSI Target Portal List.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the ReadOnly setting in VolumeMounts.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "secretRef is the CHAP Secret for iSCSI target and initiator authentication",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "target_portal",
                Wire::Key("targetPortal"),
                Shape::Scalar(Scalar::String),
                "targetPortal is iSCSI Target Portal.",
            )
        },
    ],
};
/// `core.v1.ImageVolumeSource`
pub static IMAGE_VOLUME_SOURCE: Block = Block {
    description: "ImageVolumeSource represents a image volume resource.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Rule("volume_pull_policy")),
            rules: &[Rule::KnownValues(&["Always", "IfNotPresent", "Never"])],
            ..Field::new(
                "pull_policy",
                Wire::Key("pullPolicy"),
                Shape::Scalar(Scalar::String),
                "Policy for pulling OCI objects.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            ..Field::new(
                "reference",
                Wire::Key("reference"),
                Shape::Scalar(Scalar::String),
                "Required: Image or artifact reference to be used.",
            )
        },
    ],
};
/// `core.v1.ImageVolumeStatus`
pub static IMAGE_VOLUME_STATUS: Block = Block {
    description: "ImageVolumeStatus represents the image-based volume status.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "image_ref",
                Wire::Key("imageRef"),
                Shape::Scalar(Scalar::String),
                "ImageRef is the digest of the image used for this volume.",
            )
        },
    ],
};
/// `core.v1.KeyToPath`
pub static KEY_TO_PATH: Block = Block {
    description: "Maps a string key to a path within a volume.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "key is the key to project.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::Octal),
                "mode is Optional: mode bits used to set permissions on this file.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is the relative path of the file to map the key to.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::Integer),
                "user is Optional: The owner UID of the created file.",
            )
        },
    ],
};
/// `core.v1.Lifecycle`
pub static LIFECYCLE: Block = Block {
    description: "Lifecycle describes actions that the management system should take in response to container lifecycle events.",
    fields: &[
        Field::new(
            "post_start",
            Wire::Key("postStart"),
            Shape::Nested(Nested::new(&LIFECYCLE_HANDLER, Nesting::OneUnbounded)),
            "PostStart is called immediately after a container is created.",
        ),
        Field::new(
            "pre_stop",
            Wire::Key("preStop"),
            Shape::Nested(Nested::new(&LIFECYCLE_HANDLER, Nesting::OneUnbounded)),
            "PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.",
        ),
        Field {
            zero: Zero::Unset,
            since: 33,
            rules: &[
                Rule::KnownValues(
                    &[
                        "SIGABRT",
                        "SIGALRM",
                        "SIGBUS",
                        "SIGCHLD",
                        "SIGCLD",
                        "SIGCONT",
                        "SIGFPE",
                        "SIGHUP",
                        "SIGILL",
                        "SIGINT",
                        "SIGIO",
                        "SIGIOT",
                        "SIGKILL",
                        "SIGPIPE",
                        "SIGPOLL",
                        "SIGPROF",
                        "SIGPWR",
                        "SIGQUIT",
                        "SIGRTMAX",
                        "SIGRTMAX-1",
                        "SIGRTMAX-10",
                        "SIGRTMAX-11",
                        "SIGRTMAX-12",
                        "SIGRTMAX-13",
                        "SIGRTMAX-14",
                        "SIGRTMAX-2",
                        "SIGRTMAX-3",
                        "SIGRTMAX-4",
                        "SIGRTMAX-5",
                        "SIGRTMAX-6",
                        "SIGRTMAX-7",
                        "SIGRTMAX-8",
                        "SIGRTMAX-9",
                        "SIGRTMIN",
                        "SIGRTMIN+1",
                        "SIGRTMIN+10",
                        "SIGRTMIN+11",
                        "SIGRTMIN+12",
                        "SIGRTMIN+13",
                        "SIGRTMIN+14",
                        "SIGRTMIN+15",
                        "SIGRTMIN+2",
                        "SIGRTMIN+3",
                        "SIGRTMIN+4",
                        "SIGRTMIN+5",
                        "SIGRTMIN+6",
                        "SIGRTMIN+7",
                        "SIGRTMIN+8",
                        "SIGRTMIN+9",
                        "SIGSEGV",
                        "SIGSTKFLT",
                        "SIGSTOP",
                        "SIGSYS",
                        "SIGTERM",
                        "SIGTRAP",
                        "SIGTSTP",
                        "SIGTTIN",
                        "SIGTTOU",
                        "SIGURG",
                        "SIGUSR1",
                        "SIGUSR2",
                        "SIGVTALRM",
                        "SIGWINCH",
                        "SIGXCPU",
                        "SIGXFSZ",
                    ],
                ),
            ],
            ..Field::new(
                "stop_signal",
                Wire::Key("stopSignal"),
                Shape::Scalar(Scalar::String),
                "StopSignal defines which signal will be sent to a container when it is being stopped.",
            )
        },
    ],
};
/// `core.v1.LifecycleHandler`
pub static LIFECYCLE_HANDLER: Block = Block {
    description: "LifecycleHandler defines a specific action that should be taken in a lifecycle hook.",
    fields: &[
        Field::new(
            "exec",
            Wire::Key("exec"),
            Shape::Nested(Nested::new(&EXEC_ACTION, Nesting::One)),
            "Exec specifies a command to execute in the container.",
        ),
        Field::new(
            "http_get",
            Wire::Key("httpGet"),
            Shape::Nested(Nested::new(&HTTP_GET_ACTION, Nesting::One)),
            "HTTPGet specifies an HTTP GET request to perform.",
        ),
        Field {
            since: 29,
            ..Field::new(
                "sleep",
                Wire::Key("sleep"),
                Shape::Nested(Nested::new(&SLEEP_ACTION, Nesting::One)),
                "Sleep represents a duration that the container should sleep.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.",
            ),
            ..Field::new(
                "tcp_socket",
                Wire::Key("tcpSocket"),
                Shape::Nested(Nested::new(&TCP_SOCKET_ACTION, Nesting::OneUnbounded)),
                "Deprecated.",
            )
        },
    ],
};
/// `core.v1.LimitRangeItem`
pub static LIMIT_RANGE_ITEM: Block = Block {
    description: "LimitRangeItem defines a min/max usage limit for any resource that matches on kind.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            ..Field::new(
                "default",
                Wire::Key("default"),
                Shape::Map(Scalar::Amount),
                "Default resource requirement limit value by resource name if resource limit is omitted.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            ..Field::new(
                "default_request",
                Wire::Key("defaultRequest"),
                Shape::Map(Scalar::Amount),
                "DefaultRequest is the default resource requirement request value by resource name if resource request is omitted.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "max",
                Wire::Key("max"),
                Shape::Map(Scalar::Amount),
                "Max usage constraints on this kind by resource name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "max_limit_request_ratio",
                Wire::Key("maxLimitRequestRatio"),
                Shape::Map(Scalar::Amount),
                "MaxLimitRequestRatio if specified, the named resource must have a request and limit that are both non-zero where limit divided by request is less than or equal to the enumerated value; this represents the max burst for the named resource.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "min",
                Wire::Key("min"),
                Shape::Map(Scalar::Amount),
                "Min usage constraints on this kind by resource name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of resource that this limit applies to.",
            )
        },
    ],
};
/// `core.v1.LimitRangeSpec`
pub static LIMIT_RANGE_SPEC: Block = Block {
    description: "LimitRangeSpec defines a min/max usage limit for resources that match on kind.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "limit",
                Wire::Key("limits"),
                Shape::Nested(Nested {
                    keys: &["type"],
                    ..Nested::new(&LIMIT_RANGE_ITEM, Nesting::List)
                }),
                "Limits is the list of LimitRangeItem objects that are enforced.",
            )
        },
    ],
};
/// `core.v1.LinuxContainerUser`
pub static LINUX_CONTAINER_USER: Block = Block {
    description: "LinuxContainerUser represents user identity information in Linux containers",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "gid",
                Wire::Key("gid"),
                Shape::Scalar(Scalar::Integer),
                "GID is the primary gid initially attached to the first process in the container",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "supplemental_groups",
                Wire::Key("supplementalGroups"),
                Shape::List(Scalar::Integer),
                "SupplementalGroups are the supplemental groups initially attached to the first process in the container",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::Integer),
                "UID is the primary uid initially attached to the first process in the container",
            )
        },
    ],
};
/// `core.v1.LoadBalancerIngress`
pub static LOAD_BALANCER_INGRESS: Block = Block {
    description: "LoadBalancerIngress represents the status of a load-balancer ingress point: traffic intended for the service should be sent to an ingress point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hostname",
                Wire::Key("hostname"),
                Shape::Scalar(Scalar::String),
                "Hostname is set for load-balancer ingress points that are DNS based (typically AWS load-balancers)",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "ip",
                Wire::Key("ip"),
                Shape::Scalar(Scalar::String),
                "IP is set for load-balancer ingress points that are IP based (typically GCE or OpenStack load-balancers)",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 29,
            ..Field::new(
                "ip_mode",
                Wire::Key("ipMode"),
                Shape::Scalar(Scalar::String),
                "IPMode specifies how the load-balancer IP behaves, and may only be specified when the ip field is specified.",
            )
        },
        Field {
            atomic: true,
            since: 20,
            ..Field::new(
                "port",
                Wire::Key("ports"),
                Shape::Nested(Nested::new(&PORT_STATUS, Nesting::List)),
                "Ports is a list of records of service ports If used, every port defined in the service should have an entry in it",
            )
        },
    ],
};
/// `core.v1.LoadBalancerStatus`
pub static LOAD_BALANCER_STATUS: Block = Block {
    description: "LoadBalancerStatus represents the status of a load-balancer.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "ingress",
                Wire::Key("ingress"),
                Shape::Nested(Nested::new(&LOAD_BALANCER_INGRESS, Nesting::List)),
                "Ingress is a list containing ingress points for the load-balancer.",
            )
        },
    ],
};
/// `core.v1.LocalObjectReference`
pub static LOCAL_OBJECT_REFERENCE: Block = Block {
    description: "LocalObjectReference contains enough information to let you locate the referenced object inside the same namespace.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
    ],
};
/// `core.v1.LocalObjectReference/volume_secret`
pub static LOCAL_OBJECT_REFERENCE__VOLUME_SECRET: Block = Block {
    description: "LocalObjectReference contains enough information to let you locate the referenced object inside the same namespace.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            deprecated: Some(
                "A pod's volume reads its Secret from the pod's namespace.",
            ),
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Has no effect, because a pod's volume reads its Secret from the pod's namespace.",
            )
        },
    ],
};
/// `core.v1.LocalVolumeSource`
pub static LOCAL_VOLUME_SOURCE: Block = Block {
    description: "Local represents directly-attached storage with node affinity",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path of the full path to the volume on the node.",
            )
        },
    ],
};
/// `core.v1.LocalVolumeSource/ignored`
pub static LOCAL_VOLUME_SOURCE__IGNORED: Block = Block {
    description: "Local represents directly-attached storage with node affinity",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path of the full path to the volume on the node.",
            )
        },
    ],
};
/// `core.v1.ModifyVolumeStatus`
pub static MODIFY_VOLUME_STATUS: Block = Block {
    description: "ModifyVolumeStatus represents the status object of ControllerModifyVolume operation",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[Rule::KnownValues(&["InProgress", "Infeasible", "Pending"])],
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "status is the status of the ControllerModifyVolume operation.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "target_volume_attributes_class_name",
                Wire::Key("targetVolumeAttributesClassName"),
                Shape::Scalar(Scalar::String),
                "targetVolumeAttributesClassName is the name of the VolumeAttributesClass the PVC currently being reconciled",
            )
        },
    ],
};
/// `core.v1.NFSVolumeSource`
pub static NFS_VOLUME_SOURCE: Block = Block {
    description: "Represents an NFS mount that lasts the lifetime of a pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path that is exported by the NFS server.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the NFS export to be mounted with read-only permissions.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "server",
                Wire::Key("server"),
                Shape::Scalar(Scalar::String),
                "server is the hostname or IP address of the NFS server.",
            )
        },
    ],
};
/// `core.v1.NamespaceCondition`
pub static NAMESPACE_CONDITION: Block = Block {
    description: "NamespaceCondition contains details about state of namespace.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Human-readable message indicating details about last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "Unique, one-word, CamelCase reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of namespace controller condition.",
            )
        },
    ],
};
/// `core.v1.NamespaceSpec`
pub static NAMESPACE_SPEC: Block = Block {
    description: "NamespaceSpec describes the attributes on a Namespace.",
    fields: &[
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            change: Change::Refuse,
            atomic: true,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Finalizers is an opaque list of values that must be empty to permanently remove object from storage.",
            )
        },
    ],
};
/// `core.v1.NamespaceSpec/read`
pub static NAMESPACE_SPEC__READ: Block = Block {
    description: "NamespaceSpec describes the attributes on a Namespace.",
    fields: &[
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            change: Change::Refuse,
            atomic: true,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::List(Scalar::String),
                "Finalizers is an opaque list of values that must be empty to permanently remove object from storage.",
            )
        },
    ],
};
/// `core.v1.NamespaceStatus`
pub static NAMESPACE_STATUS: Block = Block {
    description: "NamespaceStatus is information about the current status of a Namespace.",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&NAMESPACE_CONDITION, Nesting::List)
            }),
            "Represents the latest available observations of a namespace's current state.",
        ),
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["Active", "Terminating"])],
            ..Field::new(
                "phase",
                Wire::Key("phase"),
                Shape::Scalar(Scalar::String),
                "Phase is the current lifecycle phase of the namespace.",
            )
        },
    ],
};
/// `core.v1.Node`
pub static NODE: Block = Block {
    description: "Node is a worker node in Kubernetes.",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META__CLUSTER, Nesting::One),
                ),
                "Standard object's metadata.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested::new(&NODE_SPEC, Nesting::One)),
                "Spec defines the behavior of a node. https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(Nested::new(&NODE_STATUS, Nesting::One)),
                "Most recently observed status of the node.",
            )
        },
    ],
};
/// `core.v1.NodeAddress`
pub static NODE_ADDRESS: Block = Block {
    description: "NodeAddress contains information for the node's address.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "address",
                Wire::Key("address"),
                Shape::Scalar(Scalar::String),
                "The node address.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Node address type, one of Hostname, ExternalIP or InternalIP.",
            )
        },
    ],
};
/// `core.v1.NodeAffinity`
pub static NODE_AFFINITY: Block = Block {
    description: "Node affinity is a group of node affinity scheduling rules.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "preferred_during_scheduling_ignored_during_execution",
                Wire::Key("preferredDuringSchedulingIgnoredDuringExecution"),
                Shape::Nested(Nested::new(&PREFERRED_SCHEDULING_TERM, Nesting::List)),
                "The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "required_during_scheduling_ignored_during_execution",
                Wire::Key("requiredDuringSchedulingIgnoredDuringExecution"),
                Shape::Nested(Nested::new(&NODE_SELECTOR, Nesting::One)),
                "If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.",
            )
        },
    ],
};
/// `core.v1.NodeAllocatableMappedResources`
pub static NODE_ALLOCATABLE_MAPPED_RESOURCES: Block = Block {
    description: "NodeAllocatableMappedResources describes mapped node allocatable resource allocations.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the name of the resource (e.g., cpu, memory).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Unset,
            ..Field::new(
                "quantity",
                Wire::Key("quantity"),
                Shape::Scalar(Scalar::Quantity),
                "Quantity is the total node allocatable resource capacity allocated for the claim.",
            )
        },
    ],
};
/// `core.v1.NodeAllocatableOverheadResources`
pub static NODE_ALLOCATABLE_OVERHEAD_RESOURCES: Block = Block {
    description: "NodeAllocatableOverheadResources describes auxiliary overhead resource allocations.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the name of the resource (e.g., cpu, memory).",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "per_container",
                Wire::Key("perContainer"),
                Shape::Scalar(Scalar::Quantity),
                "PerContainer is the variable overhead quantity applied for each container referencing the claim.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "per_pod",
                Wire::Key("perPod"),
                Shape::Scalar(Scalar::Quantity),
                "PerPod is the flat overhead quantity allocated per pod.",
            )
        },
    ],
};
/// `core.v1.NodeAllocatableResourceClaimStatus`
pub static NODE_ALLOCATABLE_RESOURCE_CLAIM_STATUS: Block = Block {
    description: "NodeAllocatableResourceClaimStatus describes the status of node allocatable resources allocated via DRA.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "containers",
                Wire::Key("containers"),
                Shape::List(Scalar::String),
                "Containers lists the names of all containers in this pod that reference the claim.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "mapping",
                Wire::Key("mapping"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&NODE_ALLOCATABLE_MAPPED_RESOURCES, Nesting::List)
                }),
                "Mapping contains allocations through devices mapped in the device spec's `nodeAllocatableResources[...].mapping` field.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "overhead",
                Wire::Key("overhead"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&NODE_ALLOCATABLE_OVERHEAD_RESOURCES, Nesting::List)
                }),
                "Overhead contains allocations through devices mapped in the device spec's `nodeAllocatableResources[...].overhead` field.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_claim_name",
                Wire::Key("resourceClaimName"),
                Shape::Scalar(Scalar::String),
                "ResourceClaimName is the resource claim referenced by the pod that resulted in this node allocatable resource allocation.",
            )
        },
    ],
};
/// `core.v1.NodeCondition`
pub static NODE_CONDITION: Block = Block {
    description: "NodeCondition contains condition information for a node.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_heartbeat_time",
                Wire::Key("lastHeartbeatTime"),
                Shape::Scalar(Scalar::String),
                "Last time we got an update on a given condition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transit from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Human readable message indicating details about last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "(brief) reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of node condition.",
            )
        },
    ],
};
/// `core.v1.NodeConfigSource`
pub static NODE_CONFIG_SOURCE: Block = Block {
    description: "NodeConfigSource specifies a source of node configuration.",
    fields: &[
        Field::new(
            "config_map",
            Wire::Key("configMap"),
            Shape::Nested(Nested::new(&CONFIG_MAP_NODE_CONFIG_SOURCE, Nesting::One)),
            "ConfigMap is a reference to a Node's ConfigMap",
        ),
    ],
};
/// `core.v1.NodeConfigStatus`
pub static NODE_CONFIG_STATUS: Block = Block {
    description: "NodeConfigStatus describes the status of the config assigned by Node.Spec.ConfigSource.",
    fields: &[
        Field::new(
            "active",
            Wire::Key("active"),
            Shape::Nested(Nested::new(&NODE_CONFIG_SOURCE, Nesting::One)),
            "Active reports the checkpointed config the node is actively using.",
        ),
        Field::new(
            "assigned",
            Wire::Key("assigned"),
            Shape::Nested(Nested::new(&NODE_CONFIG_SOURCE, Nesting::One)),
            "Assigned reports the checkpointed config the node will try to use.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "error",
                Wire::Key("error"),
                Shape::Scalar(Scalar::String),
                "Error describes any problems reconciling the Spec.ConfigSource to the Active config.",
            )
        },
        Field::new(
            "last_known_good",
            Wire::Key("lastKnownGood"),
            Shape::Nested(Nested::new(&NODE_CONFIG_SOURCE, Nesting::One)),
            "LastKnownGood reports the checkpointed config the node will fall back to when it encounters an error attempting to use the Assigned config.",
        ),
    ],
};
/// `core.v1.NodeDaemonEndpoints`
pub static NODE_DAEMON_ENDPOINTS: Block = Block {
    description: "NodeDaemonEndpoints lists ports opened by daemons running on the Node.",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "kubelet_endpoint",
                Wire::Key("kubeletEndpoint"),
                Shape::Nested(Nested::new(&DAEMON_ENDPOINT, Nesting::One)),
                "Endpoint on which Kubelet is listening.",
            )
        },
    ],
};
/// `core.v1.NodeFeatures`
pub static NODE_FEATURES: Block = Block {
    description: "NodeFeatures describes the set of features implemented by the CRI implementation.",
    fields: &[
        Field::new(
            "supplemental_groups_policy",
            Wire::Key("supplementalGroupsPolicy"),
            Shape::Scalar(Scalar::Bool),
            "SupplementalGroupsPolicy is set to true if the runtime supports SupplementalGroupsPolicy and ContainerUser.",
        ),
    ],
};
/// `core.v1.NodePodPreemptionPolicy`
pub static NODE_POD_PREEMPTION_POLICY: Block = Block {
    description: "NodePodPreemptionPolicy defines the node-level policies governing preemption for pods on this node.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "disable_resize_preemption",
                Wire::Key("disableResizePreemption"),
                Shape::List(Scalar::String),
                "DisableResizePreemption lists the owners (e.g., autoscalers, operators, administrators) that have requested to disable scheduler and Kubelet preemption for in-place pod resize on this node.",
            )
        },
    ],
};
/// `core.v1.NodeRuntimeHandler`
pub static NODE_RUNTIME_HANDLER: Block = Block {
    description: "NodeRuntimeHandler is a set of runtime handler information.",
    fields: &[
        Field::new(
            "features",
            Wire::Key("features"),
            Shape::Nested(Nested::new(&NODE_RUNTIME_HANDLER_FEATURES, Nesting::One)),
            "Supported features.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Runtime handler name.",
            )
        },
    ],
};
/// `core.v1.NodeRuntimeHandlerFeatures`
pub static NODE_RUNTIME_HANDLER_FEATURES: Block = Block {
    description: "NodeRuntimeHandlerFeatures is a set of features implemented by the runtime handler.",
    fields: &[
        Field::new(
            "recursive_read_only_mounts",
            Wire::Key("recursiveReadOnlyMounts"),
            Shape::Scalar(Scalar::Bool),
            "RecursiveReadOnlyMounts is set to true if the runtime handler supports RecursiveReadOnlyMounts.",
        ),
        Field {
            since: 31,
            ..Field::new(
                "user_namespaces",
                Wire::Key("userNamespaces"),
                Shape::Scalar(Scalar::Bool),
                "UserNamespaces is set to true if the runtime handler supports UserNamespaces, including for volumes.",
            )
        },
    ],
};
/// `core.v1.NodeSelector`
pub static NODE_SELECTOR: Block = Block {
    description: "A node selector represents the union of the results of one or more label queries over a set of nodes; that is, it represents the OR of the selectors represented by the node selector terms.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "node_selector_term",
                Wire::Key("nodeSelectorTerms"),
                Shape::Nested(Nested::new(&NODE_SELECTOR_TERM, Nesting::List)),
                "Required.",
            )
        },
    ],
};
/// `core.v1.NodeSelectorRequirement`
pub static NODE_SELECTOR_REQUIREMENT: Block = Block {
    description: "A node selector requirement is a selector that contains values, a key, and an operator that relates the key and values.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "The label key that the selector applies to.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::KnownValues(&["DoesNotExist", "Exists", "Gt", "In", "Lt", "NotIn"]),
            ],
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "Represents a key's relationship to a set of values.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::Set(Scalar::String),
                "An array of string values.",
            )
        },
    ],
};
/// `core.v1.NodeSelectorTerm`
pub static NODE_SELECTOR_TERM: Block = Block {
    description: "A null or empty node selector term matches no objects.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_expressions",
                Wire::Key("matchExpressions"),
                Shape::Nested(Nested::new(&NODE_SELECTOR_REQUIREMENT, Nesting::List)),
                "A list of node selector requirements by node's labels.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "match_fields",
                Wire::Key("matchFields"),
                Shape::Nested(Nested::new(&NODE_SELECTOR_REQUIREMENT, Nesting::List)),
                "A list of node selector requirements by node's fields.",
            )
        },
    ],
};
/// `core.v1.NodeSpec`
pub static NODE_SPEC: Block = Block {
    description: "NodeSpec describes the attributes that a node is created with.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            deprecated: Some("Deprecated. Not all kubelets will set this field."),
            ..Field::new(
                "external_id",
                Wire::Key("externalID"),
                Shape::Scalar(Scalar::String),
                "Deprecated.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            ..Field::new(
                "pod_cidr",
                Wire::Key("podCIDR"),
                Shape::Scalar(Scalar::String),
                "PodCIDR represents the pod IP range assigned to the node.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            ..Field::new(
                "pod_cidrs",
                Wire::Key("podCIDRs"),
                Shape::List(Scalar::String),
                "podCIDRs represents the IP ranges assigned to the node for usage by Pods on that node.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "pod_preemption_policy",
                Wire::Key("podPreemptionPolicy"),
                Shape::Nested(Nested::new(&NODE_POD_PREEMPTION_POLICY, Nesting::One)),
                "PodPreemptionPolicy controls the node-level preemption behaviors for pods on this node.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            ..Field::new(
                "provider_id",
                Wire::Key("providerID"),
                Shape::Scalar(Scalar::String),
                "ID of the node assigned by the cloud provider in the format: <ProviderName>://<ProviderSpecificNodeID>",
            )
        },
        Field {
            unset: Unset::Shared,
            atomic: true,
            ..Field::new(
                "taints",
                Wire::Key("taints"),
                Shape::Nested(Nested {
                    keys: &["key", "effect"],
                    ..Nested::new(&TAINT, Nesting::List)
                }),
                "If specified, the node's taints.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "unschedulable",
                Wire::Key("unschedulable"),
                Shape::Scalar(Scalar::Bool),
                "Unschedulable controls node schedulability of new pods.",
            )
        },
    ],
};
/// `core.v1.NodeStatus`
pub static NODE_STATUS: Block = Block {
    description: "NodeStatus is information about the current status of a node.",
    fields: &[
        Field::new(
            "addresses",
            Wire::Key("addresses"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&NODE_ADDRESS, Nesting::List)
            }),
            "List of addresses reachable to the node.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "allocatable",
                Wire::Key("allocatable"),
                Shape::Map(Scalar::Quantity),
                "Allocatable represents the resources of a node that are available for scheduling.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "capacity",
                Wire::Key("capacity"),
                Shape::Map(Scalar::Quantity),
                "Capacity represents the total resources of a node.",
            )
        },
        Field::new(
            "conditions",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&NODE_CONDITION, Nesting::List)
            }),
            "Conditions is an array of current observed node conditions.",
        ),
        Field::new(
            "config",
            Wire::Key("config"),
            Shape::Nested(Nested::new(&NODE_CONFIG_STATUS, Nesting::One)),
            "Status of the config assigned to the node via the dynamic Kubelet config feature.",
        ),
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "daemon_endpoints",
                Wire::Key("daemonEndpoints"),
                Shape::Nested(Nested::new(&NODE_DAEMON_ENDPOINTS, Nesting::One)),
                "Endpoints of daemons running on the Node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 35,
            ..Field::new(
                "declared_features",
                Wire::Key("declaredFeatures"),
                Shape::List(Scalar::String),
                "DeclaredFeatures represents the features related to feature gates that are declared by the node.",
            )
        },
        Field {
            since: 31,
            ..Field::new(
                "features",
                Wire::Key("features"),
                Shape::Nested(Nested::new(&NODE_FEATURES, Nesting::One)),
                "Features describes the set of features implemented by the CRI implementation.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "image",
                Wire::Key("images"),
                Shape::Nested(Nested::new(&CONTAINER_IMAGE, Nesting::List)),
                "List of container images on this node",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "node_info",
                Wire::Key("nodeInfo"),
                Shape::Nested(Nested::new(&NODE_SYSTEM_INFO, Nesting::One)),
                "Set of ids/uuids to uniquely identify the node.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["Pending", "Running", "Terminated"])],
            ..Field::new(
                "phase",
                Wire::Key("phase"),
                Shape::Scalar(Scalar::String),
                "NodePhase is the recently observed lifecycle phase of the node.",
            )
        },
        Field {
            atomic: true,
            since: 30,
            ..Field::new(
                "runtime_handler",
                Wire::Key("runtimeHandlers"),
                Shape::Nested(Nested::new(&NODE_RUNTIME_HANDLER, Nesting::List)),
                "The available runtime handlers.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "volumes_attached",
                Wire::Key("volumesAttached"),
                Shape::Nested(Nested::new(&ATTACHED_VOLUME, Nesting::List)),
                "List of volumes that are attached to the node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "volumes_in_use",
                Wire::Key("volumesInUse"),
                Shape::List(Scalar::String),
                "List of attachable volumes in use (mounted) by the node.",
            )
        },
    ],
};
/// `core.v1.NodeSwapStatus`
pub static NODE_SWAP_STATUS: Block = Block {
    description: "NodeSwapStatus represents swap memory information.",
    fields: &[
        Field::new(
            "capacity",
            Wire::Key("capacity"),
            Shape::Scalar(Scalar::Integer),
            "Total amount of swap memory in bytes.",
        ),
    ],
};
/// `core.v1.NodeSystemInfo`
pub static NODE_SYSTEM_INFO: Block = Block {
    description: "NodeSystemInfo is a set of ids/uuids to uniquely identify the node.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "architecture",
                Wire::Key("architecture"),
                Shape::Scalar(Scalar::String),
                "The Architecture reported by the node",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "boot_id",
                Wire::Key("bootID"),
                Shape::Scalar(Scalar::String),
                "Boot ID reported by the node.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "container_runtime_version",
                Wire::Key("containerRuntimeVersion"),
                Shape::Scalar(Scalar::String),
                "ContainerRuntime Version reported by the node through runtime remote API (e.g. containerd://1.4.2).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kernel_version",
                Wire::Key("kernelVersion"),
                Shape::Scalar(Scalar::String),
                "Kernel Version reported by the node from 'uname -r' (e.g. 3.16.0-0.bpo.4-amd64).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            deprecated: Some("Deprecated: KubeProxy Version reported by the node."),
            ..Field::new(
                "kube_proxy_version",
                Wire::Key("kubeProxyVersion"),
                Shape::Scalar(Scalar::String),
                "Deprecated: KubeProxy Version reported by the node.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kubelet_version",
                Wire::Key("kubeletVersion"),
                Shape::Scalar(Scalar::String),
                "Kubelet Version reported by the node.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "machine_id",
                Wire::Key("machineID"),
                Shape::Scalar(Scalar::String),
                "MachineID reported by the node.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "operating_system",
                Wire::Key("operatingSystem"),
                Shape::Scalar(Scalar::String),
                "The Operating System reported by the node",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "os_image",
                Wire::Key("osImage"),
                Shape::Scalar(Scalar::String),
                "OS Image reported by the node from /etc/os-release (e.g. Debian GNU/Linux 7 (wheezy)).",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "running_in_user_namespace",
                Wire::Key("runningInUserNamespace"),
                Shape::Scalar(Scalar::Bool),
                "Whether the node is running in a user namespace.",
            )
        },
        Field {
            since: 33,
            ..Field::new(
                "swap",
                Wire::Key("swap"),
                Shape::Nested(Nested::new(&NODE_SWAP_STATUS, Nesting::One)),
                "Swap Info reported by the node.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "system_uuid",
                Wire::Key("systemUUID"),
                Shape::Scalar(Scalar::String),
                "SystemUUID reported by the node.",
            )
        },
    ],
};
/// `core.v1.ObjectFieldSelector`
pub static OBJECT_FIELD_SELECTOR: Block = Block {
    description: "ObjectFieldSelector selects an APIVersioned field of an object.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("v1")),
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "Version of the schema the FieldPath is written in terms of, defaults to \"v1\".",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "field_path",
                Wire::Key("fieldPath"),
                Shape::Scalar(Scalar::String),
                "Path of the field to select in the specified API version.",
            )
        },
    ],
};
/// `core.v1.ObjectReference`
pub static OBJECT_REFERENCE: Block = Block {
    description: "ObjectReference contains enough information to let you inspect or modify the referred object.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "API version of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "field_path",
                Wire::Key("fieldPath"),
                Shape::Scalar(Scalar::String),
                "If referring to a piece of an object instead of an entire object, this string should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Kind of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "Specific resourceVersion to which this reference is made, if any.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID of the referent.",
            )
        },
    ],
};
/// `core.v1.ObjectReference/claim`
pub static OBJECT_REFERENCE__CLAIM: Block = Block {
    description: "ObjectReference contains enough information to let you inspect or modify the referred object.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "API version of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "field_path",
                Wire::Key("fieldPath"),
                Shape::Scalar(Scalar::String),
                "If referring to a piece of an object instead of an entire object, this string should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Kind of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace of the referent.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "Specific resourceVersion to which this reference is made, if any.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID of the referent.",
            )
        },
    ],
};
/// `core.v1.ObjectReference/secret`
pub static OBJECT_REFERENCE__SECRET: Block = Block {
    description: "ObjectReference contains enough information to let you inspect or modify the referred object.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
    ],
};
/// `core.v1.ObjectReference/target`
pub static OBJECT_REFERENCE__TARGET: Block = Block {
    description: "ObjectReference contains enough information to let you inspect or modify the referred object.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "API version of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "field_path",
                Wire::Key("fieldPath"),
                Shape::Scalar(Scalar::String),
                "If referring to a piece of an object instead of an entire object, this string should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Kind of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "Specific resourceVersion to which this reference is made, if any.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID of the referent.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaim/template`
pub static PERSISTENT_VOLUME_CLAIM__TEMPLATE: Block = Block {
    description: "PersistentVolumeClaim is a user's request for and claim to a persistent volume",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__CLAIM_TEMPLATE,
                        Nesting::One,
                    ),
                ),
                "Standard object's metadata.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested::new(&PERSISTENT_VOLUME_CLAIM_SPEC, Nesting::One)),
                "spec defines the desired characteristics of a volume requested by a pod author.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaimCondition`
pub static PERSISTENT_VOLUME_CLAIM_CONDITION: Block = Block {
    description: "PersistentVolumeClaimCondition contains details about state of pvc",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_probe_time",
                Wire::Key("lastProbeTime"),
                Shape::Scalar(Scalar::String),
                "lastProbeTime is the time we probed the condition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime is the time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message is the human-readable message indicating details about last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason is a unique, this should be a short, machine understandable string that gives the reason for condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status is the status of the condition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type is the type of the condition.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaimSpec`
pub static PERSISTENT_VOLUME_CLAIM_SPEC: Block = Block {
    description: "PersistentVolumeClaimSpec describes the common attributes of storage devices and allows a Source for provider-specific attributes",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "ReadOnlyMany",
                        "ReadWriteMany",
                        "ReadWriteOnce",
                        "ReadWriteOncePod",
                    ],
                ),
            ],
            ..Field::new(
                "access_modes",
                Wire::Key("accessModes"),
                Shape::Set(Scalar::String),
                "accessModes contains the desired access modes the volume should have.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "data_source",
                Wire::Key("dataSource"),
                Shape::Nested(Nested::new(&TYPED_LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "dataSource field can be used to specify either: * An existing VolumeSnapshot object (snapshot.storage.k8s.io/VolumeSnapshot) * An existing PVC (PersistentVolumeClaim) If the provisioner or an external controller can support the specified data source, it will create a new volume based on the contents of the specified data source. dataSource contents will be copied to dataSourceRef, and dataSourceRef contents will be copied to dataSource when dataSourceRef.namespace is not specified.",
            )
        },
        Field {
            since: 22,
            ..Field::new(
                "data_source_ref",
                Wire::Key("dataSourceRef"),
                Shape::Nested(Nested::new(&TYPED_OBJECT_REFERENCE, Nesting::One)),
                "dataSourceRef specifies the object from which to populate the volume with data, if a non-empty volume is desired.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&VOLUME_RESOURCE_REQUIREMENTS, Nesting::One)),
                "resources represents the minimum resources the volume should have.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "selector is a label query over volumes to consider for binding.",
            )
        },
        Field::new(
            "storage_class_name",
            Wire::Key("storageClassName"),
            Shape::Scalar(Scalar::String),
            "storageClassName is the name of the StorageClass required by the claim.",
        ),
        Field {
            since: 29,
            ..Field::new(
                "volume_attributes_class_name",
                Wire::Key("volumeAttributesClassName"),
                Shape::Scalar(Scalar::String),
                "volumeAttributesClassName may be used to set the VolumeAttributesClass used by this claim.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Filesystem")),
            rules: &[Rule::KnownValues(&["Block", "Filesystem"])],
            ..Field::new(
                "volume_mode",
                Wire::Key("volumeMode"),
                Shape::Scalar(Scalar::String),
                "volumeMode defines what type of volume is required by the claim.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "volumeName is the binding reference to the PersistentVolume backing this claim.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaimSpec/claim`
pub static PERSISTENT_VOLUME_CLAIM_SPEC__CLAIM: Block = Block {
    description: "PersistentVolumeClaimSpec describes the common attributes of storage devices and allows a Source for provider-specific attributes",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "ReadOnlyMany",
                        "ReadWriteMany",
                        "ReadWriteOnce",
                        "ReadWriteOncePod",
                    ],
                ),
            ],
            ..Field::new(
                "access_modes",
                Wire::Key("accessModes"),
                Shape::Set(Scalar::String),
                "accessModes contains the desired access modes the volume should have.",
            )
        },
        Field {
            unset: Unset::Computed,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "data_source",
                Wire::Key("dataSource"),
                Shape::Nested(Nested::new(&TYPED_LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "dataSource field can be used to specify either: * An existing VolumeSnapshot object (snapshot.storage.k8s.io/VolumeSnapshot) * An existing PVC (PersistentVolumeClaim) If the provisioner or an external controller can support the specified data source, it will create a new volume based on the contents of the specified data source. dataSource contents will be copied to dataSourceRef, and dataSourceRef contents will be copied to dataSource when dataSourceRef.namespace is not specified.",
            )
        },
        Field {
            unset: Unset::Computed,
            change: Change::Replace,
            since: 22,
            ..Field::new(
                "data_source_ref",
                Wire::Key("dataSourceRef"),
                Shape::Nested(Nested::new(&TYPED_OBJECT_REFERENCE, Nesting::One)),
                "dataSourceRef specifies the object from which to populate the volume with data, if a non-empty volume is desired.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(
                    Nested::new(&VOLUME_RESOURCE_REQUIREMENTS__CLAIM, Nesting::One),
                ),
                "resources represents the minimum resources the volume should have.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "selector is a label query over volumes to consider for binding.",
            )
        },
        Field {
            unset: Unset::Assigned,
            change: Change::ReplaceOnceSet,
            server_value: Some(ServerValue::Never),
            ..Field::new(
                "storage_class_name",
                Wire::Key("storageClassName"),
                Shape::Scalar(Scalar::String),
                "storageClassName is the name of the StorageClass required by the claim.",
            )
        },
        Field {
            since: 29,
            ..Field::new(
                "volume_attributes_class_name",
                Wire::Key("volumeAttributesClassName"),
                Shape::Scalar(Scalar::String),
                "volumeAttributesClassName may be used to set the VolumeAttributesClass used by this claim.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("Filesystem")),
            rules: &[Rule::KnownValues(&["Block", "Filesystem"])],
            ..Field::new(
                "volume_mode",
                Wire::Key("volumeMode"),
                Shape::Scalar(Scalar::String),
                "volumeMode defines what type of volume is required by the claim.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            server_value: Some(ServerValue::Rule("provisioned_volume")),
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "volumeName is the binding reference to the PersistentVolume backing this claim.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaimSpec/read`
pub static PERSISTENT_VOLUME_CLAIM_SPEC__READ: Block = Block {
    description: "PersistentVolumeClaimSpec describes the common attributes of storage devices and allows a Source for provider-specific attributes",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "ReadOnlyMany",
                        "ReadWriteMany",
                        "ReadWriteOnce",
                        "ReadWriteOncePod",
                    ],
                ),
            ],
            ..Field::new(
                "access_modes",
                Wire::Key("accessModes"),
                Shape::Set(Scalar::String),
                "accessModes contains the desired access modes the volume should have.",
            )
        },
        Field {
            usage: Usage::Output,
            atomic: true,
            ..Field::new(
                "data_source",
                Wire::Key("dataSource"),
                Shape::Nested(Nested::new(&TYPED_LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "dataSource field can be used to specify either: * An existing VolumeSnapshot object (snapshot.storage.k8s.io/VolumeSnapshot) * An existing PVC (PersistentVolumeClaim) If the provisioner or an external controller can support the specified data source, it will create a new volume based on the contents of the specified data source. dataSource contents will be copied to dataSourceRef, and dataSourceRef contents will be copied to dataSource when dataSourceRef.namespace is not specified.",
            )
        },
        Field {
            usage: Usage::Output,
            since: 22,
            ..Field::new(
                "data_source_ref",
                Wire::Key("dataSourceRef"),
                Shape::Nested(Nested::new(&TYPED_OBJECT_REFERENCE, Nesting::One)),
                "dataSourceRef specifies the object from which to populate the volume with data, if a non-empty volume is desired.",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&VOLUME_RESOURCE_REQUIREMENTS, Nesting::One)),
                "resources represents the minimum resources the volume should have.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::LABEL_SELECTOR,
                        Nesting::OneUnbounded,
                    ),
                ),
                "selector is a label query over volumes to consider for binding.",
            )
        },
        Field::new(
            "storage_class_name",
            Wire::Key("storageClassName"),
            Shape::Scalar(Scalar::String),
            "storageClassName is the name of the StorageClass required by the claim.",
        ),
        Field {
            since: 29,
            ..Field::new(
                "volume_attributes_class_name",
                Wire::Key("volumeAttributesClassName"),
                Shape::Scalar(Scalar::String),
                "volumeAttributesClassName may be used to set the VolumeAttributesClass used by this claim.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Filesystem")),
            rules: &[Rule::KnownValues(&["Block", "Filesystem"])],
            ..Field::new(
                "volume_mode",
                Wire::Key("volumeMode"),
                Shape::Scalar(Scalar::String),
                "volumeMode defines what type of volume is required by the claim.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "volumeName is the binding reference to the PersistentVolume backing this claim.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaimStatus`
pub static PERSISTENT_VOLUME_CLAIM_STATUS: Block = Block {
    description: "PersistentVolumeClaimStatus is the current status of a persistent volume claim.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "ReadOnlyMany",
                        "ReadWriteMany",
                        "ReadWriteOnce",
                        "ReadWriteOncePod",
                    ],
                ),
            ],
            ..Field::new(
                "access_modes",
                Wire::Key("accessModes"),
                Shape::List(Scalar::String),
                "accessModes contains the actual access modes the volume backing the PVC has.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 28,
            ..Field::new(
                "allocated_resource_statuses",
                Wire::Key("allocatedResourceStatuses"),
                Shape::Map(Scalar::String),
                "allocatedResourceStatuses stores status of resource being resized for the given PVC.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 23,
            ..Field::new(
                "allocated_resources",
                Wire::Key("allocatedResources"),
                Shape::Map(Scalar::Quantity),
                "allocatedResources tracks the resources allocated to a PVC including its capacity.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "capacity",
                Wire::Key("capacity"),
                Shape::Map(Scalar::Quantity),
                "capacity represents the actual resources of the underlying volume.",
            )
        },
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&PERSISTENT_VOLUME_CLAIM_CONDITION, Nesting::List)
            }),
            "conditions is the current Condition of persistent volume claim.",
        ),
        Field {
            zero: Zero::Omitted,
            since: 29,
            ..Field::new(
                "current_volume_attributes_class_name",
                Wire::Key("currentVolumeAttributesClassName"),
                Shape::Scalar(Scalar::String),
                "currentVolumeAttributesClassName is the current name of the VolumeAttributesClass the PVC is using.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "health_status",
                Wire::Key("healthStatus"),
                Shape::Nested(Nested::new(&VOLUME_HEALTH_STATUS, Nesting::One)),
                "healthStatus contains the latest controller-reported health information for the volume bound to this claim.",
            )
        },
        Field {
            since: 29,
            ..Field::new(
                "modify_volume_status",
                Wire::Key("modifyVolumeStatus"),
                Shape::Nested(Nested::new(&MODIFY_VOLUME_STATUS, Nesting::One)),
                "ModifyVolumeStatus represents the status object of ControllerModifyVolume operation.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["Bound", "Lost", "Pending"])],
            ..Field::new(
                "phase",
                Wire::Key("phase"),
                Shape::Scalar(Scalar::String),
                "phase represents the current phase of PersistentVolumeClaim.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaimTemplate`
pub static PERSISTENT_VOLUME_CLAIM_TEMPLATE: Block = Block {
    description: "PersistentVolumeClaimTemplate is used to produce PersistentVolumeClaim objects as part of an EphemeralVolumeSource.",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META, Nesting::One),
                ),
                "May contain labels and annotations that will be copied into the PVC when creating it.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested::new(&PERSISTENT_VOLUME_CLAIM_SPEC, Nesting::One)),
                "The specification for the PersistentVolumeClaim.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeClaimVolumeSource`
pub static PERSISTENT_VOLUME_CLAIM_VOLUME_SOURCE: Block = Block {
    description: "PersistentVolumeClaimVolumeSource references the user's PVC in the same namespace.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "claim_name",
                Wire::Key("claimName"),
                Shape::Scalar(Scalar::String),
                "claimName is the name of a PersistentVolumeClaim in the same namespace as the pod using this volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly Will force the ReadOnly setting in VolumeMounts.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeSpec`
pub static PERSISTENT_VOLUME_SPEC: Block = Block {
    description: "PersistentVolumeSpec is the specification of a persistent volume.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "ReadOnlyMany",
                        "ReadWriteMany",
                        "ReadWriteOnce",
                        "ReadWriteOncePod",
                    ],
                ),
            ],
            ..Field::new(
                "access_modes",
                Wire::Key("accessModes"),
                Shape::Set(Scalar::String),
                "accessModes contains all ways the volume can be mounted.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "capacity",
                Wire::Key("capacity"),
                Shape::Map(Scalar::Amount),
                "capacity is the description of the persistent volume's resources and capacity.",
            )
        },
        Field {
            unset: Unset::Assigned,
            server_value: Some(ServerValue::Never),
            ..Field::new(
                "claim_ref",
                Wire::Key("claimRef"),
                Shape::Nested(Nested {
                    keys: &["name", "namespace"],
                    ..Nested::new(&OBJECT_REFERENCE__CLAIM, Nesting::One)
                }),
                "claimRef is part of a bi-directional binding between PersistentVolume and PersistentVolumeClaim.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "mount_options",
                Wire::Key("mountOptions"),
                Shape::Set(Scalar::String),
                "mountOptions is the list of mount options, e.g. [\"ro\", \"soft\"].",
            )
        },
        Field {
            unset: Unset::Computed,
            change: Change::ReplaceOnceSet,
            ..Field::new(
                "node_affinity",
                Wire::Key("nodeAffinity"),
                Shape::Nested(Nested::new(&VOLUME_NODE_AFFINITY, Nesting::One)),
                "nodeAffinity defines constraints that limit what nodes this volume can be accessed from.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Retain")),
            rules: &[Rule::KnownValues(&["Delete", "Recycle", "Retain"])],
            ..Field::new(
                "persistent_volume_reclaim_policy",
                Wire::Key("persistentVolumeReclaimPolicy"),
                Shape::Scalar(Scalar::String),
                "persistentVolumeReclaimPolicy defines what happens to a persistent volume when released from its claim.",
            )
        },
        Field::new(
            "persistent_volume_source",
            Wire::Inline,
            Shape::Nested(
                Nested::new(
                    &PERSISTENT_VOLUME_SPEC__PERSISTENT_VOLUME_SOURCE,
                    Nesting::One,
                ),
            ),
            "Where the volume is.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "storage_class_name",
                Wire::Key("storageClassName"),
                Shape::Scalar(Scalar::String),
                "storageClassName is the name of StorageClass to which this persistent volume belongs.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::RefuseRemoval,
            since: 29,
            ..Field::new(
                "volume_attributes_class_name",
                Wire::Key("volumeAttributesClassName"),
                Shape::Scalar(Scalar::String),
                "Name of VolumeAttributesClass to which this persistent volume belongs.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("Filesystem")),
            rules: &[Rule::KnownValues(&["Block", "Filesystem"])],
            ..Field::new(
                "volume_mode",
                Wire::Key("volumeMode"),
                Shape::Scalar(Scalar::String),
                "volumeMode defines if a volume is intended to be used with a formatted filesystem or to remain in raw block state.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeSpec/persistent_volume_source`
pub static PERSISTENT_VOLUME_SPEC__PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "Where the volume is.",
    fields: &[
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: AWSElasticBlockStore is deprecated. All operations for the in-tree awsElasticBlockStore type are redirected to the ebs.csi.aws.com CSI driver.",
            ),
            ..Field::new(
                "aws_elastic_block_store",
                Wire::Key("awsElasticBlockStore"),
                Shape::Nested(
                    Nested::new(&AWS_ELASTIC_BLOCK_STORE_VOLUME_SOURCE, Nesting::One),
                ),
                "awsElasticBlockStore represents an AWS Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: AzureDisk is deprecated. All operations for the in-tree azureDisk type are redirected to the disk.csi.azure.com CSI driver.",
            ),
            ..Field::new(
                "azure_disk",
                Wire::Key("azureDisk"),
                Shape::Nested(Nested::new(&AZURE_DISK_VOLUME_SOURCE, Nesting::One)),
                "azureDisk represents an Azure Data Disk mount on the host and bind mount to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: AzureFile is deprecated. All operations for the in-tree azureFile type are redirected to the file.csi.azure.com CSI driver.",
            ),
            ..Field::new(
                "azure_file",
                Wire::Key("azureFile"),
                Shape::Nested(
                    Nested::new(&AZURE_FILE_PERSISTENT_VOLUME_SOURCE, Nesting::One),
                ),
                "azureFile represents an Azure File Service mount on the host and bind mount to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: CephFS is deprecated and the in-tree cephfs type is no longer supported.",
            ),
            ..Field::new(
                "ceph_fs",
                Wire::Key("cephfs"),
                Shape::Nested(
                    Nested::new(&CEPH_FS_PERSISTENT_VOLUME_SOURCE, Nesting::One),
                ),
                "cephFS represents a Ceph FS mount on the host that shares a pod's lifetime.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: Cinder is deprecated. All operations for the in-tree cinder type are redirected to the cinder.csi.openstack.org CSI driver.",
            ),
            ..Field::new(
                "cinder",
                Wire::Key("cinder"),
                Shape::Nested(
                    Nested::new(&CINDER_PERSISTENT_VOLUME_SOURCE, Nesting::One),
                ),
                "cinder represents a cinder volume attached and mounted on kubelets host machine.",
            )
        },
        Field::new(
            "csi",
            Wire::Key("csi"),
            Shape::Nested(Nested::new(&CSI_PERSISTENT_VOLUME_SOURCE, Nesting::One)),
            "csi represents storage that is handled by an external CSI driver.",
        ),
        Field {
            change: Change::Replace,
            ..Field::new(
                "fc",
                Wire::Key("fc"),
                Shape::Nested(Nested::new(&FC_VOLUME_SOURCE, Nesting::One)),
                "fc represents a Fibre Channel resource that is attached to a kubelet's host machine and then exposed to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: FlexVolume is deprecated. Consider using a CSIDriver instead.",
            ),
            ..Field::new(
                "flex_volume",
                Wire::Key("flexVolume"),
                Shape::Nested(Nested::new(&FLEX_PERSISTENT_VOLUME_SOURCE, Nesting::One)),
                "flexVolume represents a generic volume resource that is provisioned/attached using an exec based plugin.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: Flocker is deprecated and the in-tree flocker type is no longer supported.",
            ),
            ..Field::new(
                "flocker",
                Wire::Key("flocker"),
                Shape::Nested(Nested::new(&FLOCKER_VOLUME_SOURCE, Nesting::One)),
                "flocker represents a Flocker volume attached to a kubelet's host machine and exposed to the pod for its usage.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: GCEPersistentDisk is deprecated. All operations for the in-tree gcePersistentDisk type are redirected to the pd.csi.storage.gke.io CSI driver.",
            ),
            ..Field::new(
                "gce_persistent_disk",
                Wire::Key("gcePersistentDisk"),
                Shape::Nested(
                    Nested::new(&GCE_PERSISTENT_DISK_VOLUME_SOURCE, Nesting::One),
                ),
                "gcePersistentDisk represents a GCE Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: Glusterfs is deprecated and the in-tree glusterfs type is no longer supported. More info: https://examples.k8s.io/volumes/glusterfs/README.md",
            ),
            ..Field::new(
                "glusterfs",
                Wire::Key("glusterfs"),
                Shape::Nested(
                    Nested::new(&GLUSTERFS_PERSISTENT_VOLUME_SOURCE, Nesting::One),
                ),
                "glusterfs represents a Glusterfs volume that is attached to a host and exposed to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "host_path",
                Wire::Key("hostPath"),
                Shape::Nested(Nested::new(&HOST_PATH_VOLUME_SOURCE, Nesting::One)),
                "hostPath represents a directory on the host.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "iscsi",
                Wire::Key("iscsi"),
                Shape::Nested(
                    Nested::new(&ISCSI_PERSISTENT_VOLUME_SOURCE, Nesting::One),
                ),
                "iscsi represents an ISCSI Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "local",
                Wire::Key("local"),
                Shape::Nested(Nested::new(&LOCAL_VOLUME_SOURCE, Nesting::One)),
                "local represents directly-attached storage with node affinity",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "nfs",
                Wire::Key("nfs"),
                Shape::Nested(Nested::new(&NFS_VOLUME_SOURCE, Nesting::One)),
                "nfs represents an NFS mount on the host.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: PhotonPersistentDisk is deprecated and the in-tree photonPersistentDisk type is no longer supported.",
            ),
            ..Field::new(
                "photon_persistent_disk",
                Wire::Key("photonPersistentDisk"),
                Shape::Nested(
                    Nested::new(&PHOTON_PERSISTENT_DISK_VOLUME_SOURCE, Nesting::One),
                ),
                "photonPersistentDisk represents a PhotonController persistent disk attached and mounted on kubelets host machine.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: PortworxVolume is deprecated. All operations for the in-tree portworxVolume type are redirected to the pxd.portworx.com CSI driver.",
            ),
            ..Field::new(
                "portworx_volume",
                Wire::Key("portworxVolume"),
                Shape::Nested(Nested::new(&PORTWORX_VOLUME_SOURCE, Nesting::One)),
                "portworxVolume represents a portworx volume attached and mounted on kubelets host machine.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: Quobyte is deprecated and the in-tree quobyte type is no longer supported.",
            ),
            ..Field::new(
                "quobyte",
                Wire::Key("quobyte"),
                Shape::Nested(Nested::new(&QUOBYTE_VOLUME_SOURCE, Nesting::One)),
                "quobyte represents a Quobyte mount on the host that shares a pod's lifetime.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: RBD is deprecated and the in-tree rbd type is no longer supported. More info: https://examples.k8s.io/volumes/rbd/README.md",
            ),
            ..Field::new(
                "rbd",
                Wire::Key("rbd"),
                Shape::Nested(Nested::new(&RBD_PERSISTENT_VOLUME_SOURCE, Nesting::One)),
                "rbd represents a Rados Block Device mount on the host that shares a pod's lifetime.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: ScaleIO is deprecated and the in-tree scaleIO type is no longer supported.",
            ),
            ..Field::new(
                "scale_io",
                Wire::Key("scaleIO"),
                Shape::Nested(
                    Nested::new(&SCALE_IO_PERSISTENT_VOLUME_SOURCE, Nesting::One),
                ),
                "scaleIO represents a ScaleIO persistent volume attached and mounted on Kubernetes nodes.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: StorageOS is deprecated and the in-tree storageos type is no longer supported. More info: https://examples.k8s.io/volumes/storageos/README.md",
            ),
            ..Field::new(
                "storageos",
                Wire::Key("storageos"),
                Shape::Nested(
                    Nested::new(&STORAGE_OS_PERSISTENT_VOLUME_SOURCE, Nesting::One),
                ),
                "storageOS represents a StorageOS volume that is attached to the kubelet's host machine and mounted into the pod.",
            )
        },
        Field {
            change: Change::Replace,
            deprecated: Some(
                "Deprecated: VsphereVolume is deprecated. All operations for the in-tree vsphereVolume type are redirected to the csi.vsphere.vmware.com CSI driver.",
            ),
            ..Field::new(
                "vsphere_volume",
                Wire::Key("vsphereVolume"),
                Shape::Nested(
                    Nested::new(&VSPHERE_VIRTUAL_DISK_VOLUME_SOURCE, Nesting::One),
                ),
                "vsphereVolume represents a vSphere volume attached and mounted on kubelets host machine.",
            )
        },
    ],
};
/// `core.v1.PersistentVolumeStatus`
pub static PERSISTENT_VOLUME_STATUS: Block = Block {
    description: "PersistentVolumeStatus is the current status of a persistent volume.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 28,
            ..Field::new(
                "last_phase_transition_time",
                Wire::Key("lastPhaseTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastPhaseTransitionTime is the time the phase transitioned from one to another and automatically resets to current time everytime a volume phase transitions.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message is a human-readable message indicating details about why the volume is in this state.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::KnownValues(
                    &["Available", "Bound", "Failed", "Pending", "Released"],
                ),
            ],
            ..Field::new(
                "phase",
                Wire::Key("phase"),
                Shape::Scalar(Scalar::String),
                "phase indicates if a volume is available, bound to a claim, or released by a claim.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason is a brief CamelCase string that describes any failure and is meant for machine parsing and tidy display in the CLI.",
            )
        },
    ],
};
/// `core.v1.PhotonPersistentDiskVolumeSource`
pub static PHOTON_PERSISTENT_DISK_VOLUME_SOURCE: Block = Block {
    description: "Represents a Photon Controller persistent disk resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "pd_id",
                Wire::Key("pdID"),
                Shape::Scalar(Scalar::String),
                "pdID is the ID that identifies Photon Controller persistent disk",
            )
        },
    ],
};
/// `core.v1.PodAffinity`
pub static POD_AFFINITY: Block = Block {
    description: "Pod affinity is a group of inter pod affinity scheduling rules.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "preferred_during_scheduling_ignored_during_execution",
                Wire::Key("preferredDuringSchedulingIgnoredDuringExecution"),
                Shape::Nested(Nested::new(&WEIGHTED_POD_AFFINITY_TERM, Nesting::List)),
                "The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "required_during_scheduling_ignored_during_execution",
                Wire::Key("requiredDuringSchedulingIgnoredDuringExecution"),
                Shape::Nested(Nested::new(&POD_AFFINITY_TERM, Nesting::List)),
                "If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.",
            )
        },
    ],
};
/// `core.v1.PodAffinityTerm`
pub static POD_AFFINITY_TERM: Block = Block {
    description: "Defines a set of pods (namely those matching the labelSelector relative to the given namespace(s)) that this pod should be co-located (affinity) or not co-located (anti-affinity) with, where co-located is defined as running on a node whose value of the label with key <topologyKey> matches that of any node on which a pod of the set of pods is running",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "label_selector",
                Wire::Key("labelSelector"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::LABEL_SELECTOR,
                        Nesting::OneUnbounded,
                    ),
                ),
                "A label query over a set of resources, in this case pods.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 29,
            ..Field::new(
                "match_label_keys",
                Wire::Key("matchLabelKeys"),
                Shape::List(Scalar::String),
                "MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 29,
            ..Field::new(
                "mismatch_label_keys",
                Wire::Key("mismatchLabelKeys"),
                Shape::List(Scalar::String),
                "MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.",
            )
        },
        Field {
            atomic: true,
            since: 21,
            ..Field::new(
                "namespace_selector",
                Wire::Key("namespaceSelector"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::LABEL_SELECTOR,
                        Nesting::OneUnbounded,
                    ),
                ),
                "A label query over the set of namespaces that the term applies to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "namespaces",
                Wire::Key("namespaces"),
                Shape::Set(Scalar::String),
                "namespaces specifies a static list of namespace names that the term applies to.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "topology_key",
                Wire::Key("topologyKey"),
                Shape::Scalar(Scalar::String),
                "This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.",
            )
        },
    ],
};
/// `core.v1.PodAntiAffinity`
pub static POD_ANTI_AFFINITY: Block = Block {
    description: "Pod anti affinity is a group of inter pod anti affinity scheduling rules.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "preferred_during_scheduling_ignored_during_execution",
                Wire::Key("preferredDuringSchedulingIgnoredDuringExecution"),
                Shape::Nested(Nested::new(&WEIGHTED_POD_AFFINITY_TERM, Nesting::List)),
                "The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "required_during_scheduling_ignored_during_execution",
                Wire::Key("requiredDuringSchedulingIgnoredDuringExecution"),
                Shape::Nested(Nested::new(&POD_AFFINITY_TERM, Nesting::List)),
                "If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.",
            )
        },
    ],
};
/// `core.v1.PodCertificateProjection`
pub static POD_CERTIFICATE_PROJECTION: Block = Block {
    description: "PodCertificateProjection provides a private key and X.509 certificate in the pod filesystem.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "certificate_chain_path",
                Wire::Key("certificateChainPath"),
                Shape::Scalar(Scalar::String),
                "Write the certificate chain at this path in the projected volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "credential_bundle_path",
                Wire::Key("credentialBundlePath"),
                Shape::Scalar(Scalar::String),
                "Write the credential bundle at this path in the projected volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key_path",
                Wire::Key("keyPath"),
                Shape::Scalar(Scalar::String),
                "Write the key at this path in the projected volume.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "key_type",
                Wire::Key("keyType"),
                Shape::Scalar(Scalar::String),
                "The type of keypair Kubelet will generate for the pod.",
            )
        },
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "max_expiration_seconds",
                Wire::Key("maxExpirationSeconds"),
                Shape::Scalar(Scalar::Integer),
                "maxExpirationSeconds is the maximum lifetime permitted for the certificate.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "signer_name",
                Wire::Key("signerName"),
                Shape::Scalar(Scalar::String),
                "Kubelet's generated CSRs will be addressed to this signer.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::Integer),
                "user is Optional: The owner UID of the created file.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 35,
            ..Field::new(
                "user_annotations",
                Wire::Key("userAnnotations"),
                Shape::Map(Scalar::String),
                "userAnnotations allow pod authors to pass additional information to the signer implementation.  Kubernetes does not restrict or validate this metadata in any way.",
            )
        },
    ],
};
/// `core.v1.PodCondition`
pub static POD_CONDITION: Block = Block {
    description: "PodCondition contains details for the current condition of this pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_probe_time",
                Wire::Key("lastProbeTime"),
                Shape::Scalar(Scalar::String),
                "Last time we probed the condition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Human-readable message indicating details about last transition.",
            )
        },
        Field {
            since: 33,
            ..Field::new(
                "observed_generation",
                Wire::Key("observedGeneration"),
                Shape::Scalar(Scalar::Integer),
                "If set, this represents the .metadata.generation that the pod condition was set based upon.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "Unique, one-word, CamelCase reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status is the status of the condition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type is the type of the condition.",
            )
        },
    ],
};
/// `core.v1.PodDNSConfig`
pub static POD_DNS_CONFIG: Block = Block {
    description: "PodDNSConfig defines the DNS parameters of a pod in addition to those generated from DNSPolicy.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "nameservers",
                Wire::Key("nameservers"),
                Shape::List(Scalar::String),
                "A list of DNS name server IP addresses.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "option",
                Wire::Key("options"),
                Shape::Nested(Nested::new(&POD_DNS_CONFIG_OPTION, Nesting::List)),
                "A list of DNS resolver options.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "searches",
                Wire::Key("searches"),
                Shape::List(Scalar::String),
                "A list of DNS search domains for host-name lookup.",
            )
        },
    ],
};
/// `core.v1.PodDNSConfigOption`
pub static POD_DNS_CONFIG_OPTION: Block = Block {
    description: "PodDNSConfigOption defines DNS resolver options of a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            rules: &[Rule::Needed],
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is this DNS resolver option's name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::String),
                "Value is this DNS resolver option's value.",
            )
        },
    ],
};
/// `core.v1.PodExtendedResourceClaimStatus`
pub static POD_EXTENDED_RESOURCE_CLAIM_STATUS: Block = Block {
    description: "PodExtendedResourceClaimStatus is stored in the PodStatus for the extended resource requests backed by DRA.",
    fields: &[
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "request_mapping",
                Wire::Key("requestMappings"),
                Shape::Nested(
                    Nested::new(&CONTAINER_EXTENDED_RESOURCE_REQUEST, Nesting::List),
                ),
                "RequestMappings identifies the mapping of <container, extended resource backed by DRA> to  device request in the generated ResourceClaim.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_claim_name",
                Wire::Key("resourceClaimName"),
                Shape::Scalar(Scalar::String),
                "ResourceClaimName is the name of the ResourceClaim that was generated for the Pod in the namespace of the Pod.",
            )
        },
    ],
};
/// `core.v1.PodIP`
pub static POD_IP: Block = Block {
    description: "PodIP represents a single IP address allocated to the pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "ip",
                Wire::Key("ip"),
                Shape::Scalar(Scalar::String),
                "IP is the IP address assigned to the pod",
            )
        },
    ],
};
/// `core.v1.PodOS`
pub static POD_OS: Block = Block {
    description: "PodOS defines the OS parameters of a pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the name of the operating system.",
            )
        },
    ],
};
/// `core.v1.PodReadinessGate`
pub static POD_READINESS_GATE: Block = Block {
    description: "PodReadinessGate contains the reference to a pod condition",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "condition_type",
                Wire::Key("conditionType"),
                Shape::Scalar(Scalar::String),
                "ConditionType refers to a condition in the pod's condition list with matching type.",
            )
        },
    ],
};
/// `core.v1.PodResourceClaim`
pub static POD_RESOURCE_CLAIM: Block = Block {
    description: "PodResourceClaim references exactly one ResourceClaim, either directly or by naming a ResourceClaimTemplate which is then turned into a ResourceClaim for the pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name uniquely identifies this resource claim inside the pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 31,
            ..Field::new(
                "resource_claim_name",
                Wire::Key("resourceClaimName"),
                Shape::Scalar(Scalar::String),
                "ResourceClaimName is the name of a ResourceClaim object in the same namespace as this pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 31,
            ..Field::new(
                "resource_claim_template_name",
                Wire::Key("resourceClaimTemplateName"),
                Shape::Scalar(Scalar::String),
                "ResourceClaimTemplateName is the name of a ResourceClaimTemplate object in the same namespace as this pod.",
            )
        },
    ],
};
/// `core.v1.PodResourceClaimStatus`
pub static POD_RESOURCE_CLAIM_STATUS: Block = Block {
    description: "PodResourceClaimStatus is stored in the PodStatus for each PodResourceClaim which references a ResourceClaimTemplate.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name uniquely identifies this resource claim inside the pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "resource_claim_name",
                Wire::Key("resourceClaimName"),
                Shape::Scalar(Scalar::String),
                "ResourceClaimName is the name of the ResourceClaim that was generated for the Pod in the namespace of the Pod.",
            )
        },
    ],
};
/// `core.v1.PodSchedulingGate`
pub static POD_SCHEDULING_GATE: Block = Block {
    description: "PodSchedulingGate is associated to a Pod to guard its scheduling.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the scheduling gate.",
            )
        },
    ],
};
/// `core.v1.PodSchedulingGroup`
pub static POD_SCHEDULING_GROUP: Block = Block {
    description: "PodSchedulingGroup identifies the runtime scheduling group instance that a Pod belongs to.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "pod_group_name",
                Wire::Key("podGroupName"),
                Shape::Scalar(Scalar::String),
                "PodGroupName specifies the name of the standalone PodGroup object that represents the runtime instance of this group.",
            )
        },
    ],
};
/// `core.v1.PodSecurityContext`
pub static POD_SECURITY_CONTEXT: Block = Block {
    description: "PodSecurityContext holds pod-level security attributes and common container settings.",
    fields: &[
        Field {
            since: 30,
            ..Field::new(
                "app_armor_profile",
                Wire::Key("appArmorProfile"),
                Shape::Nested(Nested::new(&APP_ARMOR_PROFILE, Nesting::One)),
                "appArmorProfile is the AppArmor options to use by the containers in this pod.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "fs_group",
                Wire::Key("fsGroup"),
                Shape::Scalar(Scalar::IntegerString),
                "A special supplemental group that applies to all containers in a pod.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 18,
            rules: &[Rule::KnownValues(&["Always", "OnRootMismatch"])],
            ..Field::new(
                "fs_group_change_policy",
                Wire::Key("fsGroupChangePolicy"),
                Shape::Scalar(Scalar::String),
                "fsGroupChangePolicy defines behavior of changing ownership and permission of the volume before being exposed inside Pod.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "run_as_group",
                Wire::Key("runAsGroup"),
                Shape::Scalar(Scalar::IntegerString),
                "The GID to run the entrypoint of the container process.",
            )
        },
        Field::new(
            "run_as_non_root",
            Wire::Key("runAsNonRoot"),
            Shape::Scalar(Scalar::Bool),
            "Indicates that the container must run as a non-root user.",
        ),
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "run_as_user",
                Wire::Key("runAsUser"),
                Shape::Scalar(Scalar::IntegerString),
                "The UID to run the entrypoint of the container process.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 32,
            ..Field::new(
                "se_linux_change_policy",
                Wire::Key("seLinuxChangePolicy"),
                Shape::Scalar(Scalar::String),
                "seLinuxChangePolicy defines how the container's SELinux label is applied to all volumes used by the Pod.",
            )
        },
        Field::new(
            "se_linux_options",
            Wire::Key("seLinuxOptions"),
            Shape::Nested(Nested::new(&SE_LINUX_OPTIONS, Nesting::One)),
            "The SELinux context to be applied to all containers.",
        ),
        Field {
            since: 19,
            ..Field::new(
                "seccomp_profile",
                Wire::Key("seccompProfile"),
                Shape::Nested(Nested::new(&SECCOMP_PROFILE, Nesting::One)),
                "The seccomp options to use by the containers in this pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "supplemental_groups",
                Wire::Key("supplementalGroups"),
                Shape::Set(Scalar::Integer),
                "A list of groups applied to the first process run in each container, in addition to the container's primary GID and fsGroup (if specified).  If the SupplementalGroupsPolicy feature is enabled, the supplementalGroupsPolicy field determines whether these are in addition to or instead of any group memberships defined in the container image.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 31,
            rules: &[Rule::KnownValues(&["Merge", "Strict"])],
            ..Field::new(
                "supplemental_groups_policy",
                Wire::Key("supplementalGroupsPolicy"),
                Shape::Scalar(Scalar::String),
                "Defines how supplemental groups of the first container processes are calculated.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "sysctl",
                Wire::Key("sysctls"),
                Shape::Nested(Nested::new(&SYSCTL, Nesting::List)),
                "Sysctls hold a list of namespaced sysctls used for the pod.",
            )
        },
        Field::new(
            "windows_options",
            Wire::Key("windowsOptions"),
            Shape::Nested(Nested::new(&WINDOWS_SECURITY_CONTEXT_OPTIONS, Nesting::One)),
            "The Windows specific settings applied to all containers.",
        ),
    ],
};
/// `core.v1.PodSpec`
pub static POD_SPEC: Block = Block {
    description: "PodSpec is a description of a pod.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "active_deadline_seconds",
                Wire::Key("activeDeadlineSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional duration in seconds the pod may be active on the node relative to StartTime before the system will actively try to mark it failed and kill associated containers.",
            )
        },
        Field::new(
            "affinity",
            Wire::Key("affinity"),
            Shape::Nested(Nested::new(&AFFINITY, Nesting::One)),
            "If specified, the pod's scheduling constraints",
        ),
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "automount_service_account_token",
                Wire::Key("automountServiceAccountToken"),
                Shape::Scalar(Scalar::Bool),
                "AutomountServiceAccountToken indicates whether a service account token should be automatically mounted.",
            )
        },
        Field::new(
            "container",
            Wire::Key("containers"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&CONTAINER, Nesting::List)
            }),
            "List of containers belonging to the pod.",
        ),
        Field::new(
            "dns_config",
            Wire::Key("dnsConfig"),
            Shape::Nested(Nested::new(&POD_DNS_CONFIG, Nesting::One)),
            "Specifies the DNS parameters of a pod.",
        ),
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ClusterFirst")),
            rules: &[
                Rule::KnownValues(
                    &["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"],
                ),
            ],
            ..Field::new(
                "dns_policy",
                Wire::Key("dnsPolicy"),
                Shape::Scalar(Scalar::String),
                "Set DNS policy for the pod.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "enable_service_links",
                Wire::Key("enableServiceLinks"),
                Shape::Scalar(Scalar::Bool),
                "EnableServiceLinks indicates whether information about services should be injected into pod's environment variables, matching the syntax of Docker links.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "eviction_responder",
                Wire::Key("evictionResponders"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&EVICTION_RESPONDER, Nesting::List)
                }),
                "evictionResponders reference responders that react to Evictions based on EvictionRequests.",
            )
        },
        Field::new(
            "host_aliases",
            Wire::Key("hostAliases"),
            Shape::Nested(Nested {
                keys: &["ip"],
                ..Nested::new(&HOST_ALIAS, Nesting::List)
            }),
            "HostAliases is an optional list of hosts and IPs that will be injected into the pod's hosts file if specified.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_ipc",
                Wire::Key("hostIPC"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's ipc namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_network",
                Wire::Key("hostNetwork"),
                Shape::Scalar(Scalar::Bool),
                "Host networking requested for this pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_pid",
                Wire::Key("hostPID"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's pid namespace.",
            )
        },
        Field {
            since: 25,
            ..Field::new(
                "host_users",
                Wire::Key("hostUsers"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's user namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hostname",
                Wire::Key("hostname"),
                Shape::Scalar(Scalar::String),
                "Specifies the hostname of the Pod If not specified, the pod's hostname will be set to a system-defined value.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 34,
            ..Field::new(
                "hostname_override",
                Wire::Key("hostnameOverride"),
                Shape::Scalar(Scalar::String),
                "HostnameOverride specifies an explicit override for the pod's hostname as perceived by the pod.",
            )
        },
        Field::new(
            "image_pull_secrets",
            Wire::Key("imagePullSecrets"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::List)
            }),
            "ImagePullSecrets is an optional list of references to secrets in the same namespace to use for pulling any of the images used by this PodSpec.",
        ),
        Field::new(
            "init_container",
            Wire::Key("initContainers"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&CONTAINER, Nesting::List)
            }),
            "List of initialization containers belonging to the pod.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "NodeName indicates in which node this pod is scheduled.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "node_selector",
                Wire::Key("nodeSelector"),
                Shape::Map(Scalar::String),
                "NodeSelector is a selector which must be true for the pod to fit on a node.",
            )
        },
        Field {
            since: 23,
            ..Field::new(
                "os",
                Wire::Key("os"),
                Shape::Nested(Nested::new(&POD_OS, Nesting::One)),
                "Specifies the OS of the containers in the pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "overhead",
                Wire::Key("overhead"),
                Shape::Map(Scalar::Amount),
                "Overhead represents the resource overhead associated with running a pod for a given RuntimeClass.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["Never", "PreemptLowerPriority"])],
            ..Field::new(
                "preemption_policy",
                Wire::Key("preemptionPolicy"),
                Shape::Scalar(Scalar::String),
                "PreemptionPolicy is the Policy for preempting pods with lower priority.",
            )
        },
        Field::new(
            "priority",
            Wire::Key("priority"),
            Shape::Scalar(Scalar::Integer),
            "The priority value.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "priority_class_name",
                Wire::Key("priorityClassName"),
                Shape::Scalar(Scalar::String),
                "If specified, indicates the pod's priority. \"system-node-critical\" and \"system-cluster-critical\" are two special keywords which indicate the highest priorities with the former being the highest priority.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "readiness_gate",
                Wire::Key("readinessGates"),
                Shape::Nested(Nested::new(&POD_READINESS_GATE, Nesting::List)),
                "If specified, all readiness gates will be evaluated for pod readiness.",
            )
        },
        Field {
            since: 26,
            ..Field::new(
                "resource_claim",
                Wire::Key("resourceClaims"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    retain_keys: true,
                    ..Nested::new(&POD_RESOURCE_CLAIM, Nesting::List)
                }),
                "ResourceClaims defines which ResourceClaims must be allocated and reserved before the Pod is allowed to start.",
            )
        },
        Field {
            since: 32,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&RESOURCE_REQUIREMENTS, Nesting::One)),
                "Resources is the total amount of CPU and Memory resources required by all containers in the pod.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Always")),
            rules: &[Rule::KnownValues(&["Always", "Never", "OnFailure"])],
            ..Field::new(
                "restart_policy",
                Wire::Key("restartPolicy"),
                Shape::Scalar(Scalar::String),
                "Restart policy for all containers within the pod.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "runtime_class_name",
                Wire::Key("runtimeClassName"),
                Shape::Scalar(Scalar::String),
                "RuntimeClassName refers to a RuntimeClass object in the node.k8s.io group, which should be used to run this pod.  If no RuntimeClass resource matches the named class, the pod will not be run.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("default-scheduler")),
            ..Field::new(
                "scheduler_name",
                Wire::Key("schedulerName"),
                Shape::Scalar(Scalar::String),
                "If specified, the pod will be dispatched by specified scheduler.",
            )
        },
        Field {
            since: 26,
            ..Field::new(
                "scheduling_gate",
                Wire::Key("schedulingGates"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&POD_SCHEDULING_GATE, Nesting::List)
                }),
                "SchedulingGates is an opaque list of values that if specified will block scheduling the pod.",
            )
        },
        Field {
            since: 36,
            ..Field::new(
                "scheduling_group",
                Wire::Key("schedulingGroup"),
                Shape::Nested(Nested::new(&POD_SCHEDULING_GROUP, Nesting::One)),
                "SchedulingGroup provides a reference to the immediate scheduling runtime grouping object that this Pod belongs to.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "security_context",
                Wire::Key("securityContext"),
                Shape::Nested(Nested::new(&POD_SECURITY_CONTEXT, Nesting::One)),
                "SecurityContext holds pod-level security attributes and common container settings.",
            )
        },
        Field {
            zero: Zero::Omitted,
            alias: Some("serviceAccount"),
            ..Field::new(
                "service_account_name",
                Wire::Key("serviceAccountName"),
                Shape::Scalar(Scalar::String),
                "ServiceAccountName is the name of the ServiceAccount to use to run this pod.",
            )
        },
        Field {
            since: 19,
            ..Field::new(
                "set_hostname_as_fqdn",
                Wire::Key("setHostnameAsFQDN"),
                Shape::Scalar(Scalar::Bool),
                "If true the pod's hostname will be configured as the pod's FQDN, rather than the leaf name (the default).",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "share_process_namespace",
                Wire::Key("shareProcessNamespace"),
                Shape::Scalar(Scalar::Bool),
                "Share a single process namespace between all of the containers in a pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "subdomain",
                Wire::Key("subdomain"),
                Shape::Scalar(Scalar::String),
                "If specified, the fully qualified Pod hostname will be \"<hostname>.<subdomain>.<pod namespace>.svc.<cluster domain>\".",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(30)),
            ..Field::new(
                "termination_grace_period_seconds",
                Wire::Key("terminationGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional duration in seconds the pod needs to terminate gracefully.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "toleration",
                Wire::Key("tolerations"),
                Shape::Nested(Nested::new(&TOLERATION, Nesting::List)),
                "If specified, the pod's tolerations.",
            )
        },
        Field::new(
            "topology_spread_constraint",
            Wire::Key("topologySpreadConstraints"),
            Shape::Nested(Nested {
                keys: &["topology_key", "when_unsatisfiable"],
                patched_by: Some("topology_key"),
                ..Nested::new(&TOPOLOGY_SPREAD_CONSTRAINT, Nesting::List)
            }),
            "TopologySpreadConstraints describes how a group of pods ought to spread across topology domains.",
        ),
        Field::new(
            "volume",
            Wire::Key("volumes"),
            Shape::Nested(Nested {
                keys: &["name"],
                retain_keys: true,
                ..Nested::new(&VOLUME, Nesting::List)
            }),
            "List of volumes that can be mounted by containers belonging to the pod.",
        ),
    ],
};
/// `core.v1.PodSpec/job`
pub static POD_SPEC__JOB: Block = Block {
    description: "PodSpec is a description of a pod.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "active_deadline_seconds",
                Wire::Key("activeDeadlineSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional duration in seconds the pod may be active on the node relative to StartTime before the system will actively try to mark it failed and kill associated containers.",
            )
        },
        Field::new(
            "affinity",
            Wire::Key("affinity"),
            Shape::Nested(Nested::new(&AFFINITY, Nesting::One)),
            "If specified, the pod's scheduling constraints",
        ),
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "automount_service_account_token",
                Wire::Key("automountServiceAccountToken"),
                Shape::Scalar(Scalar::Bool),
                "AutomountServiceAccountToken indicates whether a service account token should be automatically mounted.",
            )
        },
        Field::new(
            "container",
            Wire::Key("containers"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&CONTAINER, Nesting::List)
            }),
            "List of containers belonging to the pod.",
        ),
        Field::new(
            "dns_config",
            Wire::Key("dnsConfig"),
            Shape::Nested(Nested::new(&POD_DNS_CONFIG, Nesting::One)),
            "Specifies the DNS parameters of a pod.",
        ),
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ClusterFirst")),
            rules: &[
                Rule::KnownValues(
                    &["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"],
                ),
            ],
            ..Field::new(
                "dns_policy",
                Wire::Key("dnsPolicy"),
                Shape::Scalar(Scalar::String),
                "Set DNS policy for the pod.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "enable_service_links",
                Wire::Key("enableServiceLinks"),
                Shape::Scalar(Scalar::Bool),
                "EnableServiceLinks indicates whether information about services should be injected into pod's environment variables, matching the syntax of Docker links.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "eviction_responder",
                Wire::Key("evictionResponders"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&EVICTION_RESPONDER, Nesting::List)
                }),
                "evictionResponders reference responders that react to Evictions based on EvictionRequests.",
            )
        },
        Field::new(
            "host_aliases",
            Wire::Key("hostAliases"),
            Shape::Nested(Nested {
                keys: &["ip"],
                ..Nested::new(&HOST_ALIAS, Nesting::List)
            }),
            "HostAliases is an optional list of hosts and IPs that will be injected into the pod's hosts file if specified.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_ipc",
                Wire::Key("hostIPC"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's ipc namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_network",
                Wire::Key("hostNetwork"),
                Shape::Scalar(Scalar::Bool),
                "Host networking requested for this pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_pid",
                Wire::Key("hostPID"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's pid namespace.",
            )
        },
        Field {
            since: 25,
            ..Field::new(
                "host_users",
                Wire::Key("hostUsers"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's user namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hostname",
                Wire::Key("hostname"),
                Shape::Scalar(Scalar::String),
                "Specifies the hostname of the Pod If not specified, the pod's hostname will be set to a system-defined value.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 34,
            ..Field::new(
                "hostname_override",
                Wire::Key("hostnameOverride"),
                Shape::Scalar(Scalar::String),
                "HostnameOverride specifies an explicit override for the pod's hostname as perceived by the pod.",
            )
        },
        Field::new(
            "image_pull_secrets",
            Wire::Key("imagePullSecrets"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::List)
            }),
            "ImagePullSecrets is an optional list of references to secrets in the same namespace to use for pulling any of the images used by this PodSpec.",
        ),
        Field::new(
            "init_container",
            Wire::Key("initContainers"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&CONTAINER, Nesting::List)
            }),
            "List of initialization containers belonging to the pod.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "NodeName indicates in which node this pod is scheduled.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "node_selector",
                Wire::Key("nodeSelector"),
                Shape::Map(Scalar::String),
                "NodeSelector is a selector which must be true for the pod to fit on a node.",
            )
        },
        Field {
            since: 23,
            ..Field::new(
                "os",
                Wire::Key("os"),
                Shape::Nested(Nested::new(&POD_OS, Nesting::One)),
                "Specifies the OS of the containers in the pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "overhead",
                Wire::Key("overhead"),
                Shape::Map(Scalar::Amount),
                "Overhead represents the resource overhead associated with running a pod for a given RuntimeClass.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["Never", "PreemptLowerPriority"])],
            ..Field::new(
                "preemption_policy",
                Wire::Key("preemptionPolicy"),
                Shape::Scalar(Scalar::String),
                "PreemptionPolicy is the Policy for preempting pods with lower priority.",
            )
        },
        Field::new(
            "priority",
            Wire::Key("priority"),
            Shape::Scalar(Scalar::Integer),
            "The priority value.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "priority_class_name",
                Wire::Key("priorityClassName"),
                Shape::Scalar(Scalar::String),
                "If specified, indicates the pod's priority. \"system-node-critical\" and \"system-cluster-critical\" are two special keywords which indicate the highest priorities with the former being the highest priority.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "readiness_gate",
                Wire::Key("readinessGates"),
                Shape::Nested(Nested::new(&POD_READINESS_GATE, Nesting::List)),
                "If specified, all readiness gates will be evaluated for pod readiness.",
            )
        },
        Field {
            since: 26,
            ..Field::new(
                "resource_claim",
                Wire::Key("resourceClaims"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    retain_keys: true,
                    ..Nested::new(&POD_RESOURCE_CLAIM, Nesting::List)
                }),
                "ResourceClaims defines which ResourceClaims must be allocated and reserved before the Pod is allowed to start.",
            )
        },
        Field {
            since: 32,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&RESOURCE_REQUIREMENTS, Nesting::One)),
                "Resources is the total amount of CPU and Memory resources required by all containers in the pod.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("Never")),
            rules: &[Rule::KnownValues(&["Always", "Never", "OnFailure"])],
            ..Field::new(
                "restart_policy",
                Wire::Key("restartPolicy"),
                Shape::Scalar(Scalar::String),
                "Restart policy for all containers within the pod.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "runtime_class_name",
                Wire::Key("runtimeClassName"),
                Shape::Scalar(Scalar::String),
                "RuntimeClassName refers to a RuntimeClass object in the node.k8s.io group, which should be used to run this pod.  If no RuntimeClass resource matches the named class, the pod will not be run.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("default-scheduler")),
            ..Field::new(
                "scheduler_name",
                Wire::Key("schedulerName"),
                Shape::Scalar(Scalar::String),
                "If specified, the pod will be dispatched by specified scheduler.",
            )
        },
        Field {
            since: 26,
            ..Field::new(
                "scheduling_gate",
                Wire::Key("schedulingGates"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&POD_SCHEDULING_GATE, Nesting::List)
                }),
                "SchedulingGates is an opaque list of values that if specified will block scheduling the pod.",
            )
        },
        Field {
            since: 36,
            ..Field::new(
                "scheduling_group",
                Wire::Key("schedulingGroup"),
                Shape::Nested(Nested::new(&POD_SCHEDULING_GROUP, Nesting::One)),
                "SchedulingGroup provides a reference to the immediate scheduling runtime grouping object that this Pod belongs to.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "security_context",
                Wire::Key("securityContext"),
                Shape::Nested(Nested::new(&POD_SECURITY_CONTEXT, Nesting::One)),
                "SecurityContext holds pod-level security attributes and common container settings.",
            )
        },
        Field {
            zero: Zero::Omitted,
            alias: Some("serviceAccount"),
            ..Field::new(
                "service_account_name",
                Wire::Key("serviceAccountName"),
                Shape::Scalar(Scalar::String),
                "ServiceAccountName is the name of the ServiceAccount to use to run this pod.",
            )
        },
        Field {
            since: 19,
            ..Field::new(
                "set_hostname_as_fqdn",
                Wire::Key("setHostnameAsFQDN"),
                Shape::Scalar(Scalar::Bool),
                "If true the pod's hostname will be configured as the pod's FQDN, rather than the leaf name (the default).",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "share_process_namespace",
                Wire::Key("shareProcessNamespace"),
                Shape::Scalar(Scalar::Bool),
                "Share a single process namespace between all of the containers in a pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "subdomain",
                Wire::Key("subdomain"),
                Shape::Scalar(Scalar::String),
                "If specified, the fully qualified Pod hostname will be \"<hostname>.<subdomain>.<pod namespace>.svc.<cluster domain>\".",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(30)),
            ..Field::new(
                "termination_grace_period_seconds",
                Wire::Key("terminationGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional duration in seconds the pod needs to terminate gracefully.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "toleration",
                Wire::Key("tolerations"),
                Shape::Nested(Nested::new(&TOLERATION, Nesting::List)),
                "If specified, the pod's tolerations.",
            )
        },
        Field::new(
            "topology_spread_constraint",
            Wire::Key("topologySpreadConstraints"),
            Shape::Nested(Nested {
                keys: &["topology_key", "when_unsatisfiable"],
                patched_by: Some("topology_key"),
                ..Nested::new(&TOPOLOGY_SPREAD_CONSTRAINT, Nesting::List)
            }),
            "TopologySpreadConstraints describes how a group of pods ought to spread across topology domains.",
        ),
        Field::new(
            "volume",
            Wire::Key("volumes"),
            Shape::Nested(Nested {
                keys: &["name"],
                retain_keys: true,
                ..Nested::new(&VOLUME, Nesting::List)
            }),
            "List of volumes that can be mounted by containers belonging to the pod.",
        ),
    ],
};
/// `core.v1.PodSpec/pod`
pub static POD_SPEC__POD: Block = Block {
    description: "PodSpec is a description of a pod.",
    fields: &[
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "active_deadline_seconds",
                Wire::Key("activeDeadlineSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional duration in seconds the pod may be active on the node relative to StartTime before the system will actively try to mark it failed and kill associated containers.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "affinity",
                Wire::Key("affinity"),
                Shape::Nested(Nested::new(&AFFINITY, Nesting::One)),
                "If specified, the pod's scheduling constraints",
            )
        },
        Field {
            unset: Unset::Sends,
            change: Change::Replace,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "automount_service_account_token",
                Wire::Key("automountServiceAccountToken"),
                Shape::Scalar(Scalar::Bool),
                "AutomountServiceAccountToken indicates whether a service account token should be automatically mounted.",
            )
        },
        Field {
            change: Change::ReplaceMembers,
            ..Field::new(
                "container",
                Wire::Key("containers"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&CONTAINER__POD, Nesting::List)
                }),
                "List of containers belonging to the pod.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "dns_config",
                Wire::Key("dnsConfig"),
                Shape::Nested(Nested::new(&POD_DNS_CONFIG, Nesting::One)),
                "Specifies the DNS parameters of a pod.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("ClusterFirst")),
            rules: &[
                Rule::KnownValues(
                    &["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"],
                ),
            ],
            ..Field::new(
                "dns_policy",
                Wire::Key("dnsPolicy"),
                Shape::Scalar(Scalar::String),
                "Set DNS policy for the pod.",
            )
        },
        Field {
            unset: Unset::Sends,
            change: Change::Replace,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "enable_service_links",
                Wire::Key("enableServiceLinks"),
                Shape::Scalar(Scalar::Bool),
                "EnableServiceLinks indicates whether information about services should be injected into pod's environment variables, matching the syntax of Docker links.",
            )
        },
        Field {
            change: Change::Replace,
            since: 37,
            ..Field::new(
                "eviction_responder",
                Wire::Key("evictionResponders"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&EVICTION_RESPONDER, Nesting::List)
                }),
                "evictionResponders reference responders that react to Evictions based on EvictionRequests.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "host_aliases",
                Wire::Key("hostAliases"),
                Shape::Nested(Nested {
                    keys: &["ip"],
                    ..Nested::new(&HOST_ALIAS, Nesting::List)
                }),
                "HostAliases is an optional list of hosts and IPs that will be injected into the pod's hosts file if specified.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "host_ipc",
                Wire::Key("hostIPC"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's ipc namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "host_network",
                Wire::Key("hostNetwork"),
                Shape::Scalar(Scalar::Bool),
                "Host networking requested for this pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "host_pid",
                Wire::Key("hostPID"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's pid namespace.",
            )
        },
        Field {
            change: Change::Replace,
            since: 25,
            ..Field::new(
                "host_users",
                Wire::Key("hostUsers"),
                Shape::Scalar(Scalar::Bool),
                "Use the host's user namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "hostname",
                Wire::Key("hostname"),
                Shape::Scalar(Scalar::String),
                "Specifies the hostname of the Pod If not specified, the pod's hostname will be set to a system-defined value.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            since: 34,
            ..Field::new(
                "hostname_override",
                Wire::Key("hostnameOverride"),
                Shape::Scalar(Scalar::String),
                "HostnameOverride specifies an explicit override for the pod's hostname as perceived by the pod.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "image_pull_secrets",
                Wire::Key("imagePullSecrets"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::List)
                }),
                "ImagePullSecrets is an optional list of references to secrets in the same namespace to use for pulling any of the images used by this PodSpec.",
            )
        },
        Field {
            change: Change::ReplaceMembers,
            ..Field::new(
                "init_container",
                Wire::Key("initContainers"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&CONTAINER__POD, Nesting::List)
                }),
                "List of initialization containers belonging to the pod.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "NodeName indicates in which node this pod is scheduled.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "node_selector",
                Wire::Key("nodeSelector"),
                Shape::Map(Scalar::String),
                "NodeSelector is a selector which must be true for the pod to fit on a node.",
            )
        },
        Field {
            change: Change::Replace,
            since: 23,
            ..Field::new(
                "os",
                Wire::Key("os"),
                Shape::Nested(Nested::new(&POD_OS, Nesting::One)),
                "Specifies the OS of the containers in the pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "overhead",
                Wire::Key("overhead"),
                Shape::Map(Scalar::Amount),
                "Overhead represents the resource overhead associated with running a pod for a given RuntimeClass.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            rules: &[Rule::KnownValues(&["Never", "PreemptLowerPriority"])],
            ..Field::new(
                "preemption_policy",
                Wire::Key("preemptionPolicy"),
                Shape::Scalar(Scalar::String),
                "PreemptionPolicy is the Policy for preempting pods with lower priority.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "priority",
                Wire::Key("priority"),
                Shape::Scalar(Scalar::Integer),
                "The priority value.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "priority_class_name",
                Wire::Key("priorityClassName"),
                Shape::Scalar(Scalar::String),
                "If specified, indicates the pod's priority. \"system-node-critical\" and \"system-cluster-critical\" are two special keywords which indicate the highest priorities with the former being the highest priority.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "readiness_gate",
                Wire::Key("readinessGates"),
                Shape::Nested(Nested::new(&POD_READINESS_GATE, Nesting::List)),
                "If specified, all readiness gates will be evaluated for pod readiness.",
            )
        },
        Field {
            change: Change::Replace,
            since: 26,
            ..Field::new(
                "resource_claim",
                Wire::Key("resourceClaims"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    retain_keys: true,
                    ..Nested::new(&POD_RESOURCE_CLAIM, Nesting::List)
                }),
                "ResourceClaims defines which ResourceClaims must be allocated and reserved before the Pod is allowed to start.",
            )
        },
        Field {
            change: Change::Replace,
            since: 32,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&RESOURCE_REQUIREMENTS, Nesting::One)),
                "Resources is the total amount of CPU and Memory resources required by all containers in the pod.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("Always")),
            rules: &[Rule::KnownValues(&["Always", "Never", "OnFailure"])],
            ..Field::new(
                "restart_policy",
                Wire::Key("restartPolicy"),
                Shape::Scalar(Scalar::String),
                "Restart policy for all containers within the pod.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "runtime_class_name",
                Wire::Key("runtimeClassName"),
                Shape::Scalar(Scalar::String),
                "RuntimeClassName refers to a RuntimeClass object in the node.k8s.io group, which should be used to run this pod.  If no RuntimeClass resource matches the named class, the pod will not be run.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("default-scheduler")),
            ..Field::new(
                "scheduler_name",
                Wire::Key("schedulerName"),
                Shape::Scalar(Scalar::String),
                "If specified, the pod will be dispatched by specified scheduler.",
            )
        },
        Field {
            change: Change::Replace,
            since: 26,
            ..Field::new(
                "scheduling_gate",
                Wire::Key("schedulingGates"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&POD_SCHEDULING_GATE, Nesting::List)
                }),
                "SchedulingGates is an opaque list of values that if specified will block scheduling the pod.",
            )
        },
        Field {
            change: Change::Replace,
            since: 36,
            ..Field::new(
                "scheduling_group",
                Wire::Key("schedulingGroup"),
                Shape::Nested(Nested::new(&POD_SCHEDULING_GROUP, Nesting::One)),
                "SchedulingGroup provides a reference to the immediate scheduling runtime grouping object that this Pod belongs to.",
            )
        },
        Field {
            unset: Unset::Implied,
            change: Change::Replace,
            ..Field::new(
                "security_context",
                Wire::Key("securityContext"),
                Shape::Nested(Nested::new(&POD_SECURITY_CONTEXT, Nesting::One)),
                "SecurityContext holds pod-level security attributes and common container settings.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("default")),
            alias: Some("serviceAccount"),
            ..Field::new(
                "service_account_name",
                Wire::Key("serviceAccountName"),
                Shape::Scalar(Scalar::String),
                "ServiceAccountName is the name of the ServiceAccount to use to run this pod.",
            )
        },
        Field {
            change: Change::Replace,
            since: 19,
            ..Field::new(
                "set_hostname_as_fqdn",
                Wire::Key("setHostnameAsFQDN"),
                Shape::Scalar(Scalar::Bool),
                "If true the pod's hostname will be configured as the pod's FQDN, rather than the leaf name (the default).",
            )
        },
        Field {
            unset: Unset::Sends,
            change: Change::Replace,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "share_process_namespace",
                Wire::Key("shareProcessNamespace"),
                Shape::Scalar(Scalar::Bool),
                "Share a single process namespace between all of the containers in a pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "subdomain",
                Wire::Key("subdomain"),
                Shape::Scalar(Scalar::String),
                "If specified, the fully qualified Pod hostname will be \"<hostname>.<subdomain>.<pod namespace>.svc.<cluster domain>\".",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            change: Change::Replace,
            default: Some(Literal::Int(30)),
            ..Field::new(
                "termination_grace_period_seconds",
                Wire::Key("terminationGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional duration in seconds the pod needs to terminate gracefully.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "toleration",
                Wire::Key("tolerations"),
                Shape::Nested(Nested::new(&TOLERATION, Nesting::List)),
                "If specified, the pod's tolerations.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "topology_spread_constraint",
                Wire::Key("topologySpreadConstraints"),
                Shape::Nested(Nested {
                    keys: &["topology_key", "when_unsatisfiable"],
                    patched_by: Some("topology_key"),
                    ..Nested::new(&TOPOLOGY_SPREAD_CONSTRAINT, Nesting::List)
                }),
                "TopologySpreadConstraints describes how a group of pods ought to spread across topology domains.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "volume",
                Wire::Key("volumes"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    retain_keys: true,
                    ..Nested::new(&VOLUME, Nesting::List)
                }),
                "List of volumes that can be mounted by containers belonging to the pod.",
            )
        },
    ],
};
/// `core.v1.PodStatus`
pub static POD_STATUS: Block = Block {
    description: "PodStatus represents information about the status of a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 35,
            ..Field::new(
                "allocated_resources",
                Wire::Key("allocatedResources"),
                Shape::Map(Scalar::Quantity),
                "AllocatedResources is the total requests allocated for this pod by the node.",
            )
        },
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&POD_CONDITION, Nesting::List)
            }),
            "Current service state of pod.",
        ),
        Field {
            atomic: true,
            ..Field::new(
                "container_status",
                Wire::Key("containerStatuses"),
                Shape::Nested(Nested::new(&CONTAINER_STATUS, Nesting::List)),
                "Statuses of containers in this pod.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "ephemeral_container_status",
                Wire::Key("ephemeralContainerStatuses"),
                Shape::Nested(Nested::new(&CONTAINER_STATUS, Nesting::List)),
                "Statuses for any ephemeral containers that have run in this pod.",
            )
        },
        Field {
            since: 34,
            ..Field::new(
                "extended_resource_claim_status",
                Wire::Key("extendedResourceClaimStatus"),
                Shape::Nested(
                    Nested::new(&POD_EXTENDED_RESOURCE_CLAIM_STATUS, Nesting::One),
                ),
                "Status of extended resource claim backed by DRA.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host_ip",
                Wire::Key("hostIP"),
                Shape::Scalar(Scalar::String),
                "hostIP holds the IP address of the host to which the pod is assigned.",
            )
        },
        Field {
            atomic: true,
            since: 28,
            ..Field::new(
                "host_ips",
                Wire::Key("hostIPs"),
                Shape::Nested(Nested {
                    keys: &["ip"],
                    ..Nested::new(&HOST_IP, Nesting::List)
                }),
                "hostIPs holds the IP addresses allocated to the host.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "init_container_status",
                Wire::Key("initContainerStatuses"),
                Shape::Nested(Nested::new(&CONTAINER_STATUS, Nesting::List)),
                "Statuses of init containers in this pod.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "A human readable message indicating details about why the pod is in this condition.",
            )
        },
        Field {
            since: 36,
            ..Field::new(
                "node_allocatable_resource_claim_status",
                Wire::Key("nodeAllocatableResourceClaimStatuses"),
                Shape::Nested(Nested {
                    keys: &["resource_claim_name"],
                    ..Nested::new(&NODE_ALLOCATABLE_RESOURCE_CLAIM_STATUS, Nesting::List)
                }),
                "NodeAllocatableResourceClaimStatuses contains the status of node-allocatable resources that were allocated for this pod through DRA claims.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "nominated_node_name",
                Wire::Key("nominatedNodeName"),
                Shape::Scalar(Scalar::String),
                "nominatedNodeName is set only when this pod preempts other pods on the node, but it cannot be scheduled right away as preemption victims receive their graceful termination periods.",
            )
        },
        Field {
            since: 33,
            ..Field::new(
                "observed_generation",
                Wire::Key("observedGeneration"),
                Shape::Scalar(Scalar::Integer),
                "If set, this represents the .metadata.generation that the pod status was set based upon.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::KnownValues(
                    &["Failed", "Pending", "Running", "Succeeded", "Unknown"],
                ),
            ],
            ..Field::new(
                "phase",
                Wire::Key("phase"),
                Shape::Scalar(Scalar::String),
                "The phase of a Pod is a simple, high-level summary of where the Pod is in its lifecycle.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "pod_ip",
                Wire::Key("podIP"),
                Shape::Scalar(Scalar::String),
                "podIP address allocated to the pod.",
            )
        },
        Field::new(
            "pod_ips",
            Wire::Key("podIPs"),
            Shape::Nested(Nested {
                keys: &["ip"],
                ..Nested::new(&POD_IP, Nesting::List)
            }),
            "podIPs holds the IP addresses allocated to the pod.",
        ),
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["BestEffort", "Burstable", "Guaranteed"])],
            ..Field::new(
                "qos_class",
                Wire::Key("qosClass"),
                Shape::Scalar(Scalar::String),
                "The Quality of Service (QOS) classification assigned to the pod based on resource requirements See PodQOSClass type for available QOS classes More info: https://kubernetes.io/docs/concepts/workloads/pods/pod-qos/#quality-of-service-classes",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "A brief CamelCase message indicating details about why the pod is in this state. e.g. 'Evicted'",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 27,
            ..Field::new(
                "resize",
                Wire::Key("resize"),
                Shape::Scalar(Scalar::String),
                "Status of resources resize desired for pod's containers.",
            )
        },
        Field {
            since: 28,
            ..Field::new(
                "resource_claim_status",
                Wire::Key("resourceClaimStatuses"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    retain_keys: true,
                    ..Nested::new(&POD_RESOURCE_CLAIM_STATUS, Nesting::List)
                }),
                "Status of resource claims.",
            )
        },
        Field {
            since: 35,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(Nested::new(&RESOURCE_REQUIREMENTS, Nesting::One)),
                "Resources represents the compute resource requests and limits that have been applied at the pod level if pod-level requests or limits are set in PodSpec.Resources",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "start_time",
                Wire::Key("startTime"),
                Shape::Scalar(Scalar::String),
                "RFC 3339 date and time at which the object was acknowledged by the Kubelet.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "volume_health",
                Wire::Key("volumeHealth"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&POD_VOLUME_HEALTH, Nesting::List)
                }),
                "volumeHealth contains node-reported health for each volume the pod is using.",
            )
        },
    ],
};
/// `core.v1.PodTemplateSpec`
pub static POD_TEMPLATE_SPEC: Block = Block {
    description: "PodTemplateSpec describes the data a pod should have when created from a template",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META, Nesting::One),
                ),
                "Standard object's metadata.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested::new(&POD_SPEC, Nesting::One)),
                "Specification of the desired behavior of the pod.",
            )
        },
    ],
};
/// `core.v1.PodTemplateSpec/job`
pub static POD_TEMPLATE_SPEC__JOB: Block = Block {
    description: "PodTemplateSpec describes the data a pod should have when created from a template",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META, Nesting::One),
                ),
                "Standard object's metadata.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested::new(&POD_SPEC__JOB, Nesting::One)),
                "Specification of the desired behavior of the pod.",
            )
        },
    ],
};
/// `core.v1.PodVolumeHealth`
pub static POD_VOLUME_HEALTH: Block = Block {
    description: "PodVolumeHealth contains health information for a volume used by a pod, reported by the CSI node plugin via the kubelet.",
    fields: &[
        Field::new(
            "health_condition",
            Wire::Key("healthConditions"),
            Shape::Nested(Nested {
                keys: &["status", "reason"],
                ..Nested::new(&VOLUME_HEALTH_CONDITION, Nesting::List)
            }),
            "conditions is the set of adverse conditions reported by the CSI node plugin for this volume on this node.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime is when the current set of conditions first appeared.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name matches an entry in pod.spec.volumes.",
            )
        },
    ],
};
/// `core.v1.PortStatus`
pub static PORT_STATUS: Block = Block {
    description: "PortStatus represents the error condition of a service port",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "error",
                Wire::Key("error"),
                Shape::Scalar(Scalar::String),
                "Error is to record the problem with the service port The format of the error shall comply with the following rules: - built-in error values shall be specified in this file and those shall use",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "Port is the port number of the service port of which status is recorded here",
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
                "Protocol is the protocol of the service port of which status is recorded here The supported values are: \"TCP\", \"UDP\", \"SCTP\"",
            )
        },
    ],
};
/// `core.v1.PortworxVolumeSource`
pub static PORTWORX_VOLUME_SOURCE: Block = Block {
    description: "PortworxVolumeSource represents a Portworx volume resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fSType represents the filesystem type to mount Must be a filesystem type supported by the host operating system.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly defaults to false (read/write).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "volume_id",
                Wire::Key("volumeID"),
                Shape::Scalar(Scalar::String),
                "volumeID uniquely identifies a Portworx volume",
            )
        },
    ],
};
/// `core.v1.PreferredSchedulingTerm`
pub static PREFERRED_SCHEDULING_TERM: Block = Block {
    description: "An empty preferred scheduling term matches all objects with implicit weight 0 (i.e. it's a no-op).",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "preference",
                Wire::Key("preference"),
                Shape::Nested(Nested::new(&NODE_SELECTOR_TERM, Nesting::One)),
                "A node selector term, associated with the corresponding weight.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "weight",
                Wire::Key("weight"),
                Shape::Scalar(Scalar::Integer),
                "Weight associated with matching the corresponding nodeSelectorTerm, in the range 1-100.",
            )
        },
    ],
};
/// `core.v1.Probe`
pub static PROBE: Block = Block {
    description: "Probe describes a health check to be performed against a container to determine whether it is alive or ready to receive traffic.",
    fields: &[
        Field::new(
            "exec",
            Wire::Key("exec"),
            Shape::Nested(Nested::new(&EXEC_ACTION, Nesting::One)),
            "Exec specifies a command to execute in the container.",
        ),
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(3)),
            ..Field::new(
                "failure_threshold",
                Wire::Key("failureThreshold"),
                Shape::Scalar(Scalar::Integer),
                "Minimum consecutive failures for the probe to be considered failed after having succeeded.",
            )
        },
        Field {
            since: 23,
            ..Field::new(
                "grpc",
                Wire::Key("grpc"),
                Shape::Nested(Nested::new(&GRPC_ACTION, Nesting::OneUnbounded)),
                "GRPC specifies a GRPC HealthCheckRequest.",
            )
        },
        Field::new(
            "http_get",
            Wire::Key("httpGet"),
            Shape::Nested(Nested::new(&HTTP_GET_ACTION, Nesting::One)),
            "HTTPGet specifies an HTTP GET request to perform.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "initial_delay_seconds",
                Wire::Key("initialDelaySeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds after the container has started before liveness probes are initiated.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(10)),
            ..Field::new(
                "period_seconds",
                Wire::Key("periodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "How often (in seconds) to perform the probe.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "success_threshold",
                Wire::Key("successThreshold"),
                Shape::Scalar(Scalar::Integer),
                "Minimum consecutive successes for the probe to be considered successful after having failed.",
            )
        },
        Field::new(
            "tcp_socket",
            Wire::Key("tcpSocket"),
            Shape::Nested(Nested::new(&TCP_SOCKET_ACTION, Nesting::OneUnbounded)),
            "TCPSocket specifies a connection to a TCP port.",
        ),
        Field {
            since: 21,
            ..Field::new(
                "termination_grace_period_seconds",
                Wire::Key("terminationGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional duration in seconds the pod needs to terminate gracefully upon probe failure.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "timeout_seconds",
                Wire::Key("timeoutSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds after which the probe times out.",
            )
        },
    ],
};
/// `core.v1.ProjectedVolumeSource`
pub static PROJECTED_VOLUME_SOURCE: Block = Block {
    description: "Represents a projected volume source",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("0644")),
            ..Field::new(
                "default_mode",
                Wire::Key("defaultMode"),
                Shape::Scalar(Scalar::Octal),
                "defaultMode are the mode bits used to set permissions on created files by default.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "default_user",
                Wire::Key("defaultUser"),
                Shape::Scalar(Scalar::Integer),
                "defaultUser is Optional: The owner UID of the created files by default.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "sources",
                Wire::Key("sources"),
                Shape::Nested(Nested::new(&VOLUME_PROJECTION, Nesting::List)),
                "sources is the list of volume projections.",
            )
        },
    ],
};
/// `core.v1.QuobyteVolumeSource`
pub static QUOBYTE_VOLUME_SOURCE: Block = Block {
    description: "Represents a Quobyte mount that lasts the lifetime of a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "group",
                Wire::Key("group"),
                Shape::Scalar(Scalar::String),
                "group to map volume access to Default is no group",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the Quobyte volume to be mounted with read-only permissions.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "registry",
                Wire::Key("registry"),
                Shape::Scalar(Scalar::String),
                "registry represents a single or multiple Quobyte Registry services specified as a string as host:port pair (multiple entries are separated with commas) which acts as the central registry for volumes",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "tenant",
                Wire::Key("tenant"),
                Shape::Scalar(Scalar::String),
                "tenant owning the given Quobyte volume in the Backend Used with dynamically provisioned Quobyte volumes, value is set by the plugin",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::String),
                "user to map volume access to Defaults to serivceaccount user",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "volume",
                Wire::Key("volume"),
                Shape::Scalar(Scalar::String),
                "volume is a string that references an already created Quobyte volume by name.",
            )
        },
    ],
};
/// `core.v1.RBDPersistentVolumeSource`
pub static RBD_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "Represents a Rados Block Device mount that lasts the lifetime of a pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "ceph_monitors",
                Wire::Key("monitors"),
                Shape::Set(Scalar::String),
                "monitors is a collection of Ceph monitors.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type of the volume that you want to mount.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("/etc/ceph/keyring")),
            ..Field::new(
                "keyring",
                Wire::Key("keyring"),
                Shape::Scalar(Scalar::String),
                "keyring is the path to key ring for RBDUser.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("admin")),
            ..Field::new(
                "rados_user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::String),
                "user is the rados user name.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "rbd_image",
                Wire::Key("image"),
                Shape::Scalar(Scalar::String),
                "image is the rados image name.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("rbd")),
            ..Field::new(
                "rbd_pool",
                Wire::Key("pool"),
                Shape::Scalar(Scalar::String),
                "pool is the rados pool name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the ReadOnly setting in VolumeMounts.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "secretRef is name of the authentication secret for RBDUser.",
            )
        },
    ],
};
/// `core.v1.RBDVolumeSource`
pub static RBD_VOLUME_SOURCE: Block = Block {
    description: "Represents a Rados Block Device mount that lasts the lifetime of a pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "ceph_monitors",
                Wire::Key("monitors"),
                Shape::Set(Scalar::String),
                "monitors is a collection of Ceph monitors.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type of the volume that you want to mount.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("/etc/ceph/keyring")),
            ..Field::new(
                "keyring",
                Wire::Key("keyring"),
                Shape::Scalar(Scalar::String),
                "keyring is the path to key ring for RBDUser.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("admin")),
            ..Field::new(
                "rados_user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::String),
                "user is the rados user name.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "rbd_image",
                Wire::Key("image"),
                Shape::Scalar(Scalar::String),
                "image is the rados image name.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("rbd")),
            ..Field::new(
                "rbd_pool",
                Wire::Key("pool"),
                Shape::Scalar(Scalar::String),
                "pool is the rados pool name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly here will force the ReadOnly setting in VolumeMounts.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(
                    Nested::new(&LOCAL_OBJECT_REFERENCE__VOLUME_SECRET, Nesting::One),
                ),
                "secretRef is name of the authentication secret for RBDUser.",
            )
        },
    ],
};
/// `core.v1.ReplicationControllerCondition`
pub static REPLICATION_CONTROLLER_CONDITION: Block = Block {
    description: "ReplicationControllerCondition describes the state of a replication controller at a certain point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "The last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "A human readable message indicating details about the transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "The reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of replication controller condition.",
            )
        },
    ],
};
/// `core.v1.ReplicationControllerSpec`
pub static REPLICATION_CONTROLLER_SPEC: Block = Block {
    description: "ReplicationControllerSpec is the specification of a replication controller.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "min_ready_seconds",
                Wire::Key("minReadySeconds"),
                Shape::Scalar(Scalar::Integer),
                "Minimum number of seconds for which a newly created pod should be ready without any of its container crashing, for it to be considered available.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "replicas",
                Wire::Key("replicas"),
                Shape::Scalar(Scalar::Integer),
                "Replicas is the number of desired replicas.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Map(Scalar::String),
                "Selector is a label query over pods that should match the Replicas count.",
            )
        },
        Field::new(
            "template",
            Wire::Key("template"),
            Shape::Nested(Nested::new(&POD_TEMPLATE_SPEC, Nesting::One)),
            "Template is the object that describes the pod that will be created if insufficient replicas are detected.",
        ),
    ],
};
/// `core.v1.ReplicationControllerStatus`
pub static REPLICATION_CONTROLLER_STATUS: Block = Block {
    description: "ReplicationControllerStatus represents the current status of a replication controller.",
    fields: &[
        Field::new(
            "available_replicas",
            Wire::Key("availableReplicas"),
            Shape::Scalar(Scalar::Integer),
            "The number of available replicas (ready for at least minReadySeconds) for this replication controller.",
        ),
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&REPLICATION_CONTROLLER_CONDITION, Nesting::List)
            }),
            "Represents the latest available observations of a replication controller's current state.",
        ),
        Field::new(
            "fully_labeled_replicas",
            Wire::Key("fullyLabeledReplicas"),
            Shape::Scalar(Scalar::Integer),
            "The number of pods that have labels matching the labels of the pod template of the replication controller.",
        ),
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "ObservedGeneration reflects the generation of the most recently observed replication controller.",
        ),
        Field::new(
            "ready_replicas",
            Wire::Key("readyReplicas"),
            Shape::Scalar(Scalar::Integer),
            "The number of ready replicas for this replication controller.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "replicas",
                Wire::Key("replicas"),
                Shape::Scalar(Scalar::Integer),
                "Replicas is the most recently observed number of replicas.",
            )
        },
    ],
};
/// `core.v1.ResourceClaim`
pub static RESOURCE_CLAIM: Block = Block {
    description: "ResourceClaim references one entry in PodSpec.ResourceClaims.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 31,
            ..Field::new(
                "request",
                Wire::Key("request"),
                Shape::Scalar(Scalar::String),
                "Request is the name chosen for a request in the referenced claim.",
            )
        },
    ],
};
/// `core.v1.ResourceFieldSelector`
pub static RESOURCE_FIELD_SELECTOR: Block = Block {
    description: "ResourceFieldSelector represents container resources (cpu, memory) and their output format",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "container_name",
                Wire::Key("containerName"),
                Shape::Scalar(Scalar::String),
                "Container name: required for volumes, optional for env vars",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("1")),
            ..Field::new(
                "divisor",
                Wire::Key("divisor"),
                Shape::Scalar(Scalar::Quantity),
                "Specifies the output format of the exposed resources, defaults to \"1\"",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource",
                Wire::Key("resource"),
                Shape::Scalar(Scalar::String),
                "Required: resource to select",
            )
        },
    ],
};
/// `core.v1.ResourceHealth`
pub static RESOURCE_HEALTH: Block = Block {
    description: "ResourceHealth represents the health of a resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "health",
                Wire::Key("health"),
                Shape::Scalar(Scalar::String),
                "Health of the resource. can be one of:",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 36,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Message provides human-readable context for Health (e.g. \"ECC error count exceeded threshold\").",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_id",
                Wire::Key("resourceID"),
                Shape::Scalar(Scalar::String),
                "ResourceID is the unique identifier of the resource.",
            )
        },
    ],
};
/// `core.v1.ResourceQuotaSpec`
pub static RESOURCE_QUOTA_SPEC: Block = Block {
    description: "ResourceQuotaSpec defines the desired hard limits to enforce for Quota.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hard",
                Wire::Key("hard"),
                Shape::Map(Scalar::Amount),
                "hard is the set of desired hard limits for each named resource.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "scope_selector",
                Wire::Key("scopeSelector"),
                Shape::Nested(Nested::new(&SCOPE_SELECTOR, Nesting::One)),
                "scopeSelector is also a collection of filters like scopes that must match each object tracked by a quota but expressed using ScopeSelectorOperator in combination with possible values.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "BestEffort",
                        "CrossNamespacePodAffinity",
                        "NotBestEffort",
                        "NotTerminating",
                        "PriorityClass",
                        "Terminating",
                        "VolumeAttributesClass",
                    ],
                ),
            ],
            ..Field::new(
                "scopes",
                Wire::Key("scopes"),
                Shape::Set(Scalar::String),
                "A collection of filters that must match each object tracked by a quota.",
            )
        },
    ],
};
/// `core.v1.ResourceQuotaStatus`
pub static RESOURCE_QUOTA_STATUS: Block = Block {
    description: "ResourceQuotaStatus defines the enforced hard limits and observed use.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hard",
                Wire::Key("hard"),
                Shape::Map(Scalar::Quantity),
                "Hard is the set of enforced hard limits for each named resource.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "used",
                Wire::Key("used"),
                Shape::Map(Scalar::Quantity),
                "Used is the current observed total usage of the resource in the namespace.",
            )
        },
    ],
};
/// `core.v1.ResourceRequirements`
pub static RESOURCE_REQUIREMENTS: Block = Block {
    description: "ResourceRequirements describes the compute resource requirements.",
    fields: &[
        Field {
            since: 26,
            ..Field::new(
                "claim",
                Wire::Key("claims"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&RESOURCE_CLAIM, Nesting::List)
                }),
                "Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            stand_in: true,
            ..Field::new(
                "limits",
                Wire::Key("limits"),
                Shape::Map(Scalar::Amount),
                "Limits describes the maximum amount of compute resources allowed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            stand_in: true,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::Map(Scalar::Amount),
                "Requests describes the minimum amount of compute resources required.",
            )
        },
    ],
};
/// `core.v1.ResourceRequirements/pod`
pub static RESOURCE_REQUIREMENTS__POD: Block = Block {
    description: "ResourceRequirements describes the compute resource requirements.",
    fields: &[
        Field {
            since: 26,
            ..Field::new(
                "claim",
                Wire::Key("claims"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&RESOURCE_CLAIM, Nesting::List)
                }),
                "Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            stand_in: true,
            ..Field::new(
                "limits",
                Wire::Key("limits"),
                Shape::Map(Scalar::Amount),
                "Limits describes the maximum amount of compute resources allowed.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            rewritten: true,
            stand_in: true,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::Map(Scalar::Amount),
                "Requests describes the minimum amount of compute resources required.",
            )
        },
    ],
};
/// `core.v1.ResourceStatus`
pub static RESOURCE_STATUS: Block = Block {
    description: "ResourceStatus represents the status of a single resource allocated to a Pod.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the resource.",
            )
        },
        Field::new(
            "resource",
            Wire::Key("resources"),
            Shape::Nested(Nested {
                keys: &["resource_id"],
                ..Nested::new(&RESOURCE_HEALTH, Nesting::List)
            }),
            "List of unique resources health.",
        ),
    ],
};
/// `core.v1.SELinuxOptions`
pub static SE_LINUX_OPTIONS: Block = Block {
    description: "SELinuxOptions are the labels to be applied to the container",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "level",
                Wire::Key("level"),
                Shape::Scalar(Scalar::String),
                "Level is SELinux level label that applies to the container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "role",
                Wire::Key("role"),
                Shape::Scalar(Scalar::String),
                "Role is a SELinux role label that applies to the container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type is a SELinux type label that applies to the container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::String),
                "User is a SELinux user label that applies to the container.",
            )
        },
    ],
};
/// `core.v1.ScaleIOPersistentVolumeSource`
pub static SCALE_IO_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "ScaleIOPersistentVolumeSource represents a persistent ScaleIO volume",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("xfs")),
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "gateway",
                Wire::Key("gateway"),
                Shape::Scalar(Scalar::String),
                "gateway is the host address of the ScaleIO API Gateway.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "protection_domain",
                Wire::Key("protectionDomain"),
                Shape::Scalar(Scalar::String),
                "protectionDomain is the name of the ScaleIO Protection Domain for the configured storage.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly defaults to false (read/write).",
            )
        },
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&SECRET_REFERENCE, Nesting::One)),
                "secretRef references to the secret for ScaleIO user and other sensitive information.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "ssl_enabled",
                Wire::Key("sslEnabled"),
                Shape::Scalar(Scalar::Bool),
                "sslEnabled is the flag to enable/disable SSL communication with Gateway, default false",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ThinProvisioned")),
            ..Field::new(
                "storage_mode",
                Wire::Key("storageMode"),
                Shape::Scalar(Scalar::String),
                "storageMode indicates whether the storage for a volume should be ThickProvisioned or ThinProvisioned.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "storage_pool",
                Wire::Key("storagePool"),
                Shape::Scalar(Scalar::String),
                "storagePool is the ScaleIO Storage Pool associated with the protection domain.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "system",
                Wire::Key("system"),
                Shape::Scalar(Scalar::String),
                "system is the name of the storage system as configured in ScaleIO.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "volumeName is the name of a volume already created in the ScaleIO system that is associated with this volume source.",
            )
        },
    ],
};
/// `core.v1.ScaleIOVolumeSource`
pub static SCALE_IO_VOLUME_SOURCE: Block = Block {
    description: "ScaleIOVolumeSource represents a persistent ScaleIO volume",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("xfs")),
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "gateway",
                Wire::Key("gateway"),
                Shape::Scalar(Scalar::String),
                "gateway is the host address of the ScaleIO API Gateway.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "protection_domain",
                Wire::Key("protectionDomain"),
                Shape::Scalar(Scalar::String),
                "protectionDomain is the name of the ScaleIO Protection Domain for the configured storage.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly Defaults to false (read/write).",
            )
        },
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "secretRef references to the secret for ScaleIO user and other sensitive information.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "ssl_enabled",
                Wire::Key("sslEnabled"),
                Shape::Scalar(Scalar::Bool),
                "sslEnabled Flag enable/disable SSL communication with Gateway, default false",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ThinProvisioned")),
            ..Field::new(
                "storage_mode",
                Wire::Key("storageMode"),
                Shape::Scalar(Scalar::String),
                "storageMode indicates whether the storage for a volume should be ThickProvisioned or ThinProvisioned.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "storage_pool",
                Wire::Key("storagePool"),
                Shape::Scalar(Scalar::String),
                "storagePool is the ScaleIO Storage Pool associated with the protection domain.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "system",
                Wire::Key("system"),
                Shape::Scalar(Scalar::String),
                "system is the name of the storage system as configured in ScaleIO.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "volumeName is the name of a volume already created in the ScaleIO system that is associated with this volume source.",
            )
        },
    ],
};
/// `core.v1.ScopeSelector`
pub static SCOPE_SELECTOR: Block = Block {
    description: "A scope selector represents the AND of the selectors represented by the scoped-resource selector requirements.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_expression",
                Wire::Key("matchExpressions"),
                Shape::Nested(
                    Nested::new(&SCOPED_RESOURCE_SELECTOR_REQUIREMENT, Nesting::List),
                ),
                "A list of scope selector requirements by scope of the resources.",
            )
        },
    ],
};
/// `core.v1.ScopedResourceSelectorRequirement`
pub static SCOPED_RESOURCE_SELECTOR_REQUIREMENT: Block = Block {
    description: "A scoped-resource selector requirement is a selector that contains values, a scope name, and an operator that relates the scope name and values.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[Rule::KnownValues(&["DoesNotExist", "Exists", "In", "NotIn"])],
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "Represents a scope's relationship to a set of values.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[
                Rule::KnownValues(
                    &[
                        "BestEffort",
                        "CrossNamespacePodAffinity",
                        "NotBestEffort",
                        "NotTerminating",
                        "PriorityClass",
                        "Terminating",
                        "VolumeAttributesClass",
                    ],
                ),
            ],
            ..Field::new(
                "scope_name",
                Wire::Key("scopeName"),
                Shape::Scalar(Scalar::String),
                "The name of the scope that the selector applies to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::Set(Scalar::String),
                "An array of string values.",
            )
        },
    ],
};
/// `core.v1.SeccompProfile`
pub static SECCOMP_PROFILE: Block = Block {
    description: "SeccompProfile defines a pod/container's seccomp profile settings.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "localhost_profile",
                Wire::Key("localhostProfile"),
                Shape::Scalar(Scalar::String),
                "localhostProfile indicates a profile defined in a file on the node should be used.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("Unconfined")),
            rules: &[Rule::KnownValues(&["Localhost", "RuntimeDefault", "Unconfined"])],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type indicates which kind of seccomp profile will be applied.",
            )
        },
    ],
};
/// `core.v1.SecretEnvSource`
pub static SECRET_ENV_SOURCE: Block = Block {
    description: "SecretEnvSource selects a Secret to populate the environment variables with.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "Specify whether the Secret must be defined",
            )
        },
    ],
};
/// `core.v1.SecretKeySelector`
pub static SECRET_KEY_SELECTOR: Block = Block {
    description: "SecretKeySelector selects a key of a Secret.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "The key of the secret to select from.  Must be a valid secret key.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "Specify whether the Secret or its key must be defined",
            )
        },
    ],
};
/// `core.v1.SecretProjection`
pub static SECRET_PROJECTION: Block = Block {
    description: "Adapts a secret into a projected volume.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "items",
                Wire::Key("items"),
                Shape::Nested(Nested::new(&KEY_TO_PATH, Nesting::List)),
                "items if unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "optional field specify whether the Secret or its key must be defined",
            )
        },
    ],
};
/// `core.v1.SecretReference`
pub static SECRET_REFERENCE: Block = Block {
    description: "SecretReference represents a Secret Reference.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is unique within a namespace to reference a secret resource.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "namespace defines the space within which the secret name must be unique.",
            )
        },
    ],
};
/// `core.v1.SecretVolumeSource`
pub static SECRET_VOLUME_SOURCE: Block = Block {
    description: "Adapts a Secret into a volume.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("0644")),
            ..Field::new(
                "default_mode",
                Wire::Key("defaultMode"),
                Shape::Scalar(Scalar::Octal),
                "defaultMode is Optional: mode bits used to set permissions on created files by default.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "default_user",
                Wire::Key("defaultUser"),
                Shape::Scalar(Scalar::Integer),
                "defaultUser is Optional: The owner UID of the created files by default.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "items",
                Wire::Key("items"),
                Shape::Nested(Nested::new(&KEY_TO_PATH, Nesting::List)),
                "items If unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "optional",
                Wire::Key("optional"),
                Shape::Scalar(Scalar::Bool),
                "optional field specify whether the Secret or its keys must be defined",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "secret_name",
                Wire::Key("secretName"),
                Shape::Scalar(Scalar::String),
                "secretName is the name of the secret in the pod's namespace to use.",
            )
        },
    ],
};
/// `core.v1.SecurityContext`
pub static SECURITY_CONTEXT: Block = Block {
    description: "SecurityContext holds security configuration that will be applied to a container.",
    fields: &[
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "allow_privilege_escalation",
                Wire::Key("allowPrivilegeEscalation"),
                Shape::Scalar(Scalar::Bool),
                "AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.",
            )
        },
        Field {
            since: 30,
            ..Field::new(
                "app_armor_profile",
                Wire::Key("appArmorProfile"),
                Shape::Nested(Nested::new(&APP_ARMOR_PROFILE, Nesting::One)),
                "appArmorProfile is the AppArmor options to use by this container.",
            )
        },
        Field::new(
            "capabilities",
            Wire::Key("capabilities"),
            Shape::Nested(Nested::new(&CAPABILITIES, Nesting::One)),
            "The capabilities to add/drop when running containers.",
        ),
        Field::new(
            "privileged",
            Wire::Key("privileged"),
            Shape::Scalar(Scalar::Bool),
            "Run container in privileged mode.",
        ),
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["Default", "Unmasked"])],
            ..Field::new(
                "proc_mount",
                Wire::Key("procMount"),
                Shape::Scalar(Scalar::String),
                "procMount denotes the type of proc mount to use for the containers.",
            )
        },
        Field::new(
            "read_only_root_filesystem",
            Wire::Key("readOnlyRootFilesystem"),
            Shape::Scalar(Scalar::Bool),
            "Whether this container has a read-only root filesystem.",
        ),
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "run_as_group",
                Wire::Key("runAsGroup"),
                Shape::Scalar(Scalar::IntegerString),
                "The GID to run the entrypoint of the container process.",
            )
        },
        Field::new(
            "run_as_non_root",
            Wire::Key("runAsNonRoot"),
            Shape::Scalar(Scalar::Bool),
            "Indicates that the container must run as a non-root user.",
        ),
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "run_as_user",
                Wire::Key("runAsUser"),
                Shape::Scalar(Scalar::IntegerString),
                "The UID to run the entrypoint of the container process.",
            )
        },
        Field::new(
            "se_linux_options",
            Wire::Key("seLinuxOptions"),
            Shape::Nested(Nested::new(&SE_LINUX_OPTIONS, Nesting::One)),
            "The SELinux context to be applied to the container.",
        ),
        Field {
            since: 19,
            ..Field::new(
                "seccomp_profile",
                Wire::Key("seccompProfile"),
                Shape::Nested(Nested::new(&SECCOMP_PROFILE, Nesting::One)),
                "The seccomp options to use by this container.",
            )
        },
        Field::new(
            "windows_options",
            Wire::Key("windowsOptions"),
            Shape::Nested(Nested::new(&WINDOWS_SECURITY_CONTEXT_OPTIONS, Nesting::One)),
            "The Windows specific settings applied to all containers.",
        ),
    ],
};
/// `core.v1.ServiceAccountTokenProjection`
pub static SERVICE_ACCOUNT_TOKEN_PROJECTION: Block = Block {
    description: "ServiceAccountTokenProjection represents a projected service account token volume.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "audience",
                Wire::Key("audience"),
                Shape::Scalar(Scalar::String),
                "audience is the intended audience of the token.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(3600)),
            ..Field::new(
                "expiration_seconds",
                Wire::Key("expirationSeconds"),
                Shape::Scalar(Scalar::Integer),
                "expirationSeconds is the requested duration of validity of the service account token.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is the path relative to the mount point of the file to project the token into.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "user",
                Wire::Key("user"),
                Shape::Scalar(Scalar::Integer),
                "user is Optional: The owner UID of the created file.",
            )
        },
    ],
};
/// `core.v1.ServicePort`
pub static SERVICE_PORT: Block = Block {
    description: "ServicePort contains information on service's port.",
    fields: &[
        Field {
            zero: Zero::Unset,
            since: 18,
            ..Field::new(
                "app_protocol",
                Wire::Key("appProtocol"),
                Shape::Scalar(Scalar::String),
                "The application protocol for this port.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "The name of this port within the service.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Rule("allocated")),
            ..Field::new(
                "node_port",
                Wire::Key("nodePort"),
                Shape::Scalar(Scalar::Integer),
                "The port on each node on which this service is exposed when type is NodePort or LoadBalancer.  Usually assigned by the system.",
            )
        },
        Field {
            usage: Usage::Required,
            rules: &[Rule::Range { min: 1, max: 65535 }],
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "The port that will be exposed by this service.",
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
                "The IP protocol for this port.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Rule("same_as_port")),
            ..Field::new(
                "target_port",
                Wire::Key("targetPort"),
                Shape::Scalar(Scalar::IntOrString),
                "Number or name of the port to access on the pods targeted by the service.",
            )
        },
    ],
};
/// `core.v1.ServiceSpec`
pub static SERVICE_SPEC: Block = Block {
    description: "ServiceSpec describes the attributes that a user creates on a service.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            since: 20,
            default: Some(Literal::Bool(true)),
            only_when: Some(Condition {
                field: "type",
                one_of: &["LoadBalancer"],
            }),
            ..Field::new(
                "allocate_load_balancer_node_ports",
                Wire::Key("allocateLoadBalancerNodePorts"),
                Shape::Scalar(Scalar::Bool),
                "allocateLoadBalancerNodePorts defines if NodePorts will be automatically allocated for services with type LoadBalancer.  Default is \"true\".",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            server_value: Some(ServerValue::Rule("allocated")),
            ..Field::new(
                "cluster_ip",
                Wire::Key("clusterIP"),
                Shape::Scalar(Scalar::String),
                "clusterIP is the IP address of the service and is usually assigned randomly.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            atomic: true,
            since: 20,
            server_value: Some(ServerValue::Rule("allocated")),
            ..Field::new(
                "cluster_ips",
                Wire::Key("clusterIPs"),
                Shape::List(Scalar::String),
                "ClusterIPs is a list of IP addresses assigned to this service, and are usually assigned randomly.  If an address is specified manually, is in-range (as per system configuration), and is not in use, it will be allocated to the service; otherwise creation of the service will fail.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "external_ips",
                Wire::Key("externalIPs"),
                Shape::Set(Scalar::String),
                "externalIPs is a list of IP addresses for which nodes in the cluster will also accept traffic for this service.  These IPs are not managed by Kubernetes.  The user is responsible for ensuring that traffic arrives at a node with this IP.  A common example is external load-balancers that are not part of the Kubernetes system.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "external_name",
                Wire::Key("externalName"),
                Shape::Scalar(Scalar::String),
                "externalName is the external reference that discovery mechanisms will return as an alias for this service (e.g. a DNS CNAME record).",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            recomputes: true,
            server_value: Some(ServerValue::Is(Literal::String("Cluster"))),
            rules: &[Rule::KnownValues(&["Cluster", "Local"])],
            ..Field::new(
                "external_traffic_policy",
                Wire::Key("externalTrafficPolicy"),
                Shape::Scalar(Scalar::String),
                "externalTrafficPolicy describes how nodes distribute service traffic they receive on one of the Service's \"externally-facing\" addresses (NodePorts, ExternalIPs, and LoadBalancer IPs).",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            server_value: Some(ServerValue::Rule("allocated")),
            ..Field::new(
                "health_check_node_port",
                Wire::Key("healthCheckNodePort"),
                Shape::Scalar(Scalar::Integer),
                "healthCheckNodePort specifies the healthcheck nodePort for the service.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            since: 21,
            server_value: Some(ServerValue::Is(Literal::String("Cluster"))),
            rules: &[Rule::KnownValues(&["Cluster", "Local"])],
            ..Field::new(
                "internal_traffic_policy",
                Wire::Key("internalTrafficPolicy"),
                Shape::Scalar(Scalar::String),
                "InternalTrafficPolicy describes how nodes distribute service traffic they receive on the ClusterIP.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            atomic: true,
            since: 20,
            rules: &[Rule::KnownValues(&["", "IPv4", "IPv6"])],
            ..Field::new(
                "ip_families",
                Wire::Key("ipFamilies"),
                Shape::List(Scalar::String),
                "IPFamilies is a list of IP families (e.g. IPv4, IPv6) assigned to this service.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            since: 20,
            server_value: Some(ServerValue::Is(Literal::String("SingleStack"))),
            rules: &[
                Rule::KnownValues(
                    &["PreferDualStack", "RequireDualStack", "SingleStack"],
                ),
            ],
            ..Field::new(
                "ip_family_policy",
                Wire::Key("ipFamilyPolicy"),
                Shape::Scalar(Scalar::String),
                "IPFamilyPolicy represents the dual-stack-ness requested or required by this Service.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            since: 21,
            ..Field::new(
                "load_balancer_class",
                Wire::Key("loadBalancerClass"),
                Shape::Scalar(Scalar::String),
                "loadBalancerClass is the class of the load balancer implementation this Service belongs to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            deprecated: Some(
                "Deprecated: This field was under-specified and its meaning varies across implementations. Using it is non-portable and it may not support dual-stack.",
            ),
            ..Field::new(
                "load_balancer_ip",
                Wire::Key("loadBalancerIP"),
                Shape::Scalar(Scalar::String),
                "Only applies to Service Type: LoadBalancer.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "load_balancer_source_ranges",
                Wire::Key("loadBalancerSourceRanges"),
                Shape::Set(Scalar::String),
                "If specified and supported by the platform, this will restrict traffic through the cloud-provider load-balancer will be restricted to the specified client IPs.",
            )
        },
        Field::new(
            "port",
            Wire::Key("ports"),
            Shape::Nested(Nested {
                keys: &["port", "protocol"],
                named_by: Some("name"),
                ..Nested::new(&SERVICE_PORT, Nesting::List)
            }),
            "The list of ports that are exposed by this service.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "publish_not_ready_addresses",
                Wire::Key("publishNotReadyAddresses"),
                Shape::Scalar(Scalar::Bool),
                "publishNotReadyAddresses indicates that any agent which deals with endpoints for this Service should disregard any indications of ready/not-ready.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Map(Scalar::String),
                "Route service traffic to pods with label keys and values matching this selector.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            recomputes: true,
            default: Some(Literal::String("None")),
            rules: &[Rule::KnownValues(&["ClientIP", "None"])],
            ..Field::new(
                "session_affinity",
                Wire::Key("sessionAffinity"),
                Shape::Scalar(Scalar::String),
                "Supports \"ClientIP\" and \"None\".",
            )
        },
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "session_affinity_config",
                Wire::Key("sessionAffinityConfig"),
                Shape::Nested(Nested::new(&SESSION_AFFINITY_CONFIG, Nesting::One)),
                "sessionAffinityConfig contains the configurations of session affinity.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 30,
            ..Field::new(
                "traffic_distribution",
                Wire::Key("trafficDistribution"),
                Shape::Scalar(Scalar::String),
                "TrafficDistribution offers a way to express preferences for how traffic is distributed to Service endpoints.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            recomputes: true,
            default: Some(Literal::String("ClusterIP")),
            rules: &[
                Rule::KnownValues(
                    &["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"],
                ),
            ],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type determines how the Service is exposed.",
            )
        },
    ],
};
/// `core.v1.ServiceStatus`
pub static SERVICE_STATUS: Block = Block {
    description: "ServiceStatus represents the current status of a service.",
    fields: &[
        Field {
            since: 20,
            ..Field::new(
                "condition",
                Wire::Key("conditions"),
                Shape::Nested(Nested {
                    keys: &["type"],
                    ..Nested::new(&super::api_meta_v1::CONDITION, Nesting::List)
                }),
                "Current service state",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "load_balancer",
                Wire::Key("loadBalancer"),
                Shape::Nested(Nested::new(&LOAD_BALANCER_STATUS, Nesting::One)),
                "LoadBalancer contains the current status of the load-balancer, if one is present.",
            )
        },
    ],
};
/// `core.v1.SessionAffinityConfig`
pub static SESSION_AFFINITY_CONFIG: Block = Block {
    description: "SessionAffinityConfig represents the configurations of session affinity.",
    fields: &[
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "client_ip",
                Wire::Key("clientIP"),
                Shape::Nested(Nested::new(&CLIENT_IP_CONFIG, Nesting::One)),
                "clientIP contains the configurations of Client IP based session affinity.",
            )
        },
    ],
};
/// `core.v1.SleepAction`
pub static SLEEP_ACTION: Block = Block {
    description: "SleepAction describes a \"sleep\" action.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "seconds",
                Wire::Key("seconds"),
                Shape::Scalar(Scalar::Integer),
                "Seconds is the number of seconds to sleep.",
            )
        },
    ],
};
/// `core.v1.StorageOSPersistentVolumeSource`
pub static STORAGE_OS_PERSISTENT_VOLUME_SOURCE: Block = Block {
    description: "Represents a StorageOS persistent volume resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly defaults to false (read/write).",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&OBJECT_REFERENCE, Nesting::One)),
                "secretRef specifies the secret to use for obtaining the StorageOS API credentials.  If not specified, default values will be attempted.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "volumeName is the human-readable name of the StorageOS volume.  Volume names are only unique within a namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_namespace",
                Wire::Key("volumeNamespace"),
                Shape::Scalar(Scalar::String),
                "volumeNamespace specifies the scope of the volume within StorageOS.  If no namespace is specified then the Pod's namespace will be used.  This allows the Kubernetes name scoping to be mirrored within StorageOS for tighter integration.",
            )
        },
    ],
};
/// `core.v1.StorageOSVolumeSource`
pub static STORAGE_OS_VOLUME_SOURCE: Block = Block {
    description: "Represents a StorageOS persistent volume resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is the filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "readOnly defaults to false (read/write).",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "secret_ref",
                Wire::Key("secretRef"),
                Shape::Nested(Nested::new(&LOCAL_OBJECT_REFERENCE, Nesting::One)),
                "secretRef specifies the secret to use for obtaining the StorageOS API credentials.  If not specified, default values will be attempted.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_name",
                Wire::Key("volumeName"),
                Shape::Scalar(Scalar::String),
                "volumeName is the human-readable name of the StorageOS volume.  Volume names are only unique within a namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "volume_namespace",
                Wire::Key("volumeNamespace"),
                Shape::Scalar(Scalar::String),
                "volumeNamespace specifies the scope of the volume within StorageOS.  If no namespace is specified then the Pod's namespace will be used.  This allows the Kubernetes name scoping to be mirrored within StorageOS for tighter integration.",
            )
        },
    ],
};
/// `core.v1.Sysctl`
pub static SYSCTL: Block = Block {
    description: "Sysctl defines a kernel parameter to be set",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of a property to set",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::String),
                "Value of a property to set",
            )
        },
    ],
};
/// `core.v1.TCPSocketAction`
pub static TCP_SOCKET_ACTION: Block = Block {
    description: "TCPSocketAction describes an action based on opening a socket",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "host",
                Wire::Key("host"),
                Shape::Scalar(Scalar::String),
                "Optional: Host name to connect to, defaults to the pod IP.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Unset,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::IntOrString),
                "Number or name of the port to access on the container.",
            )
        },
    ],
};
/// `core.v1.Taint`
pub static TAINT: Block = Block {
    description: "The node this Taint is attached to has the \"effect\" on any pod that does not tolerate the Taint.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[
                Rule::KnownValues(&["NoExecute", "NoSchedule", "PreferNoSchedule"]),
            ],
            ..Field::new(
                "effect",
                Wire::Key("effect"),
                Shape::Scalar(Scalar::String),
                "Required.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "Required.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            ..Field::new(
                "time_added",
                Wire::Key("timeAdded"),
                Shape::Scalar(Scalar::String),
                "TimeAdded represents the time at which the taint was added.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::String),
                "The taint value corresponding to the taint key.",
            )
        },
    ],
};
/// `core.v1.Toleration`
pub static TOLERATION: Block = Block {
    description: "The pod this Toleration is attached to tolerates any taint that matches the triple <key,value,effect> using the matching operator <operator>.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::KnownValues(&["NoExecute", "NoSchedule", "PreferNoSchedule"]),
            ],
            ..Field::new(
                "effect",
                Wire::Key("effect"),
                Shape::Scalar(Scalar::String),
                "Effect indicates the taint effect to match.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "Key is the taint key that the toleration applies to.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("Equal")),
            rules: &[Rule::KnownValues(&["Equal", "Exists", "Gt", "Lt"])],
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "Operator represents a key's relationship to the value.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "toleration_seconds",
                Wire::Key("tolerationSeconds"),
                Shape::Scalar(Scalar::IntegerString),
                "TolerationSeconds represents the period of time the toleration (which must be of effect NoExecute, otherwise this field is ignored) tolerates the taint.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::String),
                "Value is the taint value the toleration matches to.",
            )
        },
    ],
};
/// `core.v1.TopologySelectorLabelRequirement`
pub static TOPOLOGY_SELECTOR_LABEL_REQUIREMENT: Block = Block {
    description: "A topology selector requirement is a selector that matches given label.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "The label key that the selector applies to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::Set(Scalar::String),
                "An array of string values.",
            )
        },
    ],
};
/// `core.v1.TopologySelectorTerm`
pub static TOPOLOGY_SELECTOR_TERM: Block = Block {
    description: "A topology selector term represents the result of label queries.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_label_expressions",
                Wire::Key("matchLabelExpressions"),
                Shape::Nested(
                    Nested::new(&TOPOLOGY_SELECTOR_LABEL_REQUIREMENT, Nesting::List),
                ),
                "A list of topology selector requirements by labels.",
            )
        },
    ],
};
/// `core.v1.TopologySpreadConstraint`
pub static TOPOLOGY_SPREAD_CONSTRAINT: Block = Block {
    description: "TopologySpreadConstraint specifies how to spread matching pods among the given topology.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "label_selector",
                Wire::Key("labelSelector"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::LABEL_SELECTOR,
                        Nesting::OneUnbounded,
                    ),
                ),
                "LabelSelector is used to find matching pods.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 25,
            ..Field::new(
                "match_label_keys",
                Wire::Key("matchLabelKeys"),
                Shape::Set(Scalar::String),
                "MatchLabelKeys is a set of pod label keys to select the pods over which spreading will be calculated.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "max_skew",
                Wire::Key("maxSkew"),
                Shape::Scalar(Scalar::Integer),
                "MaxSkew describes the degree to which pods may be unevenly distributed.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 24,
            ..Field::new(
                "min_domains",
                Wire::Key("minDomains"),
                Shape::Scalar(Scalar::Integer),
                "MinDomains indicates a minimum number of eligible domains.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 25,
            rules: &[Rule::KnownValues(&["Honor", "Ignore"])],
            ..Field::new(
                "node_affinity_policy",
                Wire::Key("nodeAffinityPolicy"),
                Shape::Scalar(Scalar::String),
                "NodeAffinityPolicy indicates how we will treat Pod's nodeAffinity/nodeSelector when calculating pod topology spread skew.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 25,
            rules: &[Rule::KnownValues(&["Honor", "Ignore"])],
            ..Field::new(
                "node_taints_policy",
                Wire::Key("nodeTaintsPolicy"),
                Shape::Scalar(Scalar::String),
                "NodeTaintsPolicy indicates how we will treat node taints when calculating pod topology spread skew.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "topology_key",
                Wire::Key("topologyKey"),
                Shape::Scalar(Scalar::String),
                "TopologyKey is the key of node labels.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("DoNotSchedule")),
            rules: &[Rule::KnownValues(&["DoNotSchedule", "ScheduleAnyway"])],
            ..Field::new(
                "when_unsatisfiable",
                Wire::Key("whenUnsatisfiable"),
                Shape::Scalar(Scalar::String),
                "WhenUnsatisfiable indicates how to deal with a pod if it doesn't satisfy the spread constraint. - DoNotSchedule (default) tells the scheduler not to schedule it. - ScheduleAnyway tells the scheduler to schedule the pod in any location,",
            )
        },
    ],
};
/// `core.v1.TypedLocalObjectReference`
pub static TYPED_LOCAL_OBJECT_REFERENCE: Block = Block {
    description: "TypedLocalObjectReference contains enough information to let you locate the typed referenced object inside the same namespace.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "api_group",
                Wire::Key("apiGroup"),
                Shape::Scalar(Scalar::String),
                "APIGroup is the group for the resource being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Kind is the type of resource being referenced",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the name of resource being referenced",
            )
        },
    ],
};
/// `core.v1.TypedObjectReference`
pub static TYPED_OBJECT_REFERENCE: Block = Block {
    description: "TypedObjectReference contains enough information to let you locate the typed referenced object",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "api_group",
                Wire::Key("apiGroup"),
                Shape::Scalar(Scalar::String),
                "APIGroup is the group for the resource being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Kind is the type of resource being referenced",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the name of resource being referenced",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace is the namespace of resource being referenced Note that when a namespace is specified, a gateway.networking.k8s.io/ReferenceGrant object is required in the referent namespace to allow that namespace's owner to accept the reference.",
            )
        },
    ],
};
/// `core.v1.Volume`
pub static VOLUME: Block = Block {
    description: "Volume represents a named volume in a pod that may be accessed by any container in the pod.",
    fields: &[
        Field {
            deprecated: Some(
                "Deprecated: AWSElasticBlockStore is deprecated. All operations for the in-tree awsElasticBlockStore type are redirected to the ebs.csi.aws.com CSI driver.",
            ),
            ..Field::new(
                "aws_elastic_block_store",
                Wire::Key("awsElasticBlockStore"),
                Shape::Nested(
                    Nested::new(&AWS_ELASTIC_BLOCK_STORE_VOLUME_SOURCE, Nesting::One),
                ),
                "awsElasticBlockStore represents an AWS Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: AzureDisk is deprecated. All operations for the in-tree azureDisk type are redirected to the disk.csi.azure.com CSI driver.",
            ),
            ..Field::new(
                "azure_disk",
                Wire::Key("azureDisk"),
                Shape::Nested(Nested::new(&AZURE_DISK_VOLUME_SOURCE, Nesting::One)),
                "azureDisk represents an Azure Data Disk mount on the host and bind mount to the pod.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: AzureFile is deprecated. All operations for the in-tree azureFile type are redirected to the file.csi.azure.com CSI driver.",
            ),
            ..Field::new(
                "azure_file",
                Wire::Key("azureFile"),
                Shape::Nested(Nested::new(&AZURE_FILE_VOLUME_SOURCE, Nesting::One)),
                "azureFile represents an Azure File Service mount on the host and bind mount to the pod.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: CephFS is deprecated and the in-tree cephfs type is no longer supported.",
            ),
            ..Field::new(
                "ceph_fs",
                Wire::Key("cephfs"),
                Shape::Nested(Nested::new(&CEPH_FS_VOLUME_SOURCE, Nesting::One)),
                "cephFS represents a Ceph FS mount on the host that shares a pod's lifetime.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: Cinder is deprecated. All operations for the in-tree cinder type are redirected to the cinder.csi.openstack.org CSI driver.",
            ),
            ..Field::new(
                "cinder",
                Wire::Key("cinder"),
                Shape::Nested(Nested::new(&CINDER_VOLUME_SOURCE, Nesting::One)),
                "cinder represents a cinder volume attached and mounted on kubelets host machine.",
            )
        },
        Field::new(
            "config_map",
            Wire::Key("configMap"),
            Shape::Nested(Nested::new(&CONFIG_MAP_VOLUME_SOURCE, Nesting::One)),
            "configMap represents a configMap that should populate this volume",
        ),
        Field::new(
            "csi",
            Wire::Key("csi"),
            Shape::Nested(Nested::new(&CSI_VOLUME_SOURCE, Nesting::One)),
            "csi (Container Storage Interface) represents ephemeral storage that is handled by certain external CSI drivers.",
        ),
        Field::new(
            "downward_api",
            Wire::Key("downwardAPI"),
            Shape::Nested(Nested::new(&DOWNWARD_API_VOLUME_SOURCE, Nesting::One)),
            "downwardAPI represents downward API about the pod that should populate this volume",
        ),
        Field::new(
            "empty_dir",
            Wire::Key("emptyDir"),
            Shape::Nested(Nested::new(&EMPTY_DIR_VOLUME_SOURCE, Nesting::One)),
            "emptyDir represents a temporary directory that shares a pod's lifetime.",
        ),
        Field {
            since: 19,
            ..Field::new(
                "ephemeral",
                Wire::Key("ephemeral"),
                Shape::Nested(Nested::new(&EPHEMERAL_VOLUME_SOURCE, Nesting::One)),
                "ephemeral represents a volume that is handled by a cluster storage driver.",
            )
        },
        Field::new(
            "fc",
            Wire::Key("fc"),
            Shape::Nested(Nested::new(&FC_VOLUME_SOURCE, Nesting::One)),
            "fc represents a Fibre Channel resource that is attached to a kubelet's host machine and then exposed to the pod.",
        ),
        Field {
            deprecated: Some(
                "Deprecated: FlexVolume is deprecated. Consider using a CSIDriver instead.",
            ),
            ..Field::new(
                "flex_volume",
                Wire::Key("flexVolume"),
                Shape::Nested(Nested::new(&FLEX_VOLUME_SOURCE, Nesting::One)),
                "flexVolume represents a generic volume resource that is provisioned/attached using an exec based plugin.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: Flocker is deprecated and the in-tree flocker type is no longer supported.",
            ),
            ..Field::new(
                "flocker",
                Wire::Key("flocker"),
                Shape::Nested(Nested::new(&FLOCKER_VOLUME_SOURCE, Nesting::One)),
                "flocker represents a Flocker volume attached to a kubelet's host machine.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: GCEPersistentDisk is deprecated. All operations for the in-tree gcePersistentDisk type are redirected to the pd.csi.storage.gke.io CSI driver.",
            ),
            ..Field::new(
                "gce_persistent_disk",
                Wire::Key("gcePersistentDisk"),
                Shape::Nested(
                    Nested::new(&GCE_PERSISTENT_DISK_VOLUME_SOURCE, Nesting::One),
                ),
                "gcePersistentDisk represents a GCE Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: GitRepo is deprecated. To provision a container with a git repo, mount an EmptyDir into an InitContainer that clones the repo using git, then mount the EmptyDir into the Pod's container.",
            ),
            ..Field::new(
                "git_repo",
                Wire::Key("gitRepo"),
                Shape::Nested(Nested::new(&GIT_REPO_VOLUME_SOURCE, Nesting::One)),
                "gitRepo represents a git repository at a particular revision.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: Glusterfs is deprecated and the in-tree glusterfs type is no longer supported.",
            ),
            ..Field::new(
                "glusterfs",
                Wire::Key("glusterfs"),
                Shape::Nested(Nested::new(&GLUSTERFS_VOLUME_SOURCE, Nesting::One)),
                "glusterfs represents a Glusterfs mount on the host that shares a pod's lifetime.",
            )
        },
        Field::new(
            "host_path",
            Wire::Key("hostPath"),
            Shape::Nested(Nested::new(&HOST_PATH_VOLUME_SOURCE, Nesting::One)),
            "hostPath represents a pre-existing file or directory on the host machine that is directly exposed to the container.",
        ),
        Field {
            since: 31,
            ..Field::new(
                "image",
                Wire::Key("image"),
                Shape::Nested(Nested::new(&IMAGE_VOLUME_SOURCE, Nesting::One)),
                "image represents an OCI object (a container image or artifact) pulled and mounted on the kubelet's host machine.",
            )
        },
        Field::new(
            "iscsi",
            Wire::Key("iscsi"),
            Shape::Nested(Nested::new(&ISCSI_VOLUME_SOURCE, Nesting::One)),
            "iscsi represents an ISCSI Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
        ),
        Field {
            rules: &[
                Rule::Refused(
                    "only a PersistentVolume can be local, and the pod would get an emptyDir, which loses its data. Use a claim, host_path or empty_dir",
                ),
            ],
            ..Field::new(
                "local",
                Wire::Local,
                Shape::Nested(Nested::new(&LOCAL_VOLUME_SOURCE__IGNORED, Nesting::One)),
                "HashiCorp's provider takes this block, and makes an emptyDir of it.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name of the volume.",
            )
        },
        Field::new(
            "nfs",
            Wire::Key("nfs"),
            Shape::Nested(Nested::new(&NFS_VOLUME_SOURCE, Nesting::One)),
            "nfs represents an NFS mount on the host that shares a pod's lifetime More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs",
        ),
        Field::new(
            "persistent_volume_claim",
            Wire::Key("persistentVolumeClaim"),
            Shape::Nested(
                Nested::new(&PERSISTENT_VOLUME_CLAIM_VOLUME_SOURCE, Nesting::One),
            ),
            "persistentVolumeClaimVolumeSource represents a reference to a PersistentVolumeClaim in the same namespace.",
        ),
        Field {
            deprecated: Some(
                "Deprecated: PhotonPersistentDisk is deprecated and the in-tree photonPersistentDisk type is no longer supported.",
            ),
            ..Field::new(
                "photon_persistent_disk",
                Wire::Key("photonPersistentDisk"),
                Shape::Nested(
                    Nested::new(&PHOTON_PERSISTENT_DISK_VOLUME_SOURCE, Nesting::One),
                ),
                "photonPersistentDisk represents a PhotonController persistent disk attached and mounted on kubelets host machine.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: PortworxVolume is deprecated. All operations for the in-tree portworxVolume type are redirected to the pxd.portworx.com CSI driver.",
            ),
            ..Field::new(
                "portworx_volume",
                Wire::Key("portworxVolume"),
                Shape::Nested(Nested::new(&PORTWORX_VOLUME_SOURCE, Nesting::One)),
                "portworxVolume represents a portworx volume attached and mounted on kubelets host machine.",
            )
        },
        Field::new(
            "projected",
            Wire::Key("projected"),
            Shape::Nested(Nested::new(&PROJECTED_VOLUME_SOURCE, Nesting::OneUnbounded)),
            "projected items for all in one resources secrets, configmaps, and downward API",
        ),
        Field {
            deprecated: Some(
                "Deprecated: Quobyte is deprecated and the in-tree quobyte type is no longer supported.",
            ),
            ..Field::new(
                "quobyte",
                Wire::Key("quobyte"),
                Shape::Nested(Nested::new(&QUOBYTE_VOLUME_SOURCE, Nesting::One)),
                "quobyte represents a Quobyte mount on the host that shares a pod's lifetime.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: RBD is deprecated and the in-tree rbd type is no longer supported.",
            ),
            ..Field::new(
                "rbd",
                Wire::Key("rbd"),
                Shape::Nested(Nested::new(&RBD_VOLUME_SOURCE, Nesting::One)),
                "rbd represents a Rados Block Device mount on the host that shares a pod's lifetime.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: ScaleIO is deprecated and the in-tree scaleIO type is no longer supported.",
            ),
            ..Field::new(
                "scale_io",
                Wire::Key("scaleIO"),
                Shape::Nested(Nested::new(&SCALE_IO_VOLUME_SOURCE, Nesting::One)),
                "scaleIO represents a ScaleIO persistent volume attached and mounted on Kubernetes nodes.",
            )
        },
        Field::new(
            "secret",
            Wire::Key("secret"),
            Shape::Nested(Nested::new(&SECRET_VOLUME_SOURCE, Nesting::One)),
            "secret represents a secret that should populate this volume.",
        ),
        Field {
            deprecated: Some(
                "Deprecated: StorageOS is deprecated and the in-tree storageos type is no longer supported.",
            ),
            ..Field::new(
                "storageos",
                Wire::Key("storageos"),
                Shape::Nested(Nested::new(&STORAGE_OS_VOLUME_SOURCE, Nesting::One)),
                "storageOS represents a StorageOS volume attached and mounted on Kubernetes nodes.",
            )
        },
        Field {
            deprecated: Some(
                "Deprecated: VsphereVolume is deprecated. All operations for the in-tree vsphereVolume type are redirected to the csi.vsphere.vmware.com CSI driver.",
            ),
            ..Field::new(
                "vsphere_volume",
                Wire::Key("vsphereVolume"),
                Shape::Nested(
                    Nested::new(&VSPHERE_VIRTUAL_DISK_VOLUME_SOURCE, Nesting::One),
                ),
                "vsphereVolume represents a vSphere volume attached and mounted on kubelets host machine.",
            )
        },
    ],
};
/// `core.v1.VolumeDevice`
pub static VOLUME_DEVICE: Block = Block {
    description: "volumeDevice describes a mapping of a raw block device within a container.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "device_path",
                Wire::Key("devicePath"),
                Shape::Scalar(Scalar::String),
                "devicePath is the path inside of the container that the device will be mapped to.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name must match the name of a persistentVolumeClaim in the pod",
            )
        },
    ],
};
/// `core.v1.VolumeHealthCondition`
pub static VOLUME_HEALTH_CONDITION: Block = Block {
    description: "VolumeHealthCondition represents an adverse health condition reported for a volume.",
    fields: &[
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
                "status is the machine-parseable health category.",
            )
        },
    ],
};
/// `core.v1.VolumeHealthStatus`
pub static VOLUME_HEALTH_STATUS: Block = Block {
    description: "VolumeHealthStatus contains health information for a volume reported by the CSI controller plugin.",
    fields: &[
        Field::new(
            "health_condition",
            Wire::Key("healthConditions"),
            Shape::Nested(Nested {
                keys: &["status", "reason"],
                ..Nested::new(&VOLUME_HEALTH_CONDITION, Nesting::List)
            }),
            "conditions is the set of adverse conditions reported by the CSI controller plugin.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime is when the current set of conditions first appeared.",
            )
        },
    ],
};
/// `core.v1.VolumeMount`
pub static VOLUME_MOUNT: Block = Block {
    description: "VolumeMount describes a mounting of a Volume within a container.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "bind_mount_options",
                Wire::Key("bindMountOptions"),
                Shape::List(Scalar::String),
                "bindMountOptions is the list of additional bind mount options to apply when mounting this volume into the container.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "mount_path",
                Wire::Key("mountPath"),
                Shape::Scalar(Scalar::String),
                "Path within the container at which the volume should be mounted.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("None")),
            rules: &[Rule::KnownValues(&["Bidirectional", "HostToContainer", "None"])],
            ..Field::new(
                "mount_propagation",
                Wire::Key("mountPropagation"),
                Shape::Scalar(Scalar::String),
                "mountPropagation determines how mounts are propagated from the host to container and the other way around.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "This must match the Name of a Volume.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "read_only",
                Wire::Key("readOnly"),
                Shape::Scalar(Scalar::Bool),
                "Mounted read-only if true, read-write otherwise (false or unspecified).",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 30,
            ..Field::new(
                "recursive_read_only",
                Wire::Key("recursiveReadOnly"),
                Shape::Scalar(Scalar::String),
                "RecursiveReadOnly specifies whether read-only mounts should be handled recursively.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "sub_path",
                Wire::Key("subPath"),
                Shape::Scalar(Scalar::String),
                "Path within the volume from which the container's volume should be mounted.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "sub_path_expr",
                Wire::Key("subPathExpr"),
                Shape::Scalar(Scalar::String),
                "Expanded path within the volume from which the container's volume should be mounted.",
            )
        },
    ],
};
/// `core.v1.VolumeMountStatus`
pub static VOLUME_MOUNT_STATUS: Block = Block {
    description: "VolumeMountStatus shows status of volume mounts.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "mount_path",
                Wire::Key("mountPath"),
                Shape::Scalar(Scalar::String),
                "MountPath corresponds to the original VolumeMount.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name corresponds to the name of the original VolumeMount.",
            )
        },
        Field::new(
            "read_only",
            Wire::Key("readOnly"),
            Shape::Scalar(Scalar::Bool),
            "ReadOnly corresponds to the original VolumeMount.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "recursive_read_only",
                Wire::Key("recursiveReadOnly"),
                Shape::Scalar(Scalar::String),
                "RecursiveReadOnly must be set to Disabled, Enabled, or unspecified (for non-readonly mounts).",
            )
        },
        Field {
            since: 36,
            ..Field::new(
                "volume_status",
                Wire::Key("volumeStatus"),
                Shape::Nested(Nested::new(&VOLUME_STATUS, Nesting::One)),
                "volumeStatus represents volume-type-specific status about the mounted volume.",
            )
        },
    ],
};
/// `core.v1.VolumeNodeAffinity`
pub static VOLUME_NODE_AFFINITY: Block = Block {
    description: "VolumeNodeAffinity defines constraints that limit what nodes this volume can be accessed from.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "required",
                Wire::Key("required"),
                Shape::Nested(Nested::new(&NODE_SELECTOR, Nesting::One)),
                "required specifies hard node constraints that must be met.",
            )
        },
    ],
};
/// `core.v1.VolumeProjection`
pub static VOLUME_PROJECTION: Block = Block {
    description: "Projection that may be projected along with other supported volume types.",
    fields: &[
        Field {
            since: 29,
            ..Field::new(
                "cluster_trust_bundle",
                Wire::Key("clusterTrustBundle"),
                Shape::Nested(
                    Nested::new(&CLUSTER_TRUST_BUNDLE_PROJECTION, Nesting::One),
                ),
                "ClusterTrustBundle allows a pod to access the `.spec.trustBundle` field of ClusterTrustBundle objects in an auto-updating file.",
            )
        },
        Field::new(
            "config_map",
            Wire::Key("configMap"),
            Shape::Nested(Nested::new(&CONFIG_MAP_PROJECTION, Nesting::OneUnbounded)),
            "configMap information about the configMap data to project",
        ),
        Field::new(
            "downward_api",
            Wire::Key("downwardAPI"),
            Shape::Nested(Nested::new(&DOWNWARD_API_PROJECTION, Nesting::One)),
            "downwardAPI information about the downwardAPI data to project",
        ),
        Field {
            since: 34,
            ..Field::new(
                "pod_certificate",
                Wire::Key("podCertificate"),
                Shape::Nested(Nested::new(&POD_CERTIFICATE_PROJECTION, Nesting::One)),
                "Projects an auto-rotating credential bundle (private key and certificate chain) that the pod can use either as a TLS client or server.",
            )
        },
        Field::new(
            "secret",
            Wire::Key("secret"),
            Shape::Nested(Nested::new(&SECRET_PROJECTION, Nesting::OneUnbounded)),
            "secret information about the secret data to project",
        ),
        Field::new(
            "service_account_token",
            Wire::Key("serviceAccountToken"),
            Shape::Nested(Nested::new(&SERVICE_ACCOUNT_TOKEN_PROJECTION, Nesting::One)),
            "serviceAccountToken is information about the serviceAccountToken data to project",
        ),
    ],
};
/// `core.v1.VolumeResourceRequirements`
pub static VOLUME_RESOURCE_REQUIREMENTS: Block = Block {
    description: "VolumeResourceRequirements describes the storage resource requirements for a volume.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            ..Field::new(
                "limits",
                Wire::Key("limits"),
                Shape::Map(Scalar::Amount),
                "Limits describes the maximum amount of compute resources allowed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::Map(Scalar::Amount),
                "Requests describes the minimum amount of compute resources required.",
            )
        },
    ],
};
/// `core.v1.VolumeResourceRequirements/claim`
pub static VOLUME_RESOURCE_REQUIREMENTS__CLAIM: Block = Block {
    description: "VolumeResourceRequirements describes the storage resource requirements for a volume.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            rewritten: true,
            ..Field::new(
                "limits",
                Wire::Key("limits"),
                Shape::Map(Scalar::Amount),
                "Limits describes the maximum amount of compute resources allowed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rewritten: true,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::Map(Scalar::Amount),
                "Requests describes the minimum amount of compute resources required.",
            )
        },
    ],
};
/// `core.v1.VolumeStatus`
pub static VOLUME_STATUS: Block = Block {
    description: "VolumeStatus represents the status of a mounted volume.",
    fields: &[
        Field::new(
            "image",
            Wire::Key("image"),
            Shape::Nested(Nested::new(&IMAGE_VOLUME_STATUS, Nesting::One)),
            "image represents an OCI object (a container image or artifact) pulled and mounted on the kubelet's host machine.",
        ),
    ],
};
/// `core.v1.VsphereVirtualDiskVolumeSource`
pub static VSPHERE_VIRTUAL_DISK_VOLUME_SOURCE: Block = Block {
    description: "Represents a vSphere volume resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fs_type",
                Wire::Key("fsType"),
                Shape::Scalar(Scalar::String),
                "fsType is filesystem type to mount.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "storage_policy_id",
                Wire::Key("storagePolicyID"),
                Shape::Scalar(Scalar::String),
                "storagePolicyID is the storage Policy Based Management (SPBM) profile ID associated with the StoragePolicyName.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "storage_policy_name",
                Wire::Key("storagePolicyName"),
                Shape::Scalar(Scalar::String),
                "storagePolicyName is the storage Policy Based Management (SPBM) profile name.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "volume_path",
                Wire::Key("volumePath"),
                Shape::Scalar(Scalar::String),
                "volumePath is the path that identifies vSphere volume vmdk",
            )
        },
    ],
};
/// `core.v1.WeightedPodAffinityTerm`
pub static WEIGHTED_POD_AFFINITY_TERM: Block = Block {
    description: "The weights of all of the matched WeightedPodAffinityTerm fields are added per-node to find the most preferred node(s)",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "pod_affinity_term",
                Wire::Key("podAffinityTerm"),
                Shape::Nested(Nested::new(&POD_AFFINITY_TERM, Nesting::One)),
                "Required.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "weight",
                Wire::Key("weight"),
                Shape::Scalar(Scalar::Integer),
                "weight associated with matching the corresponding podAffinityTerm, in the range 1-100.",
            )
        },
    ],
};
/// `core.v1.WindowsSecurityContextOptions`
pub static WINDOWS_SECURITY_CONTEXT_OPTIONS: Block = Block {
    description: "WindowsSecurityContextOptions contain Windows-specific options and credentials.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "gmsa_credential_spec",
                Wire::Key("gmsaCredentialSpec"),
                Shape::Scalar(Scalar::String),
                "GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "gmsa_credential_spec_name",
                Wire::Key("gmsaCredentialSpecName"),
                Shape::Scalar(Scalar::String),
                "GMSACredentialSpecName is the name of the GMSA credential spec to use.",
            )
        },
        Field {
            since: 22,
            ..Field::new(
                "host_process",
                Wire::Key("hostProcess"),
                Shape::Scalar(Scalar::Bool),
                "HostProcess determines if a container should be run as a 'Host Process' container.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "run_as_username",
                Wire::Key("runAsUserName"),
                Shape::Scalar(Scalar::String),
                "The UserName in Windows to run the entrypoint of the container process.",
            )
        },
    ],
};
