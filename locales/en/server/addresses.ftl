## Why an address shows no page

addresses_no_page = There is no page at this link.
# $cause is a clause, such as the next.
addresses_not_a_puzzle = This link is not a puzzle: { $cause }.
addresses_not_text = it holds bytes that are not text
addresses_no_embedding = This server does not let other sites embed its puzzles.
# $base is a path, such as "/sudoku".
addresses_outside_base = There is no page at this link. Nonet is under { $base }/, and a proxy must pass that path on unchanged.
