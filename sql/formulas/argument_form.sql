-- A pronoun in the case that its relation calls for. Lemmatisers turn "him" into "he", or leave it.
create macro pv_helper.argument_form(lemma, relation) as case
    when lemma in ('i', 'me') then (case when relation = 'subject' then 'I' else 'me' end)
    when lemma in ('he', 'him') then (case when relation = 'subject' then 'he' else 'him' end)
    when lemma in ('she', 'her') then (case when relation = 'subject' then 'she' else 'her' end)
    when lemma in ('we', 'us') then (case when relation = 'subject' then 'we' else 'us' end)
    when lemma in ('they', 'them') then (case when relation = 'subject' then 'they' else 'them' end)
    else lemma
end;
