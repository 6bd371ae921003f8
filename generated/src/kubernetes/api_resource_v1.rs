// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `resource.v1.AllocatedDeviceStatus`
pub static ALLOCATED_DEVICE_STATUS: Block = Block {
    description: "AllocatedDeviceStatus contains the status of an allocated device, if the driver chooses to report it.",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&super::api_meta_v1::CONDITION, Nesting::List)
            }),
            "Conditions contains the latest observation of the device's state.",
        ),
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "data",
                Wire::Key("data"),
                Shape::Scalar(Scalar::Json),
                "Data contains arbitrary driver-specific data.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "device",
                Wire::Key("device"),
                Shape::Scalar(Scalar::String),
                "Device references one device instance via its name in the driver's resource pool.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "Driver specifies the name of the DRA driver whose kubelet plugin should be invoked to process the allocation once the claim is needed on a node.",
            )
        },
        Field::new(
            "network_data",
            Wire::Key("networkData"),
            Shape::Nested(Nested::new(&NETWORK_DEVICE_DATA, Nesting::One)),
            "NetworkData contains network-related information specific to the device.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "pool",
                Wire::Key("pool"),
                Shape::Scalar(Scalar::String),
                "This name together with the driver name and the device name field identify which device was allocated (`<driver name>/<pool name>/<device name>`).",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 34,
            ..Field::new(
                "share_id",
                Wire::Key("shareID"),
                Shape::Scalar(Scalar::String),
                "ShareID uniquely identifies an individual allocation share of the device.",
            )
        },
    ],
};
/// `resource.v1.AllocationResult`
pub static ALLOCATION_RESULT: Block = Block {
    description: "AllocationResult contains attributes of an allocated resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 34,
            ..Field::new(
                "allocation_timestamp",
                Wire::Key("allocationTimestamp"),
                Shape::Scalar(Scalar::String),
                "AllocationTimestamp stores the time when the resources were allocated.",
            )
        },
        Field {
            unset: Unset::Implied,
            since: 31,
            ..Field::new(
                "devices",
                Wire::Key("devices"),
                Shape::Nested(Nested::new(&DEVICE_ALLOCATION_RESULT, Nesting::One)),
                "Devices is the result of allocating devices.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "node_selector",
                Wire::Key("nodeSelector"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::NODE_SELECTOR, Nesting::One),
                ),
                "NodeSelector defines where the allocated resources are available.",
            )
        },
    ],
};
/// `resource.v1.CELDeviceSelector`
pub static CEL_DEVICE_SELECTOR: Block = Block {
    description: "CELDeviceSelector contains a CEL expression for selecting a device.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "Expression is a CEL expression which evaluates a single device.",
            )
        },
    ],
};
/// `resource.v1.CapacityRequestPolicy`
pub static CAPACITY_REQUEST_POLICY: Block = Block {
    description: "CapacityRequestPolicy defines how requests consume device capacity.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "default",
                Wire::Key("default"),
                Shape::Scalar(Scalar::Quantity),
                "Default specifies how much of this capacity is consumed by a request that does not contain an entry for it in DeviceRequest's Capacity.",
            )
        },
        Field::new(
            "valid_range",
            Wire::Key("validRange"),
            Shape::Nested(Nested::new(&CAPACITY_REQUEST_POLICY_RANGE, Nesting::One)),
            "ValidRange defines an acceptable quantity value range in consuming requests.",
        ),
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "valid_values",
                Wire::Key("validValues"),
                Shape::List(Scalar::Quantity),
                "ValidValues defines a set of acceptable quantity values in consuming requests.",
            )
        },
    ],
};
/// `resource.v1.CapacityRequestPolicyRange`
pub static CAPACITY_REQUEST_POLICY_RANGE: Block = Block {
    description: "CapacityRequestPolicyRange defines a valid range for consumable capacity values.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "max",
                Wire::Key("max"),
                Shape::Scalar(Scalar::Quantity),
                "Max defines the upper limit for capacity that can be requested.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Unset,
            ..Field::new(
                "min",
                Wire::Key("min"),
                Shape::Scalar(Scalar::Quantity),
                "Min specifies the minimum capacity allowed for a consumption request.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "step",
                Wire::Key("step"),
                Shape::Scalar(Scalar::Quantity),
                "Step defines the step size between valid capacity amounts within the range.",
            )
        },
    ],
};
/// `resource.v1.CapacityRequirements`
pub static CAPACITY_REQUIREMENTS: Block = Block {
    description: "CapacityRequirements defines the capacity requirements for a specific device request.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::Map(Scalar::Quantity),
                "Requests represent individual device resource requests for distinct resources, all of which must be provided by the device.",
            )
        },
    ],
};
/// `resource.v1.Counter`
pub static COUNTER: Block = Block {
    description: "Counter describes a quantity associated with a device.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "key",
                Wire::Key("$key"),
                Shape::Scalar(Scalar::String),
                "The entry's key in the map.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Unset,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::Quantity),
                "Value defines how much of a certain device counter is available.",
            )
        },
    ],
};
/// `resource.v1.CounterSet`
pub static COUNTER_SET: Block = Block {
    description: "CounterSet defines a named set of counters that are available to be used by devices defined in the ResourcePool.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "counter",
                Wire::Keyed("counters"),
                Shape::Nested(Nested {
                    keys: &["key"],
                    ..Nested::new(&COUNTER, Nesting::Set)
                }),
                "Counters defines the set of counters for this CounterSet The name of each counter must be unique in that set and must be a DNS label.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name defines the name of the counter set.",
            )
        },
    ],
};
/// `resource.v1.Device`
pub static DEVICE: Block = Block {
    description: "Device represents one individual hardware instance that can be selected based on its attributes.",
    fields: &[
        Field::new(
            "all_nodes",
            Wire::Key("allNodes"),
            Shape::Scalar(Scalar::Bool),
            "AllNodes indicates that all nodes have access to the device.",
        ),
        Field::new(
            "allow_multiple_allocations",
            Wire::Key("allowMultipleAllocations"),
            Shape::Scalar(Scalar::Bool),
            "AllowMultipleAllocations marks whether the device is allowed to be allocated to multiple DeviceRequests.",
        ),
        Field::new(
            "attribute",
            Wire::Keyed("attributes"),
            Shape::Nested(Nested {
                keys: &["key"],
                ..Nested::new(&DEVICE_ATTRIBUTE, Nesting::Set)
            }),
            "Attributes defines the set of attributes for this device.",
        ),
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "binding_conditions",
                Wire::Key("bindingConditions"),
                Shape::List(Scalar::String),
                "BindingConditions defines the conditions for proceeding with binding.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "binding_failure_conditions",
                Wire::Key("bindingFailureConditions"),
                Shape::List(Scalar::String),
                "BindingFailureConditions defines the conditions for binding failure.",
            )
        },
        Field::new(
            "binds_to_node",
            Wire::Key("bindsToNode"),
            Shape::Scalar(Scalar::Bool),
            "BindsToNode indicates if the usage of an allocation involving this device has to be limited to exactly the node that was chosen when allocating the claim.",
        ),
        Field::new(
            "capacity",
            Wire::Keyed("capacity"),
            Shape::Nested(Nested {
                keys: &["key"],
                ..Nested::new(&DEVICE_CAPACITY, Nesting::Set)
            }),
            "Capacity defines the set of capacities for this device.",
        ),
        Field {
            atomic: true,
            ..Field::new(
                "consumes_counter",
                Wire::Key("consumesCounters"),
                Shape::Nested(Nested::new(&DEVICE_COUNTER_CONSUMPTION, Nesting::List)),
                "ConsumesCounters defines a list of references to sharedCounters and the set of counters that the device will consume from those counter sets.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is unique identifier among all devices managed by the driver in the pool.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "node_allocatable_resource",
                Wire::Keyed("nodeAllocatableResources"),
                Shape::Nested(Nested {
                    keys: &["key"],
                    ..Nested::new(&NODE_ALLOCATABLE_RESOURCE, Nesting::Set)
                }),
                "NodeAllocatableResources defines the mapping of node resources that are managed by the DRA driver exposing this device.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "NodeName identifies the node where the device is available.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "node_selector",
                Wire::Key("nodeSelector"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::NODE_SELECTOR, Nesting::One),
                ),
                "NodeSelector defines the nodes where the device is available.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "taint",
                Wire::Key("taints"),
                Shape::Nested(Nested::new(&DEVICE_TAINT, Nesting::List)),
                "If specified, these are the driver-defined taints.",
            )
        },
    ],
};
/// `resource.v1.DeviceAllocationConfiguration`
pub static DEVICE_ALLOCATION_CONFIGURATION: Block = Block {
    description: "DeviceAllocationConfiguration gets embedded in an AllocationResult.",
    fields: &[
        Field::new(
            "opaque",
            Wire::Key("opaque"),
            Shape::Nested(Nested::new(&OPAQUE_DEVICE_CONFIGURATION, Nesting::One)),
            "Opaque provides driver-specific configuration parameters.",
        ),
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::List(Scalar::String),
                "Requests lists the names of requests where the configuration applies.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "source",
                Wire::Key("source"),
                Shape::Scalar(Scalar::String),
                "Source records whether the configuration comes from a class and thus is not something that a normal user would have been able to set or from a claim.",
            )
        },
    ],
};
/// `resource.v1.DeviceAllocationResult`
pub static DEVICE_ALLOCATION_RESULT: Block = Block {
    description: "DeviceAllocationResult is the result of allocating devices.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "config",
                Wire::Key("config"),
                Shape::Nested(
                    Nested::new(&DEVICE_ALLOCATION_CONFIGURATION, Nesting::List),
                ),
                "This field is a combination of all the claim and class configuration parameters.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "result",
                Wire::Key("results"),
                Shape::Nested(
                    Nested::new(&DEVICE_REQUEST_ALLOCATION_RESULT, Nesting::List),
                ),
                "Results lists all allocated devices.",
            )
        },
    ],
};
/// `resource.v1.DeviceAttribute`
pub static DEVICE_ATTRIBUTE: Block = Block {
    description: "DeviceAttribute must have exactly one field set.",
    fields: &[
        Field::new(
            "bool",
            Wire::Key("bool"),
            Shape::Scalar(Scalar::Bool),
            "BoolValue is a true/false value.",
        ),
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 36,
            ..Field::new(
                "bools",
                Wire::Key("bools"),
                Shape::List(Scalar::Bool),
                "BoolValues is a non-empty list of true/false values.",
            )
        },
        Field::new(
            "int",
            Wire::Key("int"),
            Shape::Scalar(Scalar::Integer),
            "IntValue is a number.",
        ),
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 36,
            ..Field::new(
                "ints",
                Wire::Key("ints"),
                Shape::List(Scalar::Integer),
                "IntValues is a non-empty list of numbers.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "key",
                Wire::Key("$key"),
                Shape::Scalar(Scalar::String),
                "The entry's key in the map.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "string",
                Wire::Key("string"),
                Shape::Scalar(Scalar::String),
                "StringValue is a string.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 36,
            ..Field::new(
                "strings",
                Wire::Key("strings"),
                Shape::List(Scalar::String),
                "StringValues is a non-empty list of strings.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "version",
                Wire::Key("version"),
                Shape::Scalar(Scalar::String),
                "VersionValue is a semantic version according to semver.org spec 2.0.0.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 36,
            ..Field::new(
                "versions",
                Wire::Key("versions"),
                Shape::List(Scalar::String),
                "VersionValues is a non-empty list of semantic versions according to semver.org spec 2.0.0.",
            )
        },
    ],
};
/// `resource.v1.DeviceCapacity`
pub static DEVICE_CAPACITY: Block = Block {
    description: "DeviceCapacity describes a quantity associated with a device.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "key",
                Wire::Key("$key"),
                Shape::Scalar(Scalar::String),
                "The entry's key in the map.",
            )
        },
        Field {
            since: 34,
            ..Field::new(
                "request_policy",
                Wire::Key("requestPolicy"),
                Shape::Nested(Nested::new(&CAPACITY_REQUEST_POLICY, Nesting::One)),
                "RequestPolicy defines how this DeviceCapacity must be consumed when the device is allowed to be shared by multiple allocations.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Unset,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::Quantity),
                "Value defines how much of a certain capacity that device has.",
            )
        },
    ],
};
/// `resource.v1.DeviceClaim`
pub static DEVICE_CLAIM: Block = Block {
    description: "DeviceClaim defines how to request devices with a ResourceClaim.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "config",
                Wire::Key("config"),
                Shape::Nested(Nested::new(&DEVICE_CLAIM_CONFIGURATION, Nesting::List)),
                "This field holds configuration for multiple potential drivers which could satisfy requests in this claim.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "constraint",
                Wire::Key("constraints"),
                Shape::Nested(Nested::new(&DEVICE_CONSTRAINT, Nesting::List)),
                "These constraints must be satisfied by the set of devices that get allocated for the claim.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "request",
                Wire::Key("requests"),
                Shape::Nested(Nested::new(&DEVICE_REQUEST, Nesting::List)),
                "Requests represent individual requests for distinct devices which must all be satisfied.",
            )
        },
    ],
};
/// `resource.v1.DeviceClaimConfiguration`
pub static DEVICE_CLAIM_CONFIGURATION: Block = Block {
    description: "DeviceClaimConfiguration is used for configuration parameters in DeviceClaim.",
    fields: &[
        Field::new(
            "opaque",
            Wire::Key("opaque"),
            Shape::Nested(Nested::new(&OPAQUE_DEVICE_CONFIGURATION, Nesting::One)),
            "Opaque provides driver-specific configuration parameters.",
        ),
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::List(Scalar::String),
                "Requests lists the names of requests where the configuration applies.",
            )
        },
    ],
};
/// `resource.v1.DeviceClassConfiguration`
pub static DEVICE_CLASS_CONFIGURATION: Block = Block {
    description: "DeviceClassConfiguration is used in DeviceClass.",
    fields: &[
        Field::new(
            "opaque",
            Wire::Key("opaque"),
            Shape::Nested(Nested::new(&OPAQUE_DEVICE_CONFIGURATION, Nesting::One)),
            "Opaque provides driver-specific configuration parameters.",
        ),
    ],
};
/// `resource.v1.DeviceClassSpec`
pub static DEVICE_CLASS_SPEC: Block = Block {
    description: "DeviceClassSpec is used in a [DeviceClass] to define what can be allocated and how to configure it.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "config",
                Wire::Key("config"),
                Shape::Nested(Nested::new(&DEVICE_CLASS_CONFIGURATION, Nesting::List)),
                "Config defines configuration parameters that apply to each device that is claimed via this class.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 34,
            ..Field::new(
                "extended_resource_name",
                Wire::Key("extendedResourceName"),
                Shape::Scalar(Scalar::String),
                "ExtendedResourceName is the extended resource name for the devices of this class.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selectors"),
                Shape::Nested(Nested::new(&DEVICE_SELECTOR, Nesting::List)),
                "Each selector must be satisfied by a device which is claimed via this class.",
            )
        },
    ],
};
/// `resource.v1.DeviceConstraint`
pub static DEVICE_CONSTRAINT: Block = Block {
    description: "DeviceConstraint must have exactly one field set besides Requests.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 34,
            ..Field::new(
                "distinct_attribute",
                Wire::Key("distinctAttribute"),
                Shape::Scalar(Scalar::String),
                "DistinctAttribute requires that all devices in question have this attribute and that its type and value are unique across those devices.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "match_attribute",
                Wire::Key("matchAttribute"),
                Shape::Scalar(Scalar::String),
                "MatchAttribute requires that all devices in question have this attribute and that its type and value are the same across those devices.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "requests",
                Wire::Key("requests"),
                Shape::List(Scalar::String),
                "Requests is a list of the one or more requests in this claim which must co-satisfy this constraint.",
            )
        },
    ],
};
/// `resource.v1.DeviceCounterConsumption`
pub static DEVICE_COUNTER_CONSUMPTION: Block = Block {
    description: "DeviceCounterConsumption defines a set of counters that a device will consume from a CounterSet.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            since: 37,
            ..Field::new(
                "compatibility_groups",
                Wire::Key("compatibilityGroups"),
                Shape::List(Scalar::String),
                "CompatibilityGroups is a list of opaque group names for this counter set consumption.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "counter",
                Wire::Keyed("counters"),
                Shape::Nested(Nested {
                    keys: &["key"],
                    ..Nested::new(&COUNTER, Nesting::Set)
                }),
                "Counters defines the counters that will be consumed by the device.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "counter_set",
                Wire::Key("counterSet"),
                Shape::Scalar(Scalar::String),
                "CounterSet is the name of the set from which the counters defined will be consumed.",
            )
        },
    ],
};
/// `resource.v1.DeviceDerivedAttribute`
pub static DEVICE_DERIVED_ATTRIBUTE: Block = Block {
    description: "DeviceDerivedAttribute defines a derived attribute computed via CEL.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "Expression is a CEL expression evaluated against each candidate device.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the identifier for this derived attribute, used in constraints.",
            )
        },
    ],
};
/// `resource.v1.DeviceRequest`
pub static DEVICE_REQUEST: Block = Block {
    description: "DeviceRequest is a request for devices required for a claim.",
    fields: &[
        Field::new(
            "exactly",
            Wire::Key("exactly"),
            Shape::Nested(Nested::new(&EXACT_DEVICE_REQUEST, Nesting::One)),
            "Exactly specifies the details for a single request that must be met exactly for the request to be satisfied.",
        ),
        Field {
            atomic: true,
            since: 33,
            ..Field::new(
                "first_available",
                Wire::Key("firstAvailable"),
                Shape::Nested(Nested::new(&DEVICE_SUB_REQUEST, Nesting::List)),
                "FirstAvailable contains subrequests, of which exactly one will be selected by the scheduler.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name can be used to reference this request in a pod.spec.containers[].resources.claims entry and in a constraint of the claim.",
            )
        },
    ],
};
/// `resource.v1.DeviceRequestAllocationResult`
pub static DEVICE_REQUEST_ALLOCATION_RESULT: Block = Block {
    description: "DeviceRequestAllocationResult contains the allocation result for one request.",
    fields: &[
        Field::new(
            "admin_access",
            Wire::Key("adminAccess"),
            Shape::Scalar(Scalar::Bool),
            "AdminAccess indicates that this device was allocated for administrative access.",
        ),
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "binding_conditions",
                Wire::Key("bindingConditions"),
                Shape::List(Scalar::String),
                "BindingConditions contains a copy of the BindingConditions from the corresponding ResourceSlice at the time of allocation.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "binding_failure_conditions",
                Wire::Key("bindingFailureConditions"),
                Shape::List(Scalar::String),
                "BindingFailureConditions contains a copy of the BindingFailureConditions from the corresponding ResourceSlice at the time of allocation.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 34,
            ..Field::new(
                "consumed_capacity",
                Wire::Key("consumedCapacity"),
                Shape::Map(Scalar::Quantity),
                "ConsumedCapacity tracks the amount of capacity consumed per device as part of the claim request.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "device",
                Wire::Key("device"),
                Shape::Scalar(Scalar::String),
                "Device references one device instance via its name in the driver's resource pool.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "Driver specifies the name of the DRA driver whose kubelet plugin should be invoked to process the allocation once the claim is needed on a node.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "pool",
                Wire::Key("pool"),
                Shape::Scalar(Scalar::String),
                "This name together with the driver name and the device name field identify which device was allocated (`<driver name>/<pool name>/<device name>`).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "request",
                Wire::Key("request"),
                Shape::Scalar(Scalar::String),
                "Request is the name of the request in the claim which caused this device to be allocated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 34,
            ..Field::new(
                "share_id",
                Wire::Key("shareID"),
                Shape::Scalar(Scalar::String),
                "ShareID uniquely identifies an individual allocation share of the device, used when the device supports multiple simultaneous allocations.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "skip_node_operations",
                Wire::Key("skipNodeOperations"),
                Shape::List(Scalar::String),
                "SkipNodeOperations lists node-local resource operations (gRPC calls) that will be skipped for this allocated device when determining whether operations are necessary on the node.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "toleration",
                Wire::Key("tolerations"),
                Shape::Nested(Nested::new(&DEVICE_TOLERATION, Nesting::List)),
                "A copy of all tolerations specified in the request at the time when the device got allocated.",
            )
        },
    ],
};
/// `resource.v1.DeviceSelector`
pub static DEVICE_SELECTOR: Block = Block {
    description: "DeviceSelector must have exactly one field set.",
    fields: &[
        Field::new(
            "cel",
            Wire::Key("cel"),
            Shape::Nested(Nested::new(&CEL_DEVICE_SELECTOR, Nesting::One)),
            "CEL contains a CEL expression for selecting a device.",
        ),
    ],
};
/// `resource.v1.DeviceSubRequest`
pub static DEVICE_SUB_REQUEST: Block = Block {
    description: "DeviceSubRequest describes a request for device provided in the claim.spec.devices.requests[].firstAvailable array.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ExactCount")),
            ..Field::new(
                "allocation_mode",
                Wire::Key("allocationMode"),
                Shape::Scalar(Scalar::String),
                "AllocationMode and its related fields define how devices are allocated to satisfy this subrequest.",
            )
        },
        Field::new(
            "capacity",
            Wire::Key("capacity"),
            Shape::Nested(Nested::new(&CAPACITY_REQUIREMENTS, Nesting::One)),
            "Capacity define resource requirements against each capacity.",
        ),
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Is(Literal::Int(1))),
            ..Field::new(
                "count",
                Wire::Key("count"),
                Shape::Scalar(Scalar::Integer),
                "Count is used only when the count mode is \"ExactCount\".",
            )
        },
        Field {
            atomic: true,
            since: 37,
            ..Field::new(
                "derived_attribute",
                Wire::Key("derivedAttributes"),
                Shape::Nested(Nested::new(&DEVICE_DERIVED_ATTRIBUTE, Nesting::List)),
                "DerivedAttributes defines a set of virtual attributes computed via CEL expressions for each candidate device.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "device_class_name",
                Wire::Key("deviceClassName"),
                Shape::Scalar(Scalar::String),
                "DeviceClassName references a specific DeviceClass, which can define additional configuration and selectors to be inherited by this subrequest.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name can be used to reference this subrequest in the list of constraints or the list of configurations for the claim.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selectors"),
                Shape::Nested(Nested::new(&DEVICE_SELECTOR, Nesting::List)),
                "Selectors define criteria which must be satisfied by a specific device in order for that device to be considered for this subrequest.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "toleration",
                Wire::Key("tolerations"),
                Shape::Nested(Nested::new(&DEVICE_TOLERATION, Nesting::List)),
                "If specified, the request's tolerations.",
            )
        },
    ],
};
/// `resource.v1.DeviceTaint`
pub static DEVICE_TAINT: Block = Block {
    description: "The device this taint is attached to has the \"effect\" on any claim which does not tolerate the taint and, through the claim, to pods using the claim.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[Rule::KnownValues(&["NoExecute", "NoSchedule", "None"])],
            ..Field::new(
                "effect",
                Wire::Key("effect"),
                Shape::Scalar(Scalar::String),
                "The effect of the taint on claims that do not tolerate the taint and through such claims on the pods using them.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "The taint key to be applied to a device.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            ..Field::new(
                "time_added",
                Wire::Key("timeAdded"),
                Shape::Scalar(Scalar::String),
                "TimeAdded represents the time at which the taint was added or (only in a DeviceTaintRule) the effect was modified.",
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
/// `resource.v1.DeviceTaintRuleSpec`
pub static DEVICE_TAINT_RULE_SPEC: Block = Block {
    description: "DeviceTaintRuleSpec specifies the selector and one taint.",
    fields: &[
        Field::new(
            "device_selector",
            Wire::Key("deviceSelector"),
            Shape::Nested(Nested::new(&DEVICE_TAINT_SELECTOR, Nesting::One)),
            "DeviceSelector defines which device(s) the taint is applied to.",
        ),
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "taint",
                Wire::Key("taint"),
                Shape::Nested(Nested::new(&DEVICE_TAINT, Nesting::One)),
                "The taint that gets applied to matching devices.",
            )
        },
    ],
};
/// `resource.v1.DeviceTaintRuleStatus`
pub static DEVICE_TAINT_RULE_STATUS: Block = Block {
    description: "DeviceTaintRuleStatus provides information about an on-going pod eviction.",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&super::api_meta_v1::CONDITION, Nesting::List)
            }),
            "Conditions provide information about the state of the DeviceTaintRule and the cluster at some point in time, in a machine-readable and human-readable format.",
        ),
    ],
};
/// `resource.v1.DeviceTaintSelector`
pub static DEVICE_TAINT_SELECTOR: Block = Block {
    description: "DeviceTaintSelector defines which device(s) a DeviceTaintRule applies to.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "device",
                Wire::Key("device"),
                Shape::Scalar(Scalar::String),
                "If device is set, only devices with that name are selected.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "If driver is set, only devices from that driver are selected.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "pool",
                Wire::Key("pool"),
                Shape::Scalar(Scalar::String),
                "If pool is set, only devices in that pool are selected.",
            )
        },
    ],
};
/// `resource.v1.DeviceToleration`
pub static DEVICE_TOLERATION: Block = Block {
    description: "The ResourceClaim this DeviceToleration is attached to tolerates any taint that matches the triple <key,value,effect> using the matching operator <operator>.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["NoExecute", "NoSchedule", "None"])],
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
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Equal")),
            rules: &[Rule::KnownValues(&["Equal", "Exists"])],
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "Operator represents a key's relationship to the value.",
            )
        },
        Field::new(
            "toleration_seconds",
            Wire::Key("tolerationSeconds"),
            Shape::Scalar(Scalar::Integer),
            "TolerationSeconds represents the period of time the toleration (which must be of effect NoExecute, otherwise this field is ignored) tolerates the taint.",
        ),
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
/// `resource.v1.ExactDeviceRequest`
pub static EXACT_DEVICE_REQUEST: Block = Block {
    description: "ExactDeviceRequest is a request for one or more identical devices.",
    fields: &[
        Field::new(
            "admin_access",
            Wire::Key("adminAccess"),
            Shape::Scalar(Scalar::Bool),
            "AdminAccess indicates that this is a claim for administrative access to the device(s).",
        ),
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("ExactCount")),
            ..Field::new(
                "allocation_mode",
                Wire::Key("allocationMode"),
                Shape::Scalar(Scalar::String),
                "AllocationMode and its related fields define how devices are allocated to satisfy this request.",
            )
        },
        Field::new(
            "capacity",
            Wire::Key("capacity"),
            Shape::Nested(Nested::new(&CAPACITY_REQUIREMENTS, Nesting::One)),
            "Capacity define resource requirements against each capacity.",
        ),
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Is(Literal::Int(1))),
            ..Field::new(
                "count",
                Wire::Key("count"),
                Shape::Scalar(Scalar::Integer),
                "Count is used only when the count mode is \"ExactCount\".",
            )
        },
        Field {
            atomic: true,
            since: 37,
            ..Field::new(
                "derived_attribute",
                Wire::Key("derivedAttributes"),
                Shape::Nested(Nested::new(&DEVICE_DERIVED_ATTRIBUTE, Nesting::List)),
                "DerivedAttributes defines a set of virtual attributes computed via CEL expressions for each candidate device.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "device_class_name",
                Wire::Key("deviceClassName"),
                Shape::Scalar(Scalar::String),
                "DeviceClassName references a specific DeviceClass, which can define additional configuration and selectors to be inherited by this request.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selectors"),
                Shape::Nested(Nested::new(&DEVICE_SELECTOR, Nesting::List)),
                "Selectors define criteria which must be satisfied by a specific device in order for that device to be considered for this request.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "toleration",
                Wire::Key("tolerations"),
                Shape::Nested(Nested::new(&DEVICE_TOLERATION, Nesting::List)),
                "If specified, the request's tolerations.",
            )
        },
    ],
};
/// `resource.v1.NetworkDeviceData`
pub static NETWORK_DEVICE_DATA: Block = Block {
    description: "NetworkDeviceData provides network-related details for the allocated device.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "hardware_address",
                Wire::Key("hardwareAddress"),
                Shape::Scalar(Scalar::String),
                "HardwareAddress represents the hardware address (e.g. MAC Address) of the device's network interface.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "interface_name",
                Wire::Key("interfaceName"),
                Shape::Scalar(Scalar::String),
                "InterfaceName specifies the name of the network interface associated with the allocated device.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "ips",
                Wire::Key("ips"),
                Shape::List(Scalar::String),
                "IPs lists the network addresses assigned to the device's network interface.",
            )
        },
    ],
};
/// `resource.v1.NodeAllocatableMapping`
pub static NODE_ALLOCATABLE_MAPPING: Block = Block {
    description: "NodeAllocatableMapping defines how a DRA allocation directly translates into a node allocatable resource quantity.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "capacity_key",
                Wire::Key("capacityKey"),
                Shape::Scalar(Scalar::String),
                "CapacityKey references a capacity name defined as a key in the `spec.devices[*].capacity` map.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "capacity_multiplier",
                Wire::Key("capacityMultiplier"),
                Shape::Scalar(Scalar::Quantity),
                "CapacityMultiplier is used as a multiplier for the allocated capacity consumed.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "device_multiplier",
                Wire::Key("deviceMultiplier"),
                Shape::Scalar(Scalar::Quantity),
                "DeviceMultiplier is used as a multiplier for the allocated device count in the claim.",
            )
        },
    ],
};
/// `resource.v1.NodeAllocatableOverhead`
pub static NODE_ALLOCATABLE_OVERHEAD: Block = Block {
    description: "NodeAllocatableOverhead defines auxiliary resource overheads incurred when allocating a device.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "per_container",
                Wire::Key("perContainer"),
                Shape::Scalar(Scalar::Quantity),
                "PerContainer is applied per container reference to the claim.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "per_pod",
                Wire::Key("perPod"),
                Shape::Scalar(Scalar::Quantity),
                "PerPod is overhead applied once per pod referencing the claim on this node.",
            )
        },
    ],
};
/// `resource.v1.NodeAllocatableResource`
pub static NODE_ALLOCATABLE_RESOURCE: Block = Block {
    description: "NodeAllocatableResource defines the translation between the DRA device/capacity units requested to the corresponding quantity of the node allocatable resource.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "key",
                Wire::Key("$key"),
                Shape::Scalar(Scalar::String),
                "The entry's key in the map.",
            )
        },
        Field::new(
            "mapping",
            Wire::Key("mapping"),
            Shape::Nested(Nested::new(&NODE_ALLOCATABLE_MAPPING, Nesting::One)),
            "Mapping is used when the device directly models a node allocatable resource like standard CPU or memory (e.g., with a CPU DRA driver).",
        ),
        Field::new(
            "overhead",
            Wire::Key("overhead"),
            Shape::Nested(Nested::new(&NODE_ALLOCATABLE_OVERHEAD, Nesting::One)),
            "Overhead contains fields for modeling auxiliary overhead incurred on node allocatable resources when allocating devices that are not themselves modeling a node allocatable resource (e.g., host memory overhead for GPUs).",
        ),
    ],
};
/// `resource.v1.OpaqueDeviceConfiguration`
pub static OPAQUE_DEVICE_CONFIGURATION: Block = Block {
    description: "OpaqueDeviceConfiguration contains configuration parameters for a driver in a format defined by the driver vendor.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "driver",
                Wire::Key("driver"),
                Shape::Scalar(Scalar::String),
                "Driver is used to determine which kubelet plugin needs to be passed these configuration parameters.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Unset,
            ..Field::new(
                "parameters",
                Wire::Key("parameters"),
                Shape::Scalar(Scalar::Json),
                "Parameters can contain arbitrary data.",
            )
        },
    ],
};
/// `resource.v1.ResourceClaimConsumerReference`
pub static RESOURCE_CLAIM_CONSUMER_REFERENCE: Block = Block {
    description: "ResourceClaimConsumerReference contains enough information to let you locate the consumer of a ResourceClaim.",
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
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the name of resource being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource",
                Wire::Key("resource"),
                Shape::Scalar(Scalar::String),
                "Resource is the type of resource being referenced, for example \"pods\".",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID identifies exactly one incarnation of the resource.",
            )
        },
    ],
};
/// `resource.v1.ResourceClaimSpec`
pub static RESOURCE_CLAIM_SPEC: Block = Block {
    description: "ResourceClaimSpec defines what is being requested in a ResourceClaim and how to configure it.",
    fields: &[
        Field {
            unset: Unset::Implied,
            since: 31,
            ..Field::new(
                "devices",
                Wire::Key("devices"),
                Shape::Nested(Nested::new(&DEVICE_CLAIM, Nesting::One)),
                "Devices defines how to request devices.",
            )
        },
    ],
};
/// `resource.v1.ResourceClaimStatus`
pub static RESOURCE_CLAIM_STATUS: Block = Block {
    description: "ResourceClaimStatus tracks whether the resource has been allocated and what the result of that was.",
    fields: &[
        Field::new(
            "allocation",
            Wire::Key("allocation"),
            Shape::Nested(Nested::new(&ALLOCATION_RESULT, Nesting::One)),
            "Allocation is set once the claim has been allocated successfully.",
        ),
        Field {
            since: 32,
            ..Field::new(
                "device",
                Wire::Key("devices"),
                Shape::Nested(Nested {
                    keys: &["driver", "device", "pool", "share_id"],
                    ..Nested::new(&ALLOCATED_DEVICE_STATUS, Nesting::List)
                }),
                "Devices contains the status of each device allocated for this claim, as reported by the driver.",
            )
        },
        Field::new(
            "reserved_for",
            Wire::Key("reservedFor"),
            Shape::Nested(Nested {
                keys: &["uid"],
                ..Nested::new(&RESOURCE_CLAIM_CONSUMER_REFERENCE, Nesting::List)
            }),
            "ReservedFor indicates which entities are currently allowed to use the claim.",
        ),
    ],
};
/// `resource.v1.ResourceClaimTemplateSpec`
pub static RESOURCE_CLAIM_TEMPLATE_SPEC: Block = Block {
    description: "ResourceClaimTemplateSpec contains the metadata and fields for a ResourceClaim.",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META, Nesting::One),
                ),
                "ObjectMeta may contain labels and annotations that will be copied into the ResourceClaim when creating it.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested::new(&RESOURCE_CLAIM_SPEC, Nesting::One)),
                "Spec for the ResourceClaim.",
            )
        },
    ],
};
/// `resource.v1.ResourcePool`
pub static RESOURCE_POOL: Block = Block {
    description: "ResourcePool describes the pool that ResourceSlices belong to.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "Generation tracks the change in a pool over time.",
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
                "Name is used to identify the pool.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "resource_slice_count",
                Wire::Key("resourceSliceCount"),
                Shape::Scalar(Scalar::Integer),
                "ResourceSliceCount is the total number of ResourceSlices in the pool at this generation number.",
            )
        },
    ],
};
/// `resource.v1.ResourceSliceSpec`
pub static RESOURCE_SLICE_SPEC: Block = Block {
    description: "ResourceSliceSpec contains the information published by the driver in one ResourceSlice.",
    fields: &[
        Field::new(
            "all_nodes",
            Wire::Key("allNodes"),
            Shape::Scalar(Scalar::Bool),
            "AllNodes indicates that all nodes have access to the resources in the pool.",
        ),
        Field {
            atomic: true,
            ..Field::new(
                "device",
                Wire::Key("devices"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&DEVICE, Nesting::List)
                }),
                "Devices lists some or all of the devices in this pool.",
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
                "Driver identifies the DRA driver providing the capacity information.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "NodeName identifies the node which provides the resources in this pool.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "node_selector",
                Wire::Key("nodeSelector"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::NODE_SELECTOR, Nesting::One),
                ),
                "NodeSelector defines which nodes have access to the resources in the pool, when that pool is not limited to a single node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "partition_type_attribute",
                Wire::Key("partitionTypeAttribute"),
                Shape::Scalar(Scalar::String),
                "PartitionTypeAttribute names a string device attribute (by fully qualified name, e.g. \"gpu.example.com/profile\") whose value labels each device with its partition type, such as \"Full\" or \"Half\" for a MIG-style GPU.",
            )
        },
        Field {
            since: 33,
            ..Field::new(
                "per_device_node_selection",
                Wire::Key("perDeviceNodeSelection"),
                Shape::Scalar(Scalar::Bool),
                "PerDeviceNodeSelection defines whether the access from nodes to resources in the pool is set on the ResourceSlice level or on each device.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "pool",
                Wire::Key("pool"),
                Shape::Nested(Nested::new(&RESOURCE_POOL, Nesting::One)),
                "Pool describes the pool that this ResourceSlice belongs to.",
            )
        },
        Field {
            atomic: true,
            since: 33,
            ..Field::new(
                "shared_counter",
                Wire::Key("sharedCounters"),
                Shape::Nested(Nested::new(&COUNTER_SET, Nesting::List)),
                "SharedCounters defines a list of counter sets, each of which has a name and a list of counters available.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "skip_node_operations",
                Wire::Key("skipNodeOperations"),
                Shape::List(Scalar::String),
                "SkipNodeOperations lists node-local resource operations (gRPC calls) that will be skipped for the devices in this slice when determining whether operations are necessary on the node.",
            )
        },
    ],
};
