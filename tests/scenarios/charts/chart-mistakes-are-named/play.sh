# A template's error has its file and line, and no private value. A missing helm and a chart in paths say what to do.
shop
printf '# first\n{{ fail (printf "bad %%s" .Values.licence) }}\n' >chart/templates/bad.yaml
refused 'shop/templates/bad.yaml:2.* bad \(sensitive\)' plan
secret a-private-licence
rm chart/templates/bad.yaml

PATH=$(dirname "$(command -v terraform)"):/usr/bin:/bin refused 'needs helm, which is not on the PATH.*Install Helm' plan

echo 'resource "kubernetes_bundle" "y" {
  name  = "files"
  paths = ["chart"]
}' >main.tf
TF_VAR_ns= refused 'chart is a Helm chart.*chart \{ source = "chart"' plan
