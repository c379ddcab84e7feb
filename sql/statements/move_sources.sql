update sources set location = moved.location
from (
    select
        unnest($checksums::varchar[]) as checksum,
        unnest($locations::varchar[]) as location
) as moved
where sources.checksum = moved.checksum;
