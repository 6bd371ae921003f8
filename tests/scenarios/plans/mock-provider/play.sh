# A module's own tests run with a mocked provider, and touch no cluster.
tf test || fail "test: $(summary)"
said '2 passed, 0 failed' || fail "the runs did not pass"
gone "namespace/$NS"
