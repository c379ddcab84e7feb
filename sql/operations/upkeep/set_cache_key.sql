update corpora set cache_key = $cache_key
where corpus = $corpus;
