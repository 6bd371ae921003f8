kinds:
  core.v1.Event:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    is_transient: true
  events.v1.Event:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    is_transient: true

resources:
  kubernetes_event_v1:
    type: core.v1.Event
    identity_version: 1
    fields:
      count: {name: event_count, zero: omitted}

types:
  core.v1.EventSeries:
    fields:
      count: {zero: omitted}

excluded_kinds:
  events.v1.Event: It is another view of the objects that kubernetes_event_v1 serves.
