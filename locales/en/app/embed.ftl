## In Share

embed_title = On your own site
embed_about = Visitors play it on your page, with hints. It sets no cookie and stores nothing.
embed_which = What to show
embed_this_puzzle = This one
embed_daily = Each day’s puzzle
embed_snippet = HTML for your page
embed_copy = Copy the HTML

## In the frame

embed_carry_on = Carry on in Nonet
embed_play_more = Play more in Nonet
embed_no_daily = Today’s puzzle is not ready yet. Try again in a minute.
# $cause is a clause that lists the levels.
embed_bad_level = This address names no daily puzzle: { $cause }.
