select *
from syntax_codes
where
    syntax_id in (
        select syntax_id from token_codes
        semi join chosen_documents using (document_id)
    )
order by syntax_id;
