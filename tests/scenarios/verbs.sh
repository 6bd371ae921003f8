# What a scenario's play.sh can say. It runs under bash in a scratch copy of the scenario, with terraform, kubectl, helm and kustomize on PATH.
# $NS is a namespace name of the scenario's own, also in var.ns. The last Terraform output is in out.txt.
# The scripts in tests/stories have the same verbs. docs/contributing.md lists them all.
set -u
export TF_VAR_ns=$NS TF_INPUT=0 TF_CLI_ARGS=-no-color

# fail MESSAGE: ends the scenario. No other failure does, so check each command with a verb or with `|| fail`.
fail() { echo "FAILED: $*"; exit 1; }
# tf ARG...: runs Terraform and gives its exit code. It checks nothing.
tf() { local code=0; timeout -k 5 120 terraform "$@" >out.txt 2>&1 || code=$?; cat out.txt; return $code; }
# summary: prints the last output's first error, or else its totals.
summary() { { grep -m1 '^Error: ' out.txt || grep -m1 -E '^(Plan: |No changes)' out.txt; } | cut -c1-160; }
# said PATTERN: whether the last output, on one line, matches an extended regular expression.
said() { tr -s ' \n' '  ' <out.txt | grep -qE -- "$1"; }

# apply, destroy, empty [ARG...]: the command succeeds; the plan has no changes.
apply() { tf apply -auto-approve "$@" || fail "apply, line ${BASH_LINENO[0]}: $(summary)"; }
destroy() { tf destroy -auto-approve "$@" || fail "destroy, line ${BASH_LINENO[0]}: $(summary)"; }
empty() { tf plan -detailed-exitcode "$@" || fail "the plan is not empty, line ${BASH_LINENO[0]}: $(summary)"; }

# shows PATTERN [ARG...]: the plan has changes, and matches.
shows() {
  tf plan -detailed-exitcode "${@:2}"
  [ $? = 2 ] && said "$1" || fail "the plan does not show '$1', line ${BASH_LINENO[0]}: $(summary)"
}

# refused PATTERN COMMAND...: the Terraform command fails, and matches.
refused() {
  tf "${@:2}"
  [ $? = 1 ] && said "$1" || fail "$2 is not refused with '$1', line ${BASH_LINENO[0]}: $(summary)"
}

# k ARG...: kubectl in $NS.
k() { kubectl -n "$NS" "$@"; }
# must COMMAND...: it succeeds.
must() { "$@" || fail "$1 failed, line ${BASH_LINENO[0]}"; }
# get OBJECT JSONPATH: prints a value of the live object.
get() { k get "$1" -o "jsonpath=$2"; }

# is OBJECT JSONPATH VALUE: the live object has that value.
is() {
  local got
  got=$(get "$1" "$2") || fail "$1 cannot be read, line ${BASH_LINENO[0]}"
  [ "$got" = "$3" ] || fail "$1 $2 is '$got', not '$3', line ${BASH_LINENO[0]}"
}

# gone OBJECT: it does not exist.
gone() {
  local got
  got=$(k get "$1" --ignore-not-found -o name) && [ -z "$got" ] || fail "$1 is still there, line ${BASH_LINENO[0]}"
}

# secret TEXT [FILE...]: it is not in the last output, the state or those files, even encoded or as a digest.
secret() {
  local form
  for form in "$1" "$(printf %s "$1" | base64)" "$(printf %s "$1" | sha256sum | cut -c1-12)"; do
    ! grep -sqF -- "$form" out.txt terraform.tfstate "${@:2}" || fail "a secret is printed or stored, line ${BASH_LINENO[0]}"
  done
}

# discover COUNT: `terraform query` writes that many resources to found.tf, and applying them changes nothing.
discover() {
  sed -i "s/NAMESPACE/$NS/" all.tfquery.hcl
  tf query -generate-config-out=found.tf || fail "query: $(summary)"
  cat found.tf
  [ "$(grep -c '^resource ' found.tf)" = "$1" ] || fail "found $(grep -c '^resource ' found.tf) objects, not $1"
  apply
  said "$1 imported, 0 added, 0 changed, 0 destroyed" || fail "the import changed something"
  empty
}

# step N: main.tf becomes stepN.tf.txt.
step() { cp "step$1.tf.txt" main.tf; }

# use incumbent | ours: later commands run with hashicorp/kubernetes, or with our binary.
use() { ln -sfn "$([ "$1" = incumbent ] && echo "$INCUMBENT" || echo "$OURS")" bin/kubernetes/terraform-provider-kubernetes; }

# define: the cluster and the provider get the CRD in crd.yaml.
define() {
  must kubectl apply -f crd.yaml
  must kubectl wait --for=condition=Established -f crd.yaml
  export KEELSON_CRDS=$PWD/crd.yaml
}

# owned API_VERSION KIND NAME OWNER [MORE]: creates an object that OWNER owns. MORE is the rest of it, in YAML's flow style.
owned() {
  local owner
  owner=$(get "$4" 'apiVersion: {.apiVersion}, kind: {.kind}, name: {.metadata.name}, uid: {.metadata.uid}') || fail "$4 cannot be read"
  must k create -f - <<<"{apiVersion: $1, kind: $2, metadata: {name: $3, ownerReferences: [{$owner}]}, ${5:-}}"
}

# claim NAME OWNER: creates a claim that OWNER owns.
claim() {
  owned v1 PersistentVolumeClaim "$1" "$2" 'spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}'
}

# shop: copies the sample chart to ./chart.
shop() { must cp -r "$CHARTS/shop" chart; }

# pods: until the scenario ends, stands in for a kubelet. A pod is ready, or has succeeded if it is a Job's, or failed if its image is `*:broken`.
pods() {
  local row='{.metadata.name} {.spec.containers[0].image} {.metadata.labels.job-name}{"\n"}'
  must mkfifo pending
  kubectl -n "$NS" get pods --watch --field-selector status.phase=Pending -o "jsonpath=$row" >pending 2>/dev/null &
  trap "kill $! 2>/dev/null" EXIT
  while read -r pod image job; do
    case $image/$job in *:broken/*) phase=Failed ;; */) phase=Running ;; *) phase=Succeeded ;; esac
    k patch pod "$pod" --subresource status --type merge -p '{"status":{"phase":"'$phase'","conditions":[{"type":"Ready","status":"True"}]}}'
  done <pending >/dev/null 2>&1 &
}
