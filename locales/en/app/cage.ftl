## The card of a killer's selection

# Its name, for a screen reader.
cage_card = Cage and sums
# Each of these three labels a number: a cage's total, the sum of the selected digits, and the
# totals of the selected cages added up.
cage_of_cells = { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
cage_digits = Digits
cage_whole_cages = { $count ->
    [one] 1 whole cage
   *[other] { $count } whole cages
}
# The name of the list, for a screen reader.
cage_combinations = { $count ->
    [one] 1 combination. Press it to strike it out
   *[other] { $count } combinations. Press one to strike it out
}
cage_tip = Tap a combination to strike it out, or select several cells for their sum.
cage_no_combination = No combination fits these digits.
cage_no_total = This cage has no total, only no digit twice.

## What a screen reader is told

cage_broken = The cage cannot add to { $total }.
# There are two cells or more.
cage_spoken_digits = The digits of { $count } cells add to { $digits }.
cage_spoken_totals = { $count ->
    [one] 1 whole cage makes { $totals }.
   *[other] { $count } whole cages make { $totals }.
}
