-- Runs of whole sentences, each of about $size tokens.
with sentences as (
    select
        min(token_id) as first_token,
        max(token_id) as last_token
    from pv_data.token_codes
    group by sentence_id
)

select
    min(first_token) as first_id,
    max(last_token) as last_id
from sentences
group by first_token // $size
order by first_id;
