"""Trains gensim's skip-gram on the words that vectors.mjs wrote. Usage: skip_gram.py FOLDER WORDS DIMENSIONS BREAK"""
import os
import sys
import time

import numpy as np
from gensim.models import Word2Vec

folder, (words, dimensions, gap) = sys.argv[1], map(int, sys.argv[2:])
rows = np.fromfile(f"{folder}/rows", np.uint16)
with open(f"{folder}/text", "w") as file:
    for run in np.split(rows, np.flatnonzero(rows == gap)):
        run = run[run != gap]
        for start in range(0, len(run), 1000):
            print(*run[start : start + 1000].tolist(), file=file)

began = time.perf_counter()
model = Word2Vec(corpus_file=f"{folder}/text", vector_size=dimensions, sg=1, epochs=3, min_count=1, workers=os.cpu_count())
print(time.perf_counter() - began)
vectors = model.wv[[str(word) for word in range(words)]]
vectors -= vectors.mean(axis=0)
(vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).tofile(f"{folder}/vectors")
