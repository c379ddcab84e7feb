-- New versions of files take the place of old ones. The result is the other files that still hold
-- the old version of an edited text.
--
-- A new version joins the corpora that held all of the old one. An edited document also joins
-- those that held only some, such as subcorpora.
insert into corpus_documents
with whole as (
    select
        successions.corpus,
        successions.new_id
    from successions
    inner join pv_data.source_documents on successions.old_id = source_documents.source_id
    left join corpus_documents as members using (corpus, document_id)
    group by successions.corpus, successions.old_id, successions.new_id
    having count(members.document_id) = count(*)
)

select
    corpus,
    document_id
from whole
inner join pv_data.source_documents on new_id = source_id
union
select
    corpus,
    edits.new_id
from edits
inner join corpus_documents on edits.old_id = document_id
inner join corpora using (corpus)
where kind = 'subcorpus' or (corpus, source_id) in (select (corpus, old_id) from successions)
except
select * from corpus_documents;

insert into pv_data.corpus_sources
select
    corpus,
    new_id
from successions
where new_id is not null
except
select * from pv_data.corpus_sources;

delete from pv_data.corpus_sources
where (corpus, source_id) in (select (corpus, old_id) from successions);

delete from corpus_documents
where
    corpus != 'all'
    and (corpus, document_id) in (
        select (corpus, document_id) from successions
        inner join pv_data.source_documents on old_id = source_id
    )
    and (corpus, document_id) not in (
        select (corpus, document_id) from pv_data.corpus_sources
        inner join pv_data.source_documents using (source_id)
    );

select distinct source
from pv_data.source_documents
inner join sources using (source_id)
semi join pv_data.corpus_sources using (source_id)
semi join edits on document_id = old_id
order by source;
