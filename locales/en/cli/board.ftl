## Under a board. $name is such as "Killer", and $rule is its rule, in a sentence.

board_rule = { $name }: { $rule }
board_rule_with_cages = { $name }: { $rule } Solid lines bound it.

## A cage that the lines cannot show. $cells is such as "r1c1, r2c2".

board_cage = Cage of { $total }: { $cells }
board_cage_without_total = Cage: { $cells }
