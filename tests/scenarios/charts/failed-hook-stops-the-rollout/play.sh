# A chart's pre-upgrade migration fails. As with Helm, the new version of the application is not rolled out.
must kubectl create namespace "$NS"
pods
apply
sed -i s/web:1/web:broken/ app/*.yaml
shows 'pre-upgrade Job.batch/[^ ]*/migrate" = "revision 2"'
refused migrate apply -auto-approve
is deployment/web '{.spec.template.spec.containers[0].image}' registry.invalid/web:1
destroy
gone job/migrate
