create macro characters_in(pieces, n) as case
    when n = 0 then 0
    else length(array_to_string(pieces[:n], ''))
end;

comment on function characters_in is 'The length of the first n strings of a list.';
