"""Mean-pooled unit vectors by Python's onnxruntime and tokenizers 1. Usage: encode.py MODEL_FOLDER < texts.json"""
import json
import sys

import numpy as np
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

tokenizer = Tokenizer.from_file(f"{sys.argv[1]}/tokenizer.json")
tokenizer.padding = tokenizer.truncation = None
pipeline = tokenizer.compile()
session = InferenceSession(f"{sys.argv[1]}/onnx/model.onnx")


def encode(text):
    ids = np.array([pipeline.encode(text).ids])
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    vector = session.run(None, inputs)[0][0].mean(axis=0)
    return (vector / np.linalg.norm(vector)).tolist()


print(json.dumps([encode(text) for text in json.load(sys.stdin)]))
