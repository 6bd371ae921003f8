apiVersion: v1
kind: ConfigMap
metadata: {name: stays}
data: {a: b, c: d}
