"""Indexes every line of a folder's .tess and .txt files in SQLite FTS5. Usage: fts5.py FOLDER DATABASE"""
import sqlite3
import sys
from pathlib import Path

database = sqlite3.connect(sys.argv[2])
database.executescript("pragma journal_mode=off; pragma synchronous=off; create virtual table lines using fts5(text)")
for path in Path(sys.argv[1]).rglob("*.t*"):
    lines = path.read_text("utf8", "replace").splitlines()
    texts = (line.partition(">")[2] for line in lines) if path.suffix == ".tess" else filter(None, lines)
    database.executemany("insert into lines values (?)", ((text,) for text in texts))
database.commit()
