# Values whose form in the API is not their form in Terraform.

a port that is a number is sent as one, and a name as text:
  type: kubernetes_service_v1
  steps:
    - config: {metadata: {name: app}, spec: {port: [{name: a, port: 80, target_port: "8080"}, {name: b, port: 81, target_port: web}]}}
      object: {/spec/ports/0/targetPort: 8080, /spec/ports/1/targetPort: web}
    - {}

a budget of zero is sent, and gives way to a percentage:
  type: kubernetes_pod_disruption_budget_v1
  steps:
    - config: {metadata: {name: app}, spec: {max_unavailable: "0"}}
      object: {/spec/maxUnavailable: 0}
    - config: {metadata: {name: app}, spec: {min_available: 50%}}
      plan: {spec.max_unavailable: ["0", null], spec.min_available: [null, 50%]}
      request: {spec: {maxUnavailable: null, minAvailable: 50%}}

a file's mode is octal in Terraform and decimal in the API:
  type: kubernetes_pod_template_v1
  steps:
    - config: {metadata: {name: app}, template: {spec: {volume: [{name: keys, secret: {secret_name: keys, default_mode: "0400"}}]}}}
      object: {/template/spec/volumes/0/secret/defaultMode: 256}
    - {}

a user id is text in Terraform and a number in the API:
  type: kubernetes_pod_template_v1
  steps:
    - config: {metadata: {name: app}, template: {spec: {security_context: {run_as_user: "0"}}}}
      object: {/template/spec/securityContext/runAsUser: 0}
    - {}

binary data is sent as it is written:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}, binary_data: {key: /u3+7Q==}}
      object: {/binaryData: {key: /u3+7Q==}}
    - {}

an empty selector is sent, since it selects every pod:
  type: kubernetes_network_policy_v1
  steps:
    - config: {metadata: {name: app}, spec: {pod_selector: {}, ingress: [{from: [{pod_selector: {}}]}]}}
      object: {/spec/ingress: [{from: [{podSelector: {}}]}]}
    - {}

the core API group is an empty string, and is sent:
  type: kubernetes_role_v1
  steps:
    - config: {metadata: {name: app}, rule: [{api_groups: [""], resources: [pods], verbs: [get]}]}
      object: {/rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
    - {}

a false that the server leaves out is no diff:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {host_network: false}}}}
      server: {spec: {template: {spec: {hostNetwork: null}}}}
    - {}

a volume that changes its source loses the old one:
  type: kubernetes_pod_template_v1
  steps:
    - config: {metadata: {name: app}, template: {spec: {volume: [{name: data, empty_dir: {medium: Memory}}]}}}
    - config: {metadata: {name: app}, template: {spec: {volume: [{name: data, nfs: {server: files, path: /data}}]}}}
      plan:
        template.spec.volume.0.empty_dir.medium: [Memory, null]
        template.spec.volume.0.nfs.server: [null, files]
        template.spec.volume.0.nfs.path: [null, /data]
      request: {template: {spec: {volumes: [{name: data, nfs: {server: files, path: /data}}]}}}
