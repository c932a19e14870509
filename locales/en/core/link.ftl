### A chain or a net, walked one link at a time.

## Claims: the clauses that make up $claim and $premise. $digits are joined by "or".

link_claim_cell_is = { $cell } is { $digits }
link_claim_cell_is_not = { $cell } is not { $digits }
# $cells are two or more, joined by "or".
link_claim_one_is = { $cells } is { $digit }
# $cells are two or more, joined by "and".
link_claim_none_is = { $cells } are not { $digit }
link_claim_impossible = the rules cannot be kept
link_claim_nothing = nothing is ruled out

## The clauses that make up $outcome.

link_cell_cannot_be = { $cell } cannot be { $digits }
link_cell_must_be = { $cell } can only be { $digits }
link_cell_is_empty = { $cell } has no candidate left
# $cells are joined by "and".
link_house_rules_out = { $cells }, also in { $house }, cannot be { $digit }
# $cells are joined by "or".
link_house_needs = the { $digit } of { $house } must go in { $cells }
link_house_has_no_place = { $house } has no place left for { $digit }

## Sentences. $premise is one claim, or several joined by "and".

link_suppose = Suppose { $claim }.
link_inference = { CAPITAL($premise) }, so { $outcome }.
# In these three, "it" is the one cell that $premise is about.
link_same_cell_cannot_be = { CAPITAL($premise) }, so it cannot be { $digits }.
link_same_cell_must_be = { CAPITAL($premise) }, so it can only be { $digits }.
link_same_cell_is_empty = { CAPITAL($premise) }, so it has no candidate left.
# $count is one more than the number of $cells. $lost are the digits that they have lost.
link_set = { $cells } have only { $count } digits between them. Without the { $lost } they need all the others, so { $claim }.
# $technique is a technique's name. The explanation of that step follows.
link_further_step = A further step now applies ({ $technique }).

# In a chain's notation, what a link leads to when a cell or a house has nothing left.
link_eureka_contradiction = contradiction
link_named_set = { CAPITAL($set) } has only one digit to spare. Without the { $lost } it needs all the others, so { $claim }.

## A link through a total, after its premises. $total is one of the area clauses in variants.ftl.

link_total_gives = { CAPITAL($total) }, so { $claim }.
link_total_fails = But { $total }, and that is now impossible.
