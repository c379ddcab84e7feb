select (select count(*) from pv_data.token_codes) - (select coalesce(sum(tokens), 0) from documents);
