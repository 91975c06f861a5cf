"""Ranks sentences with sumy's LexRank, for `evaluate --methods sumy`. Needs `pip install sumy==0.11.0 numpy`.

Standard input is a JSON list of texts, each a list of sentences. The output lists each text's indices, best first.
"""

import json
import re
import sys
from types import SimpleNamespace

from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

WORDS = SimpleNamespace(to_words=re.compile(r"[^\W\d_]+").findall)
summarizer = LexRankSummarizer(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")


def rank(texts: list[str]) -> list[int]:
    order: list[int] = []

    def keep_order(best_first: list) -> list:
        order.extend(rated.order for rated in best_first)
        return []

    summarizer(ObjectDocumentModel([Paragraph([Sentence(text, WORDS) for text in texts])]), keep_order)
    return order


json.dump([rank(texts) for texts in json.load(sys.stdin.buffer)], sys.stdout)
