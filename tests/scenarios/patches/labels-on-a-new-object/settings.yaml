apiVersion: v1
kind: ConfigMap
metadata: {name: settings, labels: {team: db}}
data: {colour: red}
