# /// script
# requires-python = ">=3.10"
# dependencies = ["torch>=2.11,<3", "transformers>=4.56,<6"]
# ///
"""SCALE's judge. For each line of JSON with a premise and a hypothesis, it
prints a flan-t5 model's probability of "Yes" against "No"."""

import itertools
import json
import sys

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

QUESTION = '{premise} Question: Does this imply that "{hypothesis}"? Yes or No?'

name = sys.argv[1]
device = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else "cpu"
# Where a processor has bfloat16, that is three times as fast and within 0.01.
native = device == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
dtype = torch.bfloat16 if native else torch.float32
# On a processor, a batch is slower than its cases one by one.
size = 1 if device == "cpu" else 16

tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForSeq2SeqLM.from_pretrained(name, dtype=dtype).to(device).eval()
answers = [tokenizer(word).input_ids[0] for word in ("Yes", "No")]

while batch := list(itertools.islice(sys.stdin.buffer, size)):
    prompts = [QUESTION.format(**json.loads(line)) for line in batch]
    inputs = tokenizer(prompts, padding=True, return_tensors="pt", verbose=False).to(device)
    start = torch.full((len(batch), 1), model.config.decoder_start_token_id, device=device)
    with torch.inference_mode():
        logits = model(**inputs, decoder_input_ids=start, use_cache=False).logits
    for probability in logits[:, 0, answers].float().softmax(-1)[:, 0].tolist():
        print(probability, flush=True)
