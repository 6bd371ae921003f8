apiVersion: v1
kind: ConfigMap
metadata: {name: taken}
data: {a: b, c: d}
