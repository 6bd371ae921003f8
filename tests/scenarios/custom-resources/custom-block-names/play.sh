# Blocks are named with the English singular.
define
apply
is rules.names.example.com/shop '{.spec.matches[0].path} {.spec.hostAliases[0].path}' '/cart db'
empty
destroy
