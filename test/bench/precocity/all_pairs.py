"""Precocity from every pair of passages, as matrix products. Usage: all_pairs.py FOLDER TOPICS WINDOW"""
import sys
import time

import numpy as np

folder, topics, window = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
shares = np.fromfile(f"{folder}/shares", np.float32).reshape(-1, topics)
years = np.fromfile(f"{folder}/years", np.int32)
authors = np.fromfile(f"{folder}/authors", np.int32)

began = time.perf_counter()
rows = {year: np.flatnonzero(years == year) for year in np.unique(years)}
logs = {year: np.log(shares[own]) for year, own in rows.items()}
precocity = np.full(len(years), np.nan)
for year in range(years.min() + window, years.max() - window + 1):
    own = rows[year]
    here = shares[own]
    entropy_term = (here * logs[year]).sum(axis=1)

    def mean_divergence(other):
        products = here @ logs[other].T
        allowed = authors[own][:, None] != authors[rows[other]]
        return entropy_term - np.einsum("ij,ij->i", products, allowed) / np.count_nonzero(allowed, axis=1)

    past, future = (np.mean([mean_divergence(year + side * step) for step in range(1, window + 1)], axis=0) for side in (-1, 1))
    precocity[own] = past - future
print(time.perf_counter() - began)
precocity.tofile(f"{folder}/precocity")
