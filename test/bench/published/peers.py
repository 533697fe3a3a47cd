"""Fits gensim's LSI to the windows that published.mjs wrote, and ranks them for its queries."""
import json
import sys
import time

import numpy as np
from gensim import matutils, models
from scipy import sparse

folder, dimensions = sys.argv[1], int(sys.argv[2])
read = lambda name, dtype: np.fromfile(f"{folder}/{name}", dtype)
windows = sparse.csr_matrix((read("values", np.float32), read("columns", np.int32), read("bounds", np.int32)))
terms = {column: str(column) for column in range(windows.shape[1])}
with open(f"{folder}/queries.json") as file:
    queries = matutils.corpus2csc(json.load(file), num_terms=len(terms)).T


def measure(corpus, **options):
    began = time.perf_counter()
    model = models.LsiModel(corpus, id2word=terms, num_topics=dimensions, random_seed=1, **options)
    seconds = time.perf_counter() - began
    points = windows @ model.projection.u
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    cosines = (queries @ model.projection.u) @ points.T
    return {"seconds": seconds, "rankings": np.argsort(-cosines)[:, :50].tolist()}


results = {
    "gensim, defaults": measure([list(each) for each in matutils.Sparse2Corpus(windows.T)]),
    "gensim, sparse matrix in single precision": measure(windows.T.tocsc(), dtype=np.float32),
}
json.dump(results, sys.stdout)
