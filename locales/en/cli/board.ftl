## Under a board. $name is such as "Killer", and $rule is its rule, in a sentence.

board_rule = { $name }: { $rule }
board_rule_with_cages = { $name }: { $rule } Solid lines bound it.

## A cage that the lines cannot show. $cells is such as "r1c1, r2c2".

board_cage = Cage of { $total }: { $cells }
board_cage_without_total = Cage: { $cells }

## Items in the list of a rule's marks. Each cell is such as "r1c1".

board_digits_among = { $digits } among { $cells }
# The clue stands before the $first cell of its row, column or diagonal.
board_clue = { $total } from { $first } to { $last }
