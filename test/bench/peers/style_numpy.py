"""Hughes et al.'s analysis and Cosine Delta in NumPy, timed step by step. Usage: style_numpy.py FOLDER WORDS_FILE"""
import csv
import json
import re
import sys
import time
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np

folder = Path(sys.argv[1])
rows = list(csv.DictReader(open(folder / "metadata.csv", encoding="utf8")))
rng = np.random.default_rng(1)
report = {}


def timed(step):
    began = time.perf_counter()
    result = step()
    report[step.__name__] = time.perf_counter() - began
    return result


@timed
def index():
    ids = defaultdict()
    ids.default_factory = ids.__len__
    word = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
    read = lambda row: (folder / row["file"]).read_text(encoding="utf8").lower().replace("’", "'")
    return [np.fromiter(map(ids.__getitem__, word.findall(read(row))), np.int32) for row in rows], dict(ids)


works, ids = index


def count(chosen):
    column = np.full(len(ids), len(chosen))
    column[chosen] = np.arange(len(chosen))
    return np.array([np.bincount(column[work], minlength=len(chosen) + 1)[:-1] for work in works])


@timed
def paper():
    names, first, author = np.unique([row["author"] for row in rows], return_index=True, return_inverse=True)
    years = np.array([(int(rows[work]["birth"]) + int(rows[work]["death"])) / 2 for work in first])
    by_work = count([ids[word] for word in Path(sys.argv[2]).read_text().split() if word in ids])
    shares = np.array([by_work[author == each].sum(0) + 0.5 for each in range(len(names))])
    shares /= shares.sum(1, keepdims=True)
    cross = shares @ np.log(shares).T
    similarity = np.exp(-(cross.diagonal() + cross.diagonal()[:, None] - cross - cross.T) / 2 / 0.5)
    size = len(names)
    np.fill_diagonal(similarity, -1)
    neighbours = np.argsort(-similarity, 1)[:, : max(1, size - 2 - int(0.998 * (size - 2)))]
    disparity = lambda dates: np.median(abs(dates[neighbours] - dates[:, None]), 1).mean()
    report["disparity"] = disparity(years)
    report["permuted"] = np.mean([disparity(rng.permutation(years)) for _ in range(500)])

    def curves(members):
        a, b = np.triu_indices(len(members), 1)
        values = similarity[members[a], members[b]]
        ticks = (2 * abs(years[members[a]] - years[members[b]])).astype(int)
        gaps = np.arange(0, ticks.max() + 1, 2)
        samples = []
        for _ in range(500):
            drawn = np.bincount(rng.integers(0, len(members), len(members)), minlength=len(members)).astype(float)
            weights = drawn[a] * drawn[b]
            sums, pairs = (np.r_[0, np.bincount(ticks, each).cumsum()] for each in (weights * values, weights))
            low, high = np.maximum(gaps - 6, 0), np.minimum(gaps + 7, len(sums) - 1)
            samples.append([sums[gaps + 1] / pairs[gaps + 1], (sums[high] - sums[low]) / (pairs[high] - pairs[low])])
        return np.nanstd(samples, 0)

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Some windows hold no pairs.
        for members in [np.arange(size), *np.array_split(np.argsort(years), 4)]:
            curves(members)


@timed
def delta():
    commonest = np.argsort(-np.bincount(np.concatenate(works)))[:1000]
    scores = (count(commonest) / [[len(work)] for work in works]).astype(np.float32)
    scores = (scores - scores.mean(0)) / scores.std(0, ddof=1)
    scores /= np.linalg.norm(scores, axis=1, keepdims=True)
    cosines = scores @ scores.T
    np.fill_diagonal(cosines, -1)
    return cosines.argmax(1)


print(json.dumps(report))
