# Others change the object.

a subject that any client adds is drift:
  type: kubernetes_role_binding_v1
  steps:
    - config: {metadata: {name: admins}, subject: [{kind: Group, name: platform}]}
      owners: {keelson: {f:subjects: {}}}
    - live: {subjects: [{kind: Group, name: platform}, {kind: Group, name: everyone}]}
      owners: {keelson: {}, dashboard: {f:subjects: {}}}
      plan: {subject.1.kind: [Group, null], subject.1.name: [everyone, null]}
      reverts: [dashboard]
      request: {subjects: [{kind: Group, name: platform}]}
    - {}

what an ignored manager adds is no drift, and outlasts an update:
  type: kubernetes_role_binding_v1
  steps:
    - config: {metadata: {name: admins}, subject: [{kind: Group, name: platform}]}
    - live: {subjects: [{kind: Group, name: oncall}, {kind: Group, name: platform}]}
      owners: {ignored: {f:subjects: {}}}
    - config: {metadata: {name: admins}, subject: [{kind: Group, name: platform}, {kind: Group, name: audit}]}
      plan: {subject.1.kind: [null, Group], subject.1.name: [null, audit], subject.1.api_group: [null, (unknown)]}
      request: {subjects: [{kind: Group, name: oncall}, {kind: Group, name: platform}, {kind: Group, name: audit}]}

an allow-all rule is drift though it is empty:
  type: kubernetes_network_policy_v1
  steps:
    - config: {metadata: {name: deny}, spec: {pod_selector: {}, policy_types: [Ingress]}}
    - live: {spec: {ingress: [{}]}}
      owners: {mesh: {f:spec: {f:ingress: {}}}}
      reverts: [mesh]
      request: {spec: {ingress: null}}

a label is drift only when kubectl adds it:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}}
    - live: {metadata: {labels: {synced: a}}}
      owners: {operator: {f:metadata: {f:labels: {f:synced: {}}}}}
    - live: {metadata: {labels: {stray: b}}}
      owners: {kubectl: {f:metadata: {f:labels: {f:stray: {}}}}}
      plan: {metadata.labels: [{stray: b}, null]}
      reverts: [kubectl]
      request: {metadata: {labels: {stray: null}}}

replicas are drift only while they are configured:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {}}
      server: {spec: {replicas: 1}}
    - live: {spec: {replicas: 4}}
      owners: {autoscaler: {f:spec: {f:replicas: {}}}}
    - config: {metadata: {name: app}, spec: {replicas: 4}, wait_for_rollout: false}
      plan: {wait_for_rollout: [true, false]}
    - live: {spec: {replicas: 5}}
      plan: {spec.replicas: ["5", "4"]}
      request: {spec: {replicas: 4}}

what admission adds to our write stays, and what a lost run of ours added goes:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}, data: {a: "1"}}
      server: {data: {injected: "2"}}
      owners: {keelson: {f:data: {f:a: {}, f:injected: {}}}}
    - {}
    - live: {data: {debug: "3"}}
      owners: {keelson: {f:data: {f:a: {}, f:injected: {}, f:debug: {}}}}
      plan: {data: [{a: "1", debug: "3"}, {a: "1"}]}
      reverts: [keelson]
      request: {data: {debug: null}}

admission may rewrite an image, but not a privilege:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app, image: a, security_context: {privileged: false}}]}}}}
      server: {spec: {template: {spec: {containers: [{name: app, image: mirror/a, securityContext: {privileged: true, allowPrivilegeEscalation: true}}]}}}}
      says:
        - The server changed spec[0].template[0].spec[0].container[0].image
        - The server changed spec[0].template[0].spec[0].container[0].security_context[0].privileged
    - plan: {spec.template.spec.container.0.security_context.privileged: [true, false]}

a configured item keeps its position, where Terraform has its sensitive mark:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app, env: [{name: PASSWORD, value: hunter2}]}]}}}}
    - live: {spec: {template: {spec: {containers: [{name: app, env: [{name: DEBUG}, {name: PASSWORD, value: hunter2}]}]}}}}
      owners:
        kubectl: {f:spec: {f:template: {f:spec: {f:containers: {'k:{"name":"app"}': {f:env: {'k:{"name":"DEBUG"}': {.: {}}}}}}}}}
      plan:
        spec.template.spec.container.0.env.1.name: [DEBUG, null]
        spec.template.spec.container.0.env.2.name: [(reordered outside Terraform), null]
      reverts: [kubectl]
      request: {spec: {template: {spec: {containers: [{name: app, env: [{name: PASSWORD, value: hunter2}]}]}}}}

what a controller of Kubernetes adds is no drift:
  type: kubernetes_service_account_v1
  steps:
    - config: {metadata: {name: app}}
    - live: {secrets: [{name: token}]}
      owners: {controller: {f:secrets: {'k:{"name":"token"}': {}}}}

