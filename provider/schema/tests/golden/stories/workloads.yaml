# Pod templates, mostly from users' bug reports. The server's answers are those of kube-apiserver 1.34.

variables keep the configured order, since one may refer to another:
  type: kubernetes_pod_template_v1
  steps:
    - config: {metadata: {name: app}, template: {spec: {container: [{name: app, env: [{name: URL, value: x}, {name: MODE, value: a}]}]}}}
    - config:
        metadata: {name: app}
        template: {spec: {container: [{name: app, env: [{name: HOST, value: x}, {name: MODE, value: a}, {name: URL, value: $(HOST)}]}]}}
      plan:
        template.spec.container.0.env.0.name: [URL, HOST]
        template.spec.container.0.env.2.name: [null, URL]
        template.spec.container.0.env.2.value: [null, $(HOST)]
      request:
        template: {spec: {containers: [{name: app, env: [{name: HOST, value: x}, {name: MODE, value: a}, {name: URL, value: $(HOST)}]}]}}
    - {}

a security context gets no zero that is not written, and each that is:
  type: kubernetes_deployment_v1
  steps:
    - config:
        metadata: {name: app}
        spec:
          replicas: 0
          template:
            spec:
              automount_service_account_token: false
              security_context: {run_as_non_root: true}
              container: [{name: app, security_context: {read_only_root_filesystem: true, run_as_group: 0}}]
      object:
        /spec/replicas: 0
        /spec/template/spec/automountServiceAccountToken: false
        /spec/template/spec/securityContext: {runAsNonRoot: true}
        /spec/template/spec/containers/0/securityContext/runAsGroup: 0
        /spec/template/spec/containers/0/securityContext/runAsNonRoot: null
    - {}

a false that leaves the configuration leaves the object:
  type: kubernetes_deployment_v1
  steps:
    - config:
        metadata: {name: app}
        spec: {template: {spec: {host_users: false, container: [{name: app, security_context: {run_as_non_root: false}}]}}}
      object: {/spec/template/spec/hostUsers: false, /spec/template/spec/containers/0/securityContext/runAsNonRoot: false}
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app}]}}}}
      plan:
        spec.template.spec.host_users: [false, null]
        spec.template.spec.container.0.security_context.run_as_non_root: [false, null]
        spec.template.spec.container.0.security_context.allow_privilege_escalation: [true, null]
      request: {spec: {template: {spec: {hostUsers: null, containers: [{name: app}]}}}}
    - {}

an indexed job gets no limits beside its own:
  type: kubernetes_cron_job_v1
  steps:
    - config: {metadata: {name: app}, spec: {job_template: {spec: {completion_mode: Indexed, completions: 4, backoff_limit_per_index: 2}}}}
      object:
        /spec/jobTemplate/spec/backoffLimitPerIndex: 2
        /spec/jobTemplate/spec/backoffLimit: null
        /spec/jobTemplate/spec/maxFailedIndexes: null
    - {}

a hook may sleep:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app, lifecycle: {pre_stop: {sleep: {seconds: 7}}}}]}}}}
      object: {/spec/template/spec/containers/0/lifecycle: {preStop: {sleep: {seconds: 7}}}}
    - {}

an update leaves the replicas that were scaled by hand:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app, image: "app:1"}]}}}}
      server: {spec: {replicas: 1}}
    - live: {spec: {replicas: 4}}
      owners: {kubectl: {f:spec: {f:replicas: {}}}}
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app, image: "app:2"}]}}}}
      plan: {spec.template.spec.container.0.image: ["app:1", "app:2"]}
      request: {spec: {template: {spec: {containers: [{name: app, image: "app:2"}]}}}}

replicas that leave the configuration keep their count:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {replicas: 3}}
    - config: {metadata: {name: app}, spec: {min_ready_seconds: 5}}
      plan: {spec.min_ready_seconds: [null, 5]}
      request: {spec: {minReadySeconds: 5}}
      object: {/spec/replicas: 3}

a privilege that is added by hand is reverted:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {template: {spec: {container: [{name: app}]}}}}
    - live: {spec: {template: {spec: {containers: [{name: app, securityContext: {privileged: true}}]}}}}
      owners:
        kubectl: {f:spec: {f:template: {f:spec: {f:containers: {'k:{"name":"app"}': {f:securityContext: {.: {}, f:privileged: {}}}}}}}}
      plan: {spec.template.spec.container.0.security_context.privileged: [true, null]}
      reverts: [kubectl]
      request: {spec: {template: {spec: {containers: [{name: app}]}}}}
    - {}

amounts that the server respells are no diff:
  type: kubernetes_deployment_v1
  steps:
    - config:
        metadata: {name: app}
        spec:
          template:
            spec:
              volume: [{name: tmp, empty_dir: {size_limit: 2048Mi}}]
              container: [{name: app, resources: {requests: {cpu: "0.5", memory: 1.3Gi}, limits: {cpu: 1000m}}}]
      server:
        spec:
          template:
            spec:
              volumes: [{name: tmp, emptyDir: {sizeLimit: 2Gi}}]
              containers: [{name: app, resources: {requests: {cpu: 500m, memory: 1395864371200m}, limits: {cpu: "1"}}}]
    - {}

an amount from HCL's arithmetic is taken, and is rounded up:
  type: kubernetes_deployment_v1
  steps:
    - config:
        metadata: {name: app}
        spec: {template: {spec: {container: [{name: app, resources: {requests: {cpu: "0.666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666667"}}}]}}}
      server: {spec: {template: {spec: {containers: [{name: app, resources: {requests: {cpu: 667m}}}]}}}}
    - {}

a new selector replaces a Deployment:
  type: kubernetes_deployment_v1
  steps:
    - config: {metadata: {name: app}, spec: {selector: {match_labels: {app: a}}}}
    - config: {metadata: {name: app}, spec: {selector: {match_labels: {app: b}}}}
      plan: {spec.selector.match_labels: [{app: a}, {app: b}]}
      replaces: ["spec[0].selector"]
