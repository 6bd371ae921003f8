kinds:
  admissionregistration.v1.MutatingAdmissionPolicy: {data: none, wave: admission, readiness: conditions, secret_fields: []}
  admissionregistration.v1.MutatingAdmissionPolicyBinding: {data: none, wave: admission, readiness: conditions, secret_fields: []}

resources:
  kubernetes_mutating_admission_policy_v1:
    type: admissionregistration.v1.MutatingAdmissionPolicy
    identity_version: 1
    fields:
      spec: {usage: required}
  kubernetes_mutating_admission_policy_binding_v1:
    type: admissionregistration.v1.MutatingAdmissionPolicyBinding
    identity_version: 1
    fields:
      spec: {usage: required}

types:
  admissionregistration.v1.MutatingAdmissionPolicySpec:
    fields:
      failurePolicy: {unset: {server_default: Fail}}
      matchConstraints: &required {usage: required}
      mutations: *required
      reinvocationPolicy: *required

  admissionregistration.v1.MutatingAdmissionPolicyBindingSpec:
    fields:
      policyName: *required

  admissionregistration.v1.ApplyConfiguration:
    fields:
      expression: *required

  admissionregistration.v1.JSONPatch:
    fields:
      expression: *required
