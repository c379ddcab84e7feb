create macro is_time_word(noun) as noun in (
    'afternoon', 'age', 'autumn', 'beginning', 'century', 'date', 'day', 'decade', 'end', 'evening',
    'first', 'future', 'hour', 'instant', 'last', 'length', 'meantime', 'midnight', 'minute',
    'moment', 'month', 'morning', 'night', 'noon', 'o''clock', 'occasion', 'once', 'past', 'period',
    'present', 'quarter', 'season', 'second', 'spring', 'summer', 'time', 'today', 'tomorrow',
    'week', 'while', 'winter', 'year', 'yesterday',
    'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday',
    'january', 'february', 'march', 'april', 'may', 'june', 'july', 'august', 'september',
    'october', 'november', 'december'
);

comment on function is_time_word is
'Whether a noun names a time, so that a phrase with it is probably an adjunct.';
