update corpora set counts_id = $counts_id
where corpus = $corpus;
