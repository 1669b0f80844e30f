#!/usr/bin/env python3
"""Trains a small policy on the solver's labels, grades it, and rates it against the levels.

    python3 train.py [POSITIONS [GAMES]]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import dropjump

Array = NDArray[np.float64]
POSITIONS = int(sys.argv[1]) if len(sys.argv) > 1 else 50_000
GAMES = int(sys.argv[2]) if len(sys.argv) > 2 else 200
HIDDEN, EPOCHS, BATCH, RATE, DECAY = 256, 30, 64, 0.5, 1e-4

# Sample positions and label them. The target is spread evenly over the best columns.
boards = dropjump.sample(POSITIONS, plies=(6, 36), seed=1)
best = dropjump.label(boards).best
planes = dropjump.to_arrays(boards, layout="planes")

# A mirror image is as good a lesson.
inputs = np.concatenate([planes, planes[..., ::-1]]).reshape(-1, 2 * 6 * 7)
targets = np.concatenate([best, best[:, ::-1]])
targets = targets / targets.sum(1, keepdims=True)

# One hidden layer, trained on the cross-entropy by gradient descent.
dice = np.random.default_rng(1)
w1, b1 = dice.normal(0, 0.1, (2 * 6 * 7, HIDDEN)), np.zeros(HIDDEN)
w2 = dice.normal(0, 0.1, (HIDDEN, 7))
for epoch in range(EPOCHS):
    rate = RATE * (1 - epoch / EPOCHS)
    for rows in np.array_split(dice.permutation(len(inputs)), len(inputs) // BATCH + 1):
        hidden = np.maximum(inputs[rows] @ w1 + b1, 0)
        logits = hidden @ w2
        odds = np.exp(logits - logits.max(1, keepdims=True))
        error = (odds / odds.sum(1, keepdims=True) - targets[rows]) / BATCH
        blame = (error @ w2.T) * (hidden > 0)
        w2 -= rate * (hidden.T @ error + DECAY * w2)
        w1 -= rate * (inputs[rows].T @ blame + DECAY * w1)
        b1 -= rate * blame.sum(0)


def policy(batch: NDArray[np.int8]) -> Array:
    """N boards in, and (N, 7) preferences out. Full columns need no care."""
    preferences: Array = np.maximum(batch.reshape(len(batch), -1) @ w1 + b1, 0) @ w2
    return preferences


# Grade it in positions from other games, and rate it.
net = dropjump.batch_player(policy, layout="planes")
print(dropjump.grade(net, count=2 * GAMES, worst=2))
levels = {level: level for level in ("random", "beginner", "easy", "medium")}
print(dropjump.tournament({"net": net, **levels}, games=GAMES))
