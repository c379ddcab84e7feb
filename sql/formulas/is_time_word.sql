create macro is_time_word(noun) as noun in (
    'afternoon',
    'age',
    'april',
    'august',
    'autumn',
    'beginning',
    'century',
    'date',
    'day',
    'decade',
    'december', 'end', 'evening', 'february', 'first', 'friday', 'future', 'hour', 'instant',
    'january', 'july', 'june', 'last', 'length', 'march', 'may', 'meantime', 'midnight', 'minute',
    'moment', 'monday', 'month', 'morning', 'night', 'noon', 'november', 'o''clock', 'occasion',
    'october', 'once', 'past', 'period', 'present', 'quarter', 'saturday', 'season', 'second',
    'september', 'spring', 'summer', 'sunday', 'thursday', 'time', 'today', 'tomorrow', 'tuesday',
    'wednesday', 'week', 'while', 'winter', 'year', 'yesterday'
);

comment on function is_time_word is
'Whether a noun names a time, so that a phrase with it is probably an adjunct.';
