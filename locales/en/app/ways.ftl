## Other ways from here

ways_searching = Looking for every step
# The name, for a screen reader, of the panel that explains the step on show.
ways_chosen = Chosen step
ways_technique = Technique
ways_step = Step
ways_with_nets = Also list forcing chains and nets
ways_none = No step applies here.
ways_cut_short = The search reached its limit, so the hardest techniques are not listed.
ways_candidates_on = Candidates are now on in this game, to show what the step ruled out.
ways_counts_as_hint = This list counts as a hint.

## What a step would open up. Each is $opens below.

ways_opens_nothing = opens no single
ways_opens_singles = { $count ->
    [one] opens 1 single
   *[other] opens { $count } singles
}
ways_opens_digits = { $count ->
    [one] leads to 1 more digit
   *[other] leads to { $count } more digits
}
ways_opens_finish = leaves only singles
ways_outcome = This step { $opens }.

## The lists. $name is a technique's, and $cell is such as r3c5.

ways_technique_item = { $name } ({ $count })
# Here $opens is the most that any of the technique's steps does.
ways_technique_item_opening = { $name } ({ $count }): { $opens }
ways_item_places = { $digit } in { $cell }: { $opens }
# $more other candidates go too.
ways_item_removes = { $more ->
    [0] No { $digit } in { $cell }: { $opens }
   *[other] No { $digit } in { $cell } (+{ $more }): { $opens }
}
