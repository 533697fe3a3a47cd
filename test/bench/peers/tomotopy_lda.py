"""Trains tomotopy on exported chunks, and prints as JSON its likelihood and time after every ten iterations."""
import json
import sys
import time

import tomotopy

path, topics, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
model = tomotopy.LDAModel(k=topics, alpha=5 / topics, eta=0.01, seed=1)
for line in open(path, encoding="utf-8"):
    model.add_doc(line.split()[2:])
steps, seconds = [], 0
for _ in range(100):
    began = time.perf_counter()
    model.train(10, workers=threads)
    seconds += time.perf_counter() - began
    steps.append({"seconds": seconds, "likelihood": model.ll_per_word})
print(json.dumps({"steps": steps, "words": [[word for word, _ in model.get_topic_words(k)] for k in range(topics)]}))
