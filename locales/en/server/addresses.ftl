## Why an address shows no page

addresses_no_page = There is no page at this link.
# $cause is a clause, such as the next.
addresses_not_a_puzzle = This link is not a puzzle: { $cause }.
addresses_not_text = it holds bytes that are not text
