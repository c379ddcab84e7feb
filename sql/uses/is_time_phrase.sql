-- Whether a phrase plainly says when or how long. "Out of time" and "to the summer" do not.
create macro pv_helper.is_time_phrase(preposition, has_time_or_number) as (
    preposition in ('after', 'before', 'during', 'since', 'till', 'until')
    or has_time_or_number and preposition in (
        'about', 'around', 'at', 'by', 'for', 'in', 'on', 'over', 'throughout', 'within'
    )
);
