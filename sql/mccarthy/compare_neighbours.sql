-- The top k neighbours of two verbs side by side, as in McCarthy, Keller and Carroll (2003). A
-- neighbour is marked "both" if both lists have it, and "simplex" if it matches only once the first
-- verb's neighbours lose their particles.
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
