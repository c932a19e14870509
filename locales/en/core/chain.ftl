### The explanations of chains and loops. For $effect, see step.ftl.
### A message that ends in _brief is used when the full explanation would not fit a phone.

## An open chain. $denied, $held and $claim are claims from link.ftl, such as "r1c2 is not 5".

# "It" is the digit in $denied.
chain_through_houses = If { $denied }, a chain of rows, columns and boxes with only two places for it shows that { $held }.
# The same in a puzzle with rules.
chain_through_any_houses = If { $denied }, a chain of houses with only two places for it shows that { $held }.
chain_through_cells = If { $denied }, a chain of cells with only two candidates shows that { $held }.
chain_through_any_links = If { $denied }, a chain of forced moves shows that { $held }.
chain_otherwise = Otherwise { $claim }.
# $count is the number of cells in $effect.
chain_either_end_is_seen = { $count ->
    [one] Either way, { $effect }: it shares a row, column or box with each end.
   *[other] Either way, { $effect }: they share a row, column or box with each end.
}
chain_one_end_is_true = One end of the chain or the other must be true.

## A chain that ends where it began.

chain_refutes_supposition = Suppose { $denied }. The chain then leads round to the very opposite.
chain_proves_and_removes = So { $held }, and { $effect }.

## A continuous loop. $first and $second are claims.

chain_loop = This chain of forced moves closes into a loop, so it can go only two ways: in one { $first }, and in the other { $second }. Follow it round either way, and { $effect }.
chain_loop_brief = This chain of forced moves closes into a loop, so it can go only two ways. Follow it round either way, and { $effect }.

## Remote pair.

# $either is "1 or 2", and $both is "1 and 2". $first and $last are cells.
chain_remote_pair = Each cell of the chain is { $either } and differs from the next, so the two digits take turns. Its ends, { $first } and { $last }, hold { $both } between them.
# $count is the number of cells in $effect.
chain_both_ends_are_seen = { $count ->
    [one] So { $effect }: it shares a row, column or box with each end.
   *[other] So { $effect }: they share a row, column or box with each end.
}
