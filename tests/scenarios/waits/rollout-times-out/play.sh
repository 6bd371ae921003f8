# A rollout that times out says what its pod is doing, and the next apply goes on from there.
refused Pending apply -auto-approve
step 2
apply
empty
is deployment/app '{.spec.template.spec.containers[0].image}' registry.invalid/app:2
destroy
