kinds:
  autoscaling.v2.HorizontalPodAutoscaler: {data: none, wave: workloads, readiness: conditions, secret_fields: []}

resources:
  kubernetes_horizontal_pod_autoscaler_v2:
    type: autoscaling.v2.HorizontalPodAutoscaler
    typing: legacy
    identity_version: 1
    fields:
      spec: {usage: required}
  kubernetes_horizontal_pod_autoscaler:
    identity_version: 0
    like: kubernetes_horizontal_pod_autoscaler_v2
    aliases: [kubernetes_horizontal_pod_autoscaler_v2beta2]
  kubernetes_horizontal_pod_autoscaler_v1:
    identity_version: 0
    type: autoscaling.v1.HorizontalPodAutoscaler
    typing: legacy
    fields:
      spec: {usage: required}

types:
  autoscaling.v1.HorizontalPodAutoscalerSpec:
    fields:
      minReplicas: {unset: {server_default: 1}}
      targetCPUUtilizationPercentage: {unset: computed, zero: unset}

  autoscaling.v2.HorizontalPodAutoscalerSpec:
    fields:
      behavior: {unset: computed}
      metrics: {unset: computed}
      minReplicas: {unset: {server_default: 1}}
    attributes:
      target_cpu_utilization_percentage:
        description: Short for one metric of average CPU utilization. Beside a `metric` block it has no effect.
        format: integer
        unset: computed
        zero: unset
        place: {through: metrics}
        hook: cpu_target

  autoscaling.v2.HorizontalPodAutoscalerBehavior:
    fields:
      scaleDown: &rules {collection: list, unset: computed}
      scaleUp: *rules

  autoscaling.v2.HPAScalingRules:
    fields:
      policies: {unset: computed}
      selectPolicy: {unset: {server_default: Max}}
      stabilizationWindowSeconds: {unset: computed}

  autoscaling.v2.MetricIdentifier:
    fields:
      selector: {collection: list}

  autoscaling.v2.MetricTarget:
    fields:
      averageUtilization: {zero: unset}

  autoscaling.v2.ContainerResourceMetricSource:
    fields: {target: &optional {usage: optional}}

  autoscaling.v2.ExternalMetricSource:
    fields: {target: *optional}

  autoscaling.v2.ObjectMetricSource:
    fields: {target: *optional}

  autoscaling.v2.PodsMetricSource:
    fields: {target: *optional}

  autoscaling.v2.ResourceMetricSource:
    fields: {target: *optional}

conversions:
  autoscaling.v1.HorizontalPodAutoscaler:
    moves:
      - at: [/spec]
        new: /metrics/0/resource/target/averageUtilization
        old: /targetCPUUtilizationPercentage
        with: {/metrics/0/type: Resource, /metrics/0/resource/name: cpu, /metrics/0/resource/target/type: Utilization}

  autoscaling.v2beta1.HorizontalPodAutoscaler:
    moves:
      - at: &resources [/spec/metrics/*/resource, /spec/metrics/*/containerResource]
        new: /target/averageUtilization
        old: /targetAverageUtilization
        with: {/target/type: Utilization}
      - {at: *resources, new: /target/averageValue, old: /targetAverageValue, with: {/target/type: AverageValue}}
      - {at: [/spec/metrics/*/pods], new: /target/averageValue, old: /targetAverageValue, with: {/target/type: AverageValue}}
      - {at: [/spec/metrics/*/pods], new: /metric/name, old: /metricName}
      - {at: [/spec/metrics/*/pods], new: /metric/selector, old: /selector}
      - {at: [/spec/metrics/*/external], new: /target/averageValue, old: /targetAverageValue, with: {/target/type: AverageValue}}
      - {at: [/spec/metrics/*/external], new: /target/value, old: /targetValue, with: {/target/type: Value}}
      - {at: [/spec/metrics/*/external], new: /metric/name, old: /metricName}
      - {at: [/spec/metrics/*/external], new: /metric/selector, old: /metricSelector}
      - {at: [/spec/metrics/*/object], new: /target/averageValue, old: /averageValue, with: {/target/type: AverageValue}}
      - {at: [/spec/metrics/*/object], new: /target/value, old: /targetValue, with: {/target/type: Value}}
      - {at: [/spec/metrics/*/object], new: /describedObject, old: /target}
      - {at: [/spec/metrics/*/object], new: /metric/name, old: /metricName}
      - {at: [/spec/metrics/*/object], new: /metric/selector, old: /selector}
