# The object comes from HashiCorp's provider or from an import, so nothing records what was configured.

the zeros in HashiCorp's state plan nothing, and a removal is still one:
  type: kubernetes_config_map_v1
  state: {id: default/app, metadata: [{name: app, namespace: default, generate_name: "", labels: {}}], immutable: false, data: {a: "1", b: "2"}}
  steps:
    - live: {metadata: {name: app, namespace: default}, immutable: false, data: {a: "1", b: "2"}}
      owners: {HashiCorp: {f:immutable: {}, f:data: {f:a: {}, f:b: {}}}}
      config: {metadata: {name: app}, data: {a: "1", b: "2"}}
    - config: {metadata: {name: app}, data: {a: "1"}}
      plan: {data: [{a: "1", b: "2"}, {a: "1"}]}
      request: {data: {b: null}}

an addition is drift just after a switch too:
  type: kubernetes_role_v1
  state: {id: default/app, metadata: [{name: app, namespace: default}], rule: [{verbs: [get], resources: [pods]}]}
  steps:
    - live: {metadata: {name: app, namespace: default}, rules: [{verbs: [get], resources: [pods]}, {verbs: ["*"], resources: ["*"]}]}
      owners: {dashboard: {f:rules: {}}}
      config: {metadata: {name: app}, rule: [{verbs: [get], resources: [pods]}]}
      plan: {rule.1.verbs: [["*"], null], rule.1.resources: [["*"], null]}
      reverts: [dashboard]
      request: {rules: [{verbs: [get], resources: [pods]}]}

an import removes what its maker wrote and the configuration lacks, and keeps what a controller wrote:
  type: kubernetes_config_map_v1
  steps:
    - live: {metadata: {name: app, namespace: default, annotations: {leader: x}}, data: {a: "1", b: "2"}}
      owners: {helm: {f:data: {f:a: {}, f:b: {}}}, controller: {f:metadata: {f:annotations: {f:leader: {}}}}}
      config: {metadata: {name: app}, data: {a: "1"}}
      plan: {data: [{a: "1", b: "2"}, {a: "1"}]}
      request: {data: {b: null}}
    - {}

an imported claim is not replaced for what the cluster assigned:
  type: kubernetes_persistent_volume_claim_v1
  steps:
    - live:
        metadata: {name: data, namespace: default}
        spec: {accessModes: [ReadWriteOnce], storageClassName: standard, volumeName: pv-1, volumeMode: Filesystem}
      owners: {kubectl: {f:spec: {f:accessModes: {}, f:volumeMode: {}, f:storageClassName: {}}}}
      config: {metadata: {name: data}, spec: {access_modes: [ReadWriteOnce], storage_class_name: ""}}
