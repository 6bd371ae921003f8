types:
  container.MaintenancePolicy:
    fields:
      resourceVersion: {exclude: It is read afresh for each change.}
      window:
        flatten:
          maintenanceExclusions: {name: maintenance_exclusion, key_name: exclusion_name}

  container.DailyMaintenanceWindow:
    fields:
      startTime: &schedule {format: schedule}

  container.RecurringMaintenanceWindow:
    fields: {recurrence: *schedule}

  container.RecurringTimeWindow:
    fields:
      recurrence: *schedule
      window: {flatten: {maintenanceExclusionOptions: {exclude: Only an exclusion has options.}}}

  container.TimeWindow:
    fields:
      maintenanceExclusionOptions: {name: exclusion_options}
