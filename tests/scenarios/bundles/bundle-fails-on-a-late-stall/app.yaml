{apiVersion: late-stall.example.com/v1, kind: Database, metadata: {name: early}, spec: {size: small}}
---
{apiVersion: late-stall.example.com/v1, kind: Database, metadata: {name: late}, spec: {size: small}}
