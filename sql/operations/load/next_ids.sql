select
    *,
    (select coalesce(max(word_id) + 1, 0) from pv_data.words) as word_id,
    (select coalesce(max(syntax_id) + 1, 0) from pv_data.syntax_codes) as syntax_id
from pv_data.next_ids;
