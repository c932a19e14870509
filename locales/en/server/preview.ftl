## What a chat shows for a puzzle's link. $level is such as "Hard", $size is such as "9×9", and
## $clues is the number of givens.

# The $name of the messages below. $variants is such as "Killer" or "Diagonal, Killer".
preview_name = Sudoku
preview_name_with_rules = { $variants } Sudoku
# The title leaves out the usual size, and a level that is not known.
preview_title = { $name } · Nonet
preview_title_size = { $size } { $name } · Nonet
preview_title_level = { $level } { $name } · Nonet
preview_title_level_size = { $level } { $size } { $name } · Nonet
preview_description = { $clues ->
    [one] A Sudoku, { $size }, with 1 clue. Play it in your browser, with hints that explain.
   *[other] A Sudoku, { $size }, with { $clues } clues. Play it in your browser, with hints that explain.
}
# $rules is a sentence for each rule.
preview_description_with_rules = { $name }, { $size }. { $rules } Play it in your browser, with hints that explain.
# What a screen reader says for the picture.
preview_picture_alt = { $clues ->
    [one] The grid of a Sudoku, { $size }, with 1 clue
   *[other] The grid of a Sudoku, { $size }, with { $clues } clues
}
preview_picture_alt_with_rules = The grid of this { $name }, { $size }

## In the picture, beside the grid, where there is room for only a word or two.

# In the place of the level, when that is not known.
preview_unrated = Sudoku
preview_facts = { $clues ->
    [one] { $size } · 1 clue
   *[other] { $size } · { $clues } clues
}
preview_facts_cages = { $cages ->
    [one] { $size } · 1 cage
   *[other] { $size } · { $cages } cages
}
