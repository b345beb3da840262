"""faiss_search.py LIST.npy QUERIES.npy LIMIT INDEX nearest|range: prints the seconds taken, and the queries that hit."""

import json
import sys
import time

import faiss
import numpy as np

entries, queries = np.load(sys.argv[1]), np.load(sys.argv[2])
limit, kind = float(sys.argv[3]), sys.argv[4]
if kind == "IndexFlatIP":
    faiss.normalize_L2(entries)
    faiss.normalize_L2(queries)

start = time.perf_counter()
if kind == "IndexFlatIP":
    index = faiss.IndexFlatIP(entries.shape[1])
elif kind == "IndexBinaryFlat":
    index = faiss.IndexBinaryFlat(256)
else:
    # Exact up to 31 bits.
    index = faiss.IndexBinaryMultiHash(256, 16, 16)
    index.nflip = 1
index.add(entries)
if sys.argv[5] == "nearest":
    best = index.search(queries, 1)[0][:, 0]
    hits = best >= limit if kind == "IndexFlatIP" else best <= limit
else:
    hits = np.diff(index.range_search(queries, int(limit) + 1)[0]) > 0
print(json.dumps({"seconds": time.perf_counter() - start, "hits": np.flatnonzero(hits).tolist()}))
