select
    *,
    (select coalesce(max(word_id) + 1, 0) from words) as word_id,
    (select coalesce(max(syntax_id) + 1, 0) from syntax_codes) as syntax_id
from next_ids;
