-- Of a text that is stored already, only the id and the contexts can change.
update pv_data.document_texts
set text_id = saved.text_id, letters_before = saved.letters_before, contexts = saved.contexts
from saved_texts as saved
where
    document_texts.document_id = saved.document_id
    and (document_texts.text_id, document_texts.letters_before, document_texts.contexts)
    != (saved.text_id, saved.letters_before, saved.contexts);

insert into pv_data.document_texts by name
select * from saved_texts
anti join pv_data.document_texts using (document_id)
order by document_id;