a configured false is drift when a tool takes it away:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {host_users: false}}}}
    - live: {spec: {template: {spec: {hostUsers: null}}}}
      plan: {spec.template.spec.host_users: [null, false]}
      request: {spec: {template: {spec: {hostUsers: false}}}}

a configured value is drift even when an ignored manager changes it:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}, data: {mode: blue}}
    - live: {data: {mode: green}}
      owners: {ignored: {f:data: {f:mode: {}}}}
      plan: {data: [{mode: green}, {mode: blue}]}
      request: {data: {mode: blue}}

a configured label that is taken away comes back:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app, labels: {a: "1", b: "2"}}}
    - live: {metadata: {labels: {b: null}}}
      plan: {metadata.labels: [{a: "1"}, {a: "1", b: "2"}]}
      request: {metadata: {labels: {b: "2"}}}

a privilege that a tool adds is drift:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app}]}}}}
    - live: {spec: {template: {spec: {containers: [{name: app, securityContext: {privileged: true}}]}}}}
      owners:
        python-client:
          f:spec: {f:template: {f:spec: {f:containers: {'k:{"name":"app"}': {f:securityContext: {.: {}, f:privileged: {}}}}}}}
      plan: {spec.template.spec.container.0.security_context.privileged: [true, null]}
      reverts: [python-client]
      request: {spec: {template: {spec: {containers: [{name: app}]}}}}

an injected CA bundle is no drift, and outlasts an update:
  type: kubernetes_validating_webhook_configuration_v1
  steps:
    - config: {metadata: {name: app}, webhook: [{name: a.example.com, timeout_seconds: 1, client_config: {url: "https://a"}}]}
    - live: {webhooks: [{name: a.example.com, timeoutSeconds: 1, clientConfig: {url: "https://a", caBundle: Y2E=}}]}
      owners: {injector: {f:webhooks: {'k:{"name":"a.example.com"}': {f:clientConfig: {f:caBundle: {}}}}}}
    - config: {metadata: {name: app}, webhook: [{name: a.example.com, timeout_seconds: 2, client_config: {url: "https://a"}}]}
      plan: {webhook.0.timeout_seconds: [1, 2]}
      object: {/webhooks/0/clientConfig/caBundle: Y2E=}

a Secret's keys are left alone while its data is not configured:
  type: kubernetes_secret_v1
  steps:
    - config: {metadata: {name: app}}
    - live: {data: {token: YQ==}}
      owners: {vault: {f:data: {.: {}, f:token: {}}}}
    - config: {metadata: {name: app, labels: {a: b}}}
      plan: {metadata.labels: [null, {a: b}]}
      request: {metadata: {labels: {a: b}}}

a placeholder for a CA is not sent, and the injected CA stays:
  type: kubernetes_api_service_v1
  steps:
    - config: {metadata: {name: v1.a.test}, spec: {group: a.test, ca_bundle: "\n"}}
      object: {/spec: {group: a.test}}
    - live: {spec: {caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0t}}
      owners: {cainjector: {f:spec: {f:caBundle: {}}}}
    - config: {metadata: {name: v1.a.test}, spec: {group: a.test, ca_bundle: "\n", version_priority: 5}}
      plan: {spec.version_priority: [null, 5]}
      request: {spec: {versionPriority: 5}}
    - config: {metadata: {name: v1.a.test}, spec: {group: a.test, version_priority: 5}}
    - config: {metadata: {name: v1.a.test}, spec: {group: a.test, ca_bundle: "-----BEGIN X", version_priority: 5}}
      plan: {spec.ca_bundle: ["\n", "-----BEGIN X"]}
      request: {spec: {caBundle: LS0tLS1CRUdJTiBY}}

a CRD keeps the injected CA when its placeholder is removed:
  type: kubernetes_custom_resource_definition_v1
  steps:
    - config: {metadata: {name: as.a.test}, spec: {conversion: {webhook: {client_config: {url: u, ca_bundle: Cg==}}}}}
      object: {/spec/conversion/webhook/clientConfig: {url: u}}
    - live: {spec: {conversion: {webhook: {clientConfig: {caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0t}}}}}
      owners: {cainjector: {f:spec: {f:conversion: {f:webhook: {f:clientConfig: {f:caBundle: {}}}}}}}
    - {}
    - config: {metadata: {name: as.a.test}, spec: {conversion: {webhook: {client_config: {url: u}}}}}
      plan: {spec.conversion.webhook.client_config.ca_bundle: [Cg==, null]}
      request: {}
    - {}

a placeholder leaves alone the CA in the state of HashiCorp's provider:
  type: kubernetes_api_service_v1
  state: {metadata: [{name: v1.a.test}], spec: [{group: a.test, ca_bundle: "-----BEGIN X"}]}
  steps:
    - live: {metadata: {name: v1.a.test}, spec: {group: a.test, caBundle: LS0tLS1CRUdJTiBY}}
      owners: {cainjector: {f:spec: {f:caBundle: {}}}}
      config: {metadata: {name: v1.a.test}, spec: {group: a.test, ca_bundle: "\n"}}
