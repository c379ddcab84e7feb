create view phrasal_measures as
select * from measure_by(null);

comment on view phrasal_measures is
'One row per corpus, phrasal verb and measure that it has a score for.';
comment on column phrasal_measures.score is 'The value of the measure.';
