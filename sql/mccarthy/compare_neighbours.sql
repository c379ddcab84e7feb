-- Figures 1 and 2 of McCarthy, Keller and Carroll (2003): two lists side by side. A neighbour is
-- marked "both" if the other list has it, and "simplex" if it does once the first list loses its
-- particles.
create macro compare_neighbours(corpus_name, first_verb, second_verb, k) as table
    with firsts as materialized (
        select * from neighbours
        where corpus = corpus_name and verb = first_verb and rank <= k
    ),

    seconds as materialized (
        select * from neighbours
        where corpus = corpus_name and verb = second_verb and rank <= k
    )

    select
        rank,
        firsts.neighbour,
        firsts.similarity,
        case
            when firsts.neighbour in (select neighbour from seconds) then 'both'
            when
                split_part(firsts.neighbour, ' ', 1) in (select neighbour from seconds)
                then 'simplex'
        end as shared,
        seconds.neighbour as other_neighbour,
        seconds.similarity as other_similarity,
        case
            when seconds.neighbour in (select neighbour from firsts) then 'both'
            when
                seconds.neighbour in (select split_part(neighbour, ' ', 1) from firsts)
                then 'simplex'
        end as other_shared
    from firsts
    full join seconds using (rank)
    order by rank;
