"""The tree of docs/model.md, transcribed with no thought for speed and no code from the core."""


def gini(labels):
    p = sum(labels) / len(labels)
    return 2 * p * (1 - p)


def thresholds(values):
    distinct = sorted(set(values))
    if len(distinct) < 10:
        return distinct[1:]
    return [distinct[k * len(distinct) // 10] for k in range(1, 10)]


def grow(rows, columns, label, depth=6, leaf=2):
    labels = [row[label] for row in rows]
    best = None
    if depth > 0 and len(rows) >= 2 * leaf and len(set(labels)) == 2:
        for column in columns:
            for threshold in thresholds(row[column] for row in rows):
                left = [row[label] for row in rows if row[column] < threshold]
                right = [row[label] for row in rows if not row[column] < threshold]
                if len(left) < leaf or len(right) < leaf:
                    continue
                gain = gini(labels) - (len(left) * gini(left) + len(right) * gini(right)) / len(
                    rows
                )
                if best is None or gain > best[0]:
                    best = gain, column, threshold
    if best is None or best[0] <= 1e-9:
        return {"tahmin": int(sum(labels) / len(labels) > 0.5)}
    _, column, threshold = best
    left = [row for row in rows if row[column] < threshold]
    right = [row for row in rows if not row[column] < threshold]
    return {
        "alan": column,
        "esik": threshold,
        "sol": grow(left, columns, label, depth - 1, leaf),
        "sag": grow(right, columns, label, depth - 1, leaf),
    }


def predict(tree, row):
    while "tahmin" not in tree:
        tree = tree["sol"] if row[tree["alan"]] < tree["esik"] else tree["sag"]
    return tree["tahmin"]


def as_dict(node):
    """A fitted `Dugum` in the oracle's (and the reference file's) form."""
    if node.sutun is None:
        return {"tahmin": int(node.oran > 0.5)}
    return {
        "alan": node.sutun,
        "esik": node.esik,
        "sol": as_dict(node.sol),
        "sag": as_dict(node.sag),
    }
