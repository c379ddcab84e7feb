-- Sums of doubles depend on their order, and so on the number of threads. Multiples of 2^-32 add
-- up without rounding, as long as the sum stays below two million.
create macro summable(x) as round(x * 4294967296.0::double) / 4294967296;

comment on function summable is 'Rounds a number so that sums of such numbers are exact.';
