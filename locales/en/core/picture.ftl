## A picture of a grid.

# What a screen reader says for it. $size is such as "9×9". It must hold no straight double quote.
picture_label = { $size } Sudoku
