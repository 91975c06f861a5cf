"""Scores the states that the `sampler` command prints, and tomotopy's on the same sentences, by the same formulas."""

import json
import sys
from collections import Counter
from math import lgamma, log
from statistics import fmean
from typing import NamedTuple

from tomotopy import HLDAModel


class Sentence(NamedTuple):
    words: list[int]
    levels: list[int]
    path: list[int]
    held_out: int | None


def log_rising(base: float, count: int) -> float:
    return lgamma(base + count) - lgamma(base)


def score(sentences: list[Sentence], depth: int, alpha: float, eta: float, gamma: float) -> list[float]:
    """Nats per word: of the held-out words, of the words given their topics, and of the whole state. Then topics."""
    members = Counter(node for sentence in sentences for node in enumerate(sentence.path))
    counts = Counter((level, s.path[level], word) for s in sentences for word, level in zip(s.words, s.levels))
    totals = Counter((level, node) for level, node, _ in counts.elements())
    smoothing = eta * len({word for _, _, word in counts})

    def chance(sentence: Sentence, word: int) -> float:
        return sum(
            (sentence.levels.count(level) + alpha) * (counts[level, node, word] + eta) / (totals[level, node] + smoothing)
            for level, node in enumerate(sentence.path)
        ) / (len(sentence.words) + depth * alpha)

    words = sum(log_rising(eta, n) for n in counts.values()) - sum(log_rising(smoothing, n) for n in totals.values())
    levels = sum(log_rising(alpha, n) for s in sentences for n in Counter(s.levels).values())
    levels -= sum(log_rising(depth * alpha, len(s.words)) for s in sentences)
    tree = sum(log(gamma) + lgamma(n) for (level, _), n in members.items() if level > 0)
    tree -= sum(log_rising(gamma, n) for (level, _), n in members.items() if level < depth - 1)
    held_out = fmean(log(chance(s, s.held_out)) for s in sentences if s.held_out is not None)
    return [held_out, words / counts.total(), (words + levels + tree) / counts.total(), len(members)]


def run_tomotopy(sentences: list[Sentence], settings: dict[str, float], sweeps: int) -> list[Sentence]:
    model = HLDAModel(**settings, seed=1)
    model.optim_interval = 0  # or it would move alpha away from the settings
    for sentence in sentences:
        model.add_doc([str(word) for word in sentence.words])
    model.train(sweeps, workers=1)
    placed = []
    for sentence, document in zip(sentences, model.docs):
        path = [int(node) for node in document._path]  # the public `paths` fails in 0.14.0
        words = [int(model.vocabs[word]) for word in document.words]
        placed.append(Sentence(words, [path.index(topic) for topic in document.topics], path, sentence.held_out))
    return placed


def main() -> None:
    rows: dict[str, list[list[float]]] = {"easygist": [], "tomotopy": []}
    for cluster in map(json.loads, sys.stdin):
        ours, settings = [Sentence(**sentence) for sentence in cluster["sentences"]], cluster["settings"]
        rows["easygist"].append(score(ours, **settings))
        rows["tomotopy"].append(score(run_tomotopy(ours, settings, cluster["sweeps"]), **settings))
    print("sampler   held out     words     joint    topics")
    for name, scores in rows.items():
        print(name, *(f"{fmean(column):9.3f}" for column in zip(*scores)))


main()
