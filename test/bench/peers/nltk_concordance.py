"""Times NLTK on a folder that it has already tokenized and indexed, and prints the seconds as JSON."""
import json
import re
import sys
import time
from pathlib import Path

import nltk
from nltk.metrics import BigramAssocMeasures

folder, word, split_year = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
texts = {
    path.stem: [sys.intern(each) for each in re.findall(r"\w+(?:'\w+)*", path.read_text(errors="replace").lower())]
    for path in sorted(folder.glob("*.txt"))
}
tokens = [token for text in texts.values() for token in text]
index = nltk.ConcordanceIndex(tokens)


def concordance():
    # Only the page's lines are built, which spares NLTK the slowest part of its own find_concordance.
    hits = sorted(index.offsets(word), key=lambda at: tokens[at + 1 : at + 4])
    return [" ".join(tokens[at - 9 : at + 10]) for at in hits[:100]]


def collocates():
    hits = index.offsets(word)
    near = nltk.FreqDist(each for at in hits for each in tokens[max(0, at - 5) : at] + tokens[at + 1 : at + 6])
    dice = lambda each: BigramAssocMeasures.dice(near[each], (len(hits), len(index.offsets(each))), len(tokens))
    return sorted(near, key=dice, reverse=True)[:100]


def keywords():
    early, late = nltk.FreqDist(), nltk.FreqDist()
    for name, text in texts.items():
        (early if int(name[-4:]) < split_year else late).update(text)
    size = early.N()
    ratio = lambda each: BigramAssocMeasures.likelihood_ratio(early[each], (early[each] + late[each], size), len(tokens))
    return sorted((each for each in early if early[each] + late[each] >= 70), key=ratio, reverse=True)[:100]


seconds = {}
for task in (concordance, collocates, keywords):
    began = time.perf_counter()
    task()
    seconds[task.__name__] = time.perf_counter() - began
print(json.dumps(seconds))
