kinds:
  flowcontrol.v1.FlowSchema: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_flow_schema_v1:
    type: flowcontrol.v1.FlowSchema
    identity_version: 1
    fields:
      spec: {usage: required}

types:
  flowcontrol.v1.FlowSchemaSpec:
    fields:
      matchingPrecedence: {unset: {server_default: 1000}, zero: unset}

  flowcontrol.v1.ResourcePolicyRule:
    fields:
      clusterScope: {zero: omitted}
