-- Range and dispersion are counted in parts. A part is a document or, in a corpus of fewer than 20
-- documents, a segment of 2,000 tokens. Segments start anew in each document, so that they do not
-- depend on what else was loaded.
create macro pv_helper.corpus_parts(corpus_name) as table
    select
        documents.*,
        count(*) over () < 20 as is_segmented,
        case when is_segmented then 2000 else documents.tokens end as part_size
    from documents
    semi join (
        select document_id from corpus_documents
        where corpus = corpus_name
    ) as members using (document_id);

create macro pv_helper.corpus_verbs(corpus_name) as table
    select *
    from pv_cache.verb_occurrences
    semi join pv_helper.corpus_parts(corpus_name) using (document_id);

create macro pv_helper.corpus_prepositions(corpus_name) as table
    select *
    from pv_cache.preposition_occurrences
    semi join pv_helper.corpus_parts(corpus_name) using (document_id);
