# kubernetes_cron_job stands for batch/v1beta1, which this cluster does not serve. The object is written as batch/v1.
apply
empty
is cronjob/app '{.apiVersion} {.spec.schedule}' 'batch/v1 0 3 1 1 *'
destroy
