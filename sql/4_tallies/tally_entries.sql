create macro tally_entries(corpus_name) as table
    select
        row_number() over (order by entry_name(verb, particle, null), particle) - 1 as entry_id,
        verb,
        particle
    from stored_verbs
    where counts_id = counts_of(corpus_name) and uses >= thesaurus_minimum()
    order by entry_id;
