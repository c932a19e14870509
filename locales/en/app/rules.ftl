## A puzzle's rules in full. Each variant's text follows its summary.

rules_title = Rules
rules_learn_one = Learn how to use this rule
rules_learn_several = Learn how to use these rules
rules_basic_with_regions = Every row, column and region needs each digit from 1 to { $last }.
# $total is 45 in a 9×9 grid.
rules_killer = A cage is a dashed outline, and its total is the small number in its corner. Every row and column adds to { $total }, which often gives away a cell that whole cages leave over.
rules_killer_tools = Select a cell to see its cage's combinations, and tap one to strike it out. Select several cells to see their sum.
rules_jigsaw = The regions have thick borders, and take the place of the boxes.
rules_diagonal = It runs from corner to corner, and counts as one more row would.
rules_windoku = The windows lie across the boxes, and count as more boxes would.
# On the card beside a killer's board.
rules_select_a_cage = Select a cell to see its cage's combinations.
# Above what the setter wrote.
rules_setters_words = In the setter’s words
# Heads one of a variant's several marks. $noun is one of the rule_kind words.
rules_one_mark = { $variant }: { $noun }
# In the status line, in place of a long list of kinds.
rules_several = { $count } rules
# After the name of a rule that nothing on the grid shows.
rules_unmarked = Not drawn: applies everywhere

## A rule that the digits break

# $clash is a clause, such as "window 1 has 5 twice: at … and at …".
rules_clash = { CAPITAL($clash) }.
rules_not_given_candidate = The digit at { $cell } is not one of the candidates that the puzzle gives there.
# $fault is one or two whole sentences.
rules_full_with_fault = The grid is full, but not solved. { $fault }
