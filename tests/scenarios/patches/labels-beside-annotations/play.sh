# Labels and annotations from two resources share an object, and neither takes the other's away.
apply
empty
is serviceaccount/default '{.metadata.labels.team},{.metadata.annotations.note}' a,b
destroy
