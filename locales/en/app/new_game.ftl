## Asking for a puzzle

new_game_title = New game
new_game_kind = Kind
# It follows the rule of the one variant that is chosen.
new_game_kinds_combine = Kinds can be combined.
# $kinds is such as “Jigsaw and Killer”.
new_game_kinds_together = { $kinds } in one puzzle. Tap a kind again to leave it out.
new_game_kinds_together_with_limits = { $kinds } in one puzzle. The faded kinds cannot join them.
# The button that shows the kinds that are less well known: its name, and the first word of that.
new_game_more_kinds = More kinds
new_game_more_kinds_short = More
new_game_choose_kinds = Tap a kind to read its rule. Kinds can be combined.
# $kind is such as “Thermo”, and $rule is a sentence.
new_game_kind_and_rule = { $kind }. { $rule }
new_game_kinds_done = Done
new_game_level = Level
new_game_any_level = Any
new_game_size = Size
new_game_symmetry = Symmetry
new_game_more_options = More options
new_game_searching = Searching
new_game_start = Start
new_game_play_nearest = Play the nearest instead
new_game_bad_seed = A seed is a whole number from 0 to { $most }.

## What each level takes

new_game_about_beginner = Every digit can be found by looking at one box.
new_game_about_easy = Look along the rows and columns too. No notes are needed.
new_game_about_medium = Work out what is left for a cell, and where a box meets a line.
new_game_about_hard = Needs pairs and triples. Notes will help.
new_game_about_expert = Needs patterns such as fish, wings and unique rectangles.
new_game_about_master = Needs chains, colouring or almost locked sets.
new_game_about_extreme = Needs forcing chains and nets. Few people solve these by hand.
new_game_about_any = Whatever level fits the other options.

## More options

new_game_fewest_clues = Fewest clues
new_game_most_clues = Most clues
new_game_minimal = Minimal: no clue to spare
new_game_technique = Technique
# The first choice of a number of clues, or of a technique.
new_game_any = Any
new_game_seed = Seed
new_game_random = Random
