-- Any quarter of a million words of English agree well enough on which words are common.
create view pv_helper.common_lemmas as
select words.lemma_id
from pv_data.token_codes
inner join pv_data.words using (word_id)
where token_codes.token_id < (select min(first_token) + 250000 from main.documents)
group by words.lemma_id
having count(*) >= 3;
