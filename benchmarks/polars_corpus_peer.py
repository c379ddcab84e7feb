"""Print the seconds that polars-corpus takes for a verb's collocates and concordance.

It needs polars 1, so this runs in an environment of its own. The corpus is in memory beforehand.
"""

import sys
import time

import polars as pl
import polars_corpus

corpus = pl.read_parquet(sys.argv[1])
start = time.perf_counter()
found = polars_corpus.search_cqp(corpus, '[lemma="look" & pos="VB.*"] [lemma="for"]')
found.collocates("lemma", window=5)
found.concordance("token", window=8)
print(time.perf_counter() - start)
