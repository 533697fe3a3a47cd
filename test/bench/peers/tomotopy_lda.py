"""Trains tomotopy on exported chunks until it has a given likelihood, or for 1,000 iterations, and prints JSON."""
import json
import sys
import time

import tomotopy

path, topics, threads, target = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])
model = tomotopy.LDAModel(k=topics, alpha=5 / topics, eta=0.01, seed=1)
for line in open(path, encoding="utf-8"):
    model.add_doc(line.split()[2:])
seconds = 0
for iterations in range(10, 1001, 10):
    began = time.perf_counter()
    model.train(10, workers=threads)
    seconds += time.perf_counter() - began
    if model.ll_per_word >= target:
        break
words = [[word for word, _ in model.get_topic_words(k)] for k in range(topics)]
print(json.dumps({"seconds": seconds, "iterations": iterations, "likelihood": model.ll_per_word, "words": words}))
