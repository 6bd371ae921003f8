kinds:
  admissionregistration.v1.ValidatingAdmissionPolicy: {data: none, wave: admission, readiness: conditions, secret_fields: []}
  admissionregistration.v1.ValidatingAdmissionPolicyBinding: {data: none, wave: admission, readiness: conditions, secret_fields: []}

resources:
  kubernetes_validating_admission_policy_v1:
    type: admissionregistration.v1.ValidatingAdmissionPolicy
    typing: legacy
    identity_version: 0
    syntax: attributes
    timeouts: {create: 20m, read: 20m, update: 20m, delete: 20m}
    fields:
      metadata: {usage: optional}
      spec: {usage: required}
  kubernetes_validating_admission_policy_binding_v1:
    type: admissionregistration.v1.ValidatingAdmissionPolicyBinding
    identity_version: 1
    fields:
      spec: {usage: required}

types:
  admissionregistration.v1.ValidatingAdmissionPolicySpec:
    fields:
      failurePolicy: {unset: {server_default: Fail}}

  admissionregistration.v1.MatchResources:
    fields:
      matchPolicy: {unset: {server_default: Equivalent}}
      namespaceSelector: {unset: implied}
      objectSelector: {unset: implied}

  admissionregistration.v1.MatchResources/attributes:
    fields:
      objectSelector: {variant: wrapped}

  admissionregistration.v1.NamedRuleWithOperations:
    fields:
      scope: {unset: {server_default: "*"}}

  admissionregistration.v1.Variable:
    fields:
      expression: {usage: optional}
      name: {usage: optional}

checks:
  admissionregistration.v1.NamedRuleWithOperations: {needs: [api_groups, api_versions, operations, resources]}
  admissionregistration.v1.ParamKind: {needs: [api_version, kind]}
  admissionregistration.v1.ParamRef: {needs: [parameter_not_found_action]}
  admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec: {needs: [validation_actions]}
  admissionregistration.v1.ValidatingAdmissionPolicySpec: {needs: [match_constraints]}
