create macro part_of(token_id, first_token, part_size) as token_id
- (token_id - first_token) % part_size;

comment on function part_of is
'The first token of the document or segment that a token is in.';
