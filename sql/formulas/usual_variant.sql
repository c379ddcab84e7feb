create macro usual_variant(preposition) as case preposition
    when 'upon' then 'on'
    when 'towards' then 'toward'
    when 'amongst' then 'among'
    when 'round' then 'around'
    when 'till' then 'until'
    else preposition
end;

comment on function usual_variant is
'One name for two forms of a preposition, such as "on" for "upon".';
