apiVersion: v1
kind: ConfigMap
metadata: {name: stray}
data: {a: b, c: d}
