"""Prints wordfreq's English list as TSV, for the `lexicon` command. Needs `pip install wordfreq==3.1.1`."""

import math

import wordfreq

print("word\tzipf")
for word, share in wordfreq.get_frequency_dict("en", "large").items():
    if word.isascii():
        print(f"{word}\t{math.log10(share) + 9:.2f}")
