{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: broken}}
---
{apiVersion: blocked.example.com/v2, kind: Gadget, metadata: {name: shown}, size: 1}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.blocked.example.com}
spec:
  group: blocked.example.com
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets}
  conversion: {strategy: None}
  versions:
    - {name: v1, served: true, storage: true, schema: &any {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
    - {name: v2, served: true, storage: false, schema: *any}
