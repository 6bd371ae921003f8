# Every shape that a schema can have.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgets.typed.example.com
spec:
  group: typed.example.com
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion: {type: string}
            metadata: {type: object}
            count: {type: integer}
            status:
              type: object
              properties:
                phase: {type: string}
            spec:
              type: object
              required: [size]
              properties:
                size: {type: integer, minimum: 0, maximum: 10}
                ratio: {type: number, minimum: 0, exclusiveMinimum: true}
                colour: {type: string, enum: [red, green], default: red}
                host: {type: string, pattern: '^[a-z]*$'}
                paused: {type: boolean}
                zone:
                  type: string
                  x-kubernetes-validations: [{rule: self == oldSelf, message: pick once}]
                target:
                  x-kubernetes-int-or-string: true
                  anyOf: [{type: integer}, {type: string}]
                tags: {type: array, items: {type: string}}
                weights: {type: object, additionalProperties: {type: integer}}
                matrix: {type: array, items: {type: array, items: {type: integer}}}
                values: {type: object, x-kubernetes-preserve-unknown-fields: true}
                selfSigned: {type: object}
                caURL: {type: string}
                caUrl: {type: string}
                ca_url: {type: string}
                port: {type: integer}
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string}
                      number: {type: integer, default: 80}
                users:
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      admin: {type: boolean}
                      shell: {type: string, default: sh}
                plugin:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    name: {type: string}
