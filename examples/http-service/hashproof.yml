fixtures: photos
# The service changes without a commit, so the baseline is what it answered when this file was written.
snapshot: hashproof.lock
hashers:
  service:
    type: module
    path: hash.mjs
    input: file
    options: { seconds: 20, attempts: 3 } # for each request; together they fit in the default `timeout` of 120 s
    threshold: 0.85
    # No `depends-on`: no file decides the service's answers, so they must not be cached.
tests:
  - transform: { jpeg: { quality: 60 } }
    expect: { match-rate: 0.9 }
