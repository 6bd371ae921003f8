apiVersion: v1
kind: Secret
metadata: {name: first}
stringData: {passphrase: first-value}
---
apiVersion: v1
kind: Secret
metadata: {name: second}
stringData: {passphrase: second-value}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.web.v1}
type: helm.sh/release.v1
