"""Times a Python peer on the JSON that standard input gives, and prints its best time in milliseconds."""

import json
import re
import sys
import time
from collections.abc import Callable

from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

STOP_WORDS = get_stop_words("english")
stem = Stemmer("english")


class Tokenizer:
    """Stands in for NLTK's, which needs a download. It is simpler, so sumy's times are if anything too good."""

    def to_sentences(self, paragraph: str) -> list[str]:
        return re.split(r"(?<=[.!?”])\s+", paragraph)

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_]+", sentence)


def sumy(texts: list[str]) -> Callable[[], object]:
    summarizer = LexRankSummarizer(stem)
    summarizer.stop_words = STOP_WORDS
    return lambda: summarizer(PlaintextParser.from_string("\n\n".join(texts), Tokenizer()).document, 5)


def tomotopy(sentences: list[str], settings: dict[str, float], iterations: int) -> Callable[[], object]:
    """Only the sampler is timed: the words are split and stemmed beforehand."""
    from tomotopy import HLDAModel

    split = Tokenizer().to_words
    bags = [[stem(word) for word in split(sentence.lower()) if word not in STOP_WORDS] for sentence in sentences]

    def train() -> None:
        model = HLDAModel(**settings, seed=1)
        for bag in filter(None, bags):
            model.add_doc(bag)
        model.train(iterations, workers=1)

    return train


def best_time(work: Callable[[], object]) -> float:
    times: list[float] = []
    while sum(times) < 0.5:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


peer = {"sumy": sumy, "tomotopy": tomotopy}[sys.argv[1]]
print(best_time(peer(**json.load(sys.stdin.buffer))))
