-- Any quarter of a million words of English agree well enough on which words are common.
create view common_lemmas as
select words.lemma_id
from token_codes
inner join words using (word_id)
where token_codes.token_id < (select min(first_token) + 250000 from documents)
group by words.lemma_id
having count(*) >= 3;

comment on view common_lemmas is 'The lemmas with three uses or more in the first 250,000 tokens.';
