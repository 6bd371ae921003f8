# A number that Terraform sends as a float64 comes back as the same number.
must kubectl create namespace "$NS"
define
apply
is things.exact-fraction.example.com/x '{.spec.ratio}' 0.9313225746154785
empty
destroy
