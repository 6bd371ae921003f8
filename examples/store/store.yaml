# In no particular order: the bundle installs the namespace and the CRD first.
apiVersion: example.com/v1
kind: Shelf
metadata:
  name: fruit
spec:
  width: 3
---
apiVersion: v1
kind: Secret
metadata:
  name: till
stringData:
  passphrase: in neither plan nor state
---
apiVersion: v1
kind: Namespace
metadata:
  name: store
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shelves.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Shelf, plural: shelves}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                width: {type: integer}
