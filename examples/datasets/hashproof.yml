hashers:
  pdq: { type: pdq }

datasets:
  isc:
    queries: queries
    references: [../../fixtures/photos, "!../../fixtures/photos/cats"]
    ground-truth: ground_truth.csv
    expect: { min-average-precision: 0.6 }
  reuploads:
    clusters: clusters/*
    expect: { min-recall: 0.7, max-false-matches: 0 }
  holidays:
    images: holidays
    group-pattern: '^(\d{4})'
    query-pattern: 00$
    distractors: ../../fixtures/photos/windmills
    expect: { min-recall-at-rank-1: 0.6 }
