types:
  container.MaintenancePolicy:
    fields:
      resourceVersion: {exclude: It is read afresh for each change.}
      window:
        flatten:
          maintenanceExclusions: {name: maintenance_exclusion, keys: [exclusion_name]}

  container.DailyMaintenanceWindow:
    fields:
      startTime: {format: time_of_day}

  container.RecurringMaintenanceWindow:
    fields: {recurrence: &recurrence {equality: recurrence}, windowDuration: {hook: in_seconds}}

  container.RecurringTimeWindow:
    fields:
      recurrence: *recurrence
      window: {flatten: {maintenanceExclusionOptions: {exclude: Only an exclusion has options.}}}

  container.TimeWindow:
    fields:
      endTime: {hook: open_end}
      maintenanceExclusionOptions: {name: exclusion_options}
