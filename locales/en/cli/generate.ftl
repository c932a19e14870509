## `nonet generate`.

# Under a new grid. $level is the name of a level, or the next message.
generate_caption = { $level }, { $clues } clues, seed { $seed }
generate_unrated = Unrated
# $error is whole sentences that end by describing the nearest puzzle found. $puzzle is its line of
# digits or its code, which has no full stop after it because a dot is an empty cell.
generate_nearest = { $error } It is { $puzzle }
