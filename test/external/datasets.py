"""Prints a dataset's figures by scikit-learn and by the Image Similarity Challenge's rules, from a run's hashes."""

import base64, csv, hashlib, json, sys
from pathlib import Path

import numpy as np
from sklearn.metrics import average_precision_score, precision_recall_curve, recall_score

folder, results = Path(sys.argv[1]), json.loads(Path(sys.argv[2]).read_text())
truth = {tuple(row) for row in csv.reader((folder / "truth.csv").open())}
queries, references, clustered, holidays = (
    sorted(folder.glob(pattern)) for pattern in ["queries/*", "references/*", "clusters/*/*", "holidays/*"]
)
LAYOUTS = {
    "isc": (queries, references, lambda a, b: (a.stem, b.stem) in truth),
    "clusters": (clustered, clustered, lambda a, b: a.parent == b.parent),
    "holidays": (
        [each for each in holidays if each.stem.endswith("00")],
        [each for each in holidays if not each.stem.endswith("00")],
        lambda a, b: a.stem[:4] == b.stem[:4],
    ),
}


def scores_of(hasher, rows, columns):
    stored = {digest: text for digest, text, *_ in hasher["datasetHashes"]}
    a, b = ([stored[hashlib.sha256(each.read_bytes()).hexdigest()[:16]] for each in side] for side in (rows, columns))
    if hasher["metric"] == "hamming":
        return np.array([[1 - bin(int(x, 16) ^ int(y, 16)).count("1") / hasher["length"] for y in b] for x in a])
    a, b = (np.array([np.frombuffer(base64.b64decode(each), "<f4") for each in side], float) for side in (a, b))
    return a @ b.T / np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1))


def figures_of(hasher, rows, columns, is_copy):
    matrix, labels = scores_of(hasher, rows, columns), np.array([[is_copy(a, b) for b in columns] for a in rows])
    other = ~np.eye(len(rows), dtype=bool) if rows is columns else np.ones_like(labels)
    counted = np.triu(other) if rows is columns else other
    scores, true = matrix[counted], labels[counted]
    # The challenge ranks the false pairs first among equal scores. Ranks in that order have no ties.
    ranks = np.argsort(np.lexsort((~true, scores)))
    precision, recall, _ = precision_recall_curve(true, ranks)
    best_false = np.where(labels, -2, matrix).max(axis=1, keepdims=True)
    return {
        "truePairs": int(true.sum()),
        "falseMatches": int((scores[~true] >= hasher["threshold"]).sum()),
        "recall": recall_score(true, scores >= hasher["threshold"]),
        # Cosines have next to no ties, so scikit-learn takes them as they are.
        "averagePrecision": average_precision_score(true, scores if hasher["metric"] == "cosine" else ranks),
        "recallAtPrecision": recall[precision >= 0.9].max(),
        "recallAtRank1": (matrix > best_false)[labels & other].mean(),
    }


print(json.dumps({
    name: {dataset: figures_of(hasher, *layout) for dataset, layout in LAYOUTS.items()}
    for name, hasher in results["hashers"].items()
}))
