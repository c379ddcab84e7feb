-- Tells the documents of a file apart by their words, since their names may depend on the file's.
with chosen as (
    select
        document_id,
        first_token,
        replace(checksum, 'part of ', '') as checksum
    from documents
    inner join sources using (source_id)
),

hashed as (
    select
        document_id,
        checksum,
        bit_xor(hash(hash(token_id - first_token, form))) as fingerprint
    from token_codes
    inner join chosen using (document_id)
    inner join words using (word_id)
    where checksum in (select unnest($checksums::varchar[]))
    group by document_id, checksum
)

select
    *,
    row_number() over (partition by checksum, fingerprint order by document_id) as number
from hashed;
