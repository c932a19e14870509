### The techniques that need a rule. Each has the same four messages as those in technique.ftl.

## Last cell of a cage

technique_last_in_cage = Last cell of a cage
technique_last_in_cage_summary = A cage has one empty cell, which takes what is left of its total.
technique_last_in_cage_why = The digits of a cage add to the number in its corner. When all but one are known, the last is the total less the others. A cage of one cell simply gives its digit.
technique_last_in_cage_how = Each time you write a digit in a cage, count its empty cells. If one is left, subtract the digits from the total.

## Unique combination

technique_unique_combination = Unique combination
technique_unique_combination_summary = Only one set of different digits makes a cage's total, so its cells hold no others.
technique_unique_combination_why = A cage never repeats a digit, so very low and very high totals can be made in just one way. Two cells that add to 3 are 1 and 2, and three that add to 24 are 7, 8 and 9. You do not yet know their order, but every other digit is ruled out.
technique_unique_combination_how = In a 9×9 grid, learn the totals 3, 4, 16 and 17 for two cells, 6, 7, 23 and 24 for three, and 10, 11, 29 and 30 for four. When a cage has some digits already, subtract them and look again.

## Single innie

technique_single_innie = Single innie
technique_single_innie_summary = Cages fill a house or two but for one cell, which takes the rest of the houses' total.
technique_single_innie_why = Every row, column and box holds the same digits, so each has the same total: 45 in a 9×9 grid. This is the rule of 45. If whole cages fill a house except for one cell, that cell is 45 less their totals. Two houses together add to 90.
technique_single_innie_how = Look for a house whose border nearly follows the cages, such as a corner box or a row at the edge. Add the cages that lie wholly inside, and any digits placed outside them, and subtract from 45.

## Single outie

technique_single_outie = Single outie
technique_single_outie_summary = Cages cover a house or two and one more cell, which takes what they have over the houses' total.
technique_single_outie_why = A house of a 9×9 grid adds to 45, and two add to 90. If some cages cover them exactly, but for one cell that sticks out, then whatever their totals have above that is the digit in that cell.
technique_single_outie_how = Add every cage that reaches into a house, when only one of their empty cells lies outside it. Subtract 45, and any digits that are already placed outside.

## Minimum and maximum

technique_cage_min_max = Cage minimum and maximum
technique_cage_min_max_summary = The other cells of a cage take at least, or at most, so much, which limits this one.
technique_cage_min_max_why = If three cells add to 8, any two of them take at least 1 and 2, so the third is at most 5. In the same way a high total puts a floor under each cell. The limits tighten as the other cells lose their lowest or highest candidates.
technique_cage_min_max_how = Choose a cage whose total is low or high for its size. Give all its cells but one their lowest candidates, with no digit twice, and see what is left for the last. Then do the same with the highest.

## Cage combinations

technique_cage_combination = Cage combinations
technique_cage_combination_summary = A candidate goes if no way of making its cage's total uses it.
technique_cage_combination_why = A cage holds one of a few sets of digits that make its total. A set is no use if one of its digits has no place in the cage, or if its digits cannot be shared out among the cells. A candidate that is in no way of sharing out any set cannot be right.
technique_cage_combination_how = Select a cage and read its combinations. Strike out each that needs a digit which the cage cannot take. In a cage of two cells, check that each candidate still has its partner in the other cell.

## Common peer

technique_common_peer = Common peer
technique_common_peer_summary = A cell that sees every place for a digit in some house cannot hold that digit.
technique_common_peer_why = The house needs the digit in one of its places. Whichever is right, a cell that sees them all sees that one. With diagonals, windows, regions or cages, a cell can see each place by a different route, so the places need not be in line.
technique_common_peer_how = Find a digit with two or three places in a house, above all on a diagonal or in a long, bent region. Follow the row, the column and the other houses of each place, and look at the cells where they meet.

## Digit that a cage must hold

technique_cage_must_hold = Digit that a cage must hold
technique_cage_must_hold_summary = Every combination of a cage has this digit, so it leaves the cells that see all its places there.
technique_cage_must_hold_why = Three cells that add to 8 are 1, 2 and 5 or 1, 3 and 4, so they hold a 1 either way. The cage then acts like a small house for that digit. If its places in the cage lie in one row, the rest of that row cannot have it. Players also call this mandatory inclusion.
technique_cage_must_hold_how = When a cage is down to a few combinations, look for a digit that they all share. Find its places in the cage, and look along the row, column or box that holds them.

## Cage splitting

technique_cage_splitting = Cage splitting
technique_cage_splitting_summary = One cage crosses the border of some houses, and their total splits it into two smaller cages.
technique_cage_splitting_why = If only one cage crosses the border, the rule of 45 gives the total of its cells inside, and the cage's own total gives the rest. Each part is then a small cage, with far fewer combinations than the whole, and the two parts share no digit.
technique_cage_splitting_how = Look for a large cage that is the only one to leave a row, a box or a block of them. Work out both parts, and list the combinations of each.

## Innies

technique_innies = Innies
technique_innies_summary = The cells that whole cages leave over in some houses have a known total.
technique_innies_why = Each house of a 9×9 grid adds to 45. Take away the cages that lie wholly inside, and the cells that are left add to the rest. They work like a cage, except that two of them may hold the same digit if they do not see each other.
technique_innies_how = Try the rows and columns from each edge inwards, one, two and three at a time, and then the boxes, alone and in groups. Stop where four cells or fewer are left over. A very low or very high total tells you most.

## Outies

technique_outies = Outies
technique_outies_summary = The cells by which some cages stick out of some houses have a known total.
technique_outies_why = Add all the cages that reach into some houses. The houses account for 45 each, in a 9×9 grid, so the cells that stick out add to the excess. Two of them may hold the same digit if they do not see each other.
technique_outies_how = Wherever you look for innies, count the cells on the other side of the border too, and use the side that has fewer.

## Law of leftovers

technique_law_of_leftovers = Law of leftovers
technique_law_of_leftovers_summary = Where some lines and as many regions nearly match, the cells left over on each side hold the same digits.
technique_law_of_leftovers_why = Three rows hold each digit three times, and so do three regions. Take away the cells that they share, and what is left of the rows holds just the same digits as what is left of the regions. A digit that one side cannot have leaves the other too.
technique_law_of_leftovers_how = Lay a ruler between two rows or columns, and see which regions it cuts. The cells that poke across in one direction match those that poke across in the other. It works best when there are only two or three.

## Hidden window

technique_hidden_window = Hidden window
technique_hidden_window_summary = The windows imply five more sets of cells that hold each digit once.
technique_hidden_window_why = Rows 2 to 4 hold each digit three times, and the two windows in them take two of each. So the nine cells of those rows in columns 1, 5 and 9 hold each digit once. The same goes for rows 6 to 8, for the two bands of columns, and for the nine cells where rows and columns 1, 5 and 9 cross.
technique_hidden_window_how = Treat each hidden window as one more box. When you place a digit outside the windows, rule it out of the rest of its hidden window, and look there for digits with only one place.

## Cage and house overlap

technique_cage_house_overlap = Cage and house overlap
technique_cage_house_overlap_summary = A house has places for a digit only inside one cage, so that cage must hold it.
technique_cage_house_overlap_why = The house needs the digit, and can only get it from the cage. So every combination of the cage that lacks the digit is wrong, and the candidates that only those combinations used can go.
technique_cage_house_overlap_how = Look for a digit whose places in a row, column or box all fall in one cage. Strike out the cage's combinations that lack it, and check its cells against those that are left.

## Conflicting combinations

technique_conflicting_combinations = Conflicting combinations
technique_conflicting_combinations_summary = A combination goes if it would leave nothing for a cell or cage that sees its whole cage.
technique_conflicting_combinations_why = Two cells that add to 5 are 1 and 4 or 2 and 3. Another cage in their row cannot hold both 1 and 2, since that would spoil either choice. A cell with only two candidates forbids that pair in the same way.
technique_conflicting_combinations_how = Take two cages in one row, column or box, each with few combinations. Suppose each combination of one in turn, and see whether the other has any left.

## Innie and outie difference

technique_innie_outie_difference = Innie and outie difference
technique_innie_outie_difference_summary = With cells both left over and sticking out, the difference between the two is known.
technique_innie_outie_difference_why = Count some of the cages that cross a border as if they lay inside. Their cells outside are then too many, and the uncounted cells inside are missing. The gap between the cages' totals and the houses' total is the difference between those two groups.
technique_innie_outie_difference_how = Look for a house with one cell left over and one or two sticking out. If the difference is large, one side must be high and the other low. Come back whenever either side loses a candidate.

## Killer pair

technique_killer_pair = Killer pair
technique_killer_pair_summary = Two cages in a house each need one of the same two digits, so they use up both.
technique_killer_pair_why = Two cells that add to 5 hold a 1 or a 2, and so do two that add to 6. If both cages lie in one house, one takes the 1 and the other the 2, so neither digit can go anywhere else in it. A cell with just those two candidates can stand in for a cage.
technique_killer_pair_how = For each cage with few combinations, note a pair of digits of which every combination has one. Look in the same house for another cage, or a cell, with the same pair.

## Last cell of a rule

technique_last_of_rule = Last cell of a rule
technique_last_of_rule_summary = A dot, line or other rule has one empty cell, and only one digit fits there.
technique_last_of_rule_why = Many rules fix a digit once the rest are known. The partner of a 3 on an X is 7, a clone copies its twin, and the last cell of an arrow takes what is left of the circle.
technique_last_of_rule_how = Each time you write a digit, look at the marks that touch its cell. If one has a single empty cell, ask which digits would fit.

## Limits of a rule

technique_rule_limits = Limits of a rule
technique_rule_limits_summary = A rule, with any digits already on it, keeps some digits out of its cells.
technique_rule_limits_why = A rule rules digits out before you know any candidate. A thermometer of four cells cannot start above 6, a whisper line has no 5, and a black dot has no 5, 7 or 9. A digit that you place on the rule tightens its limits.
technique_rule_limits_how = Start with the longest lines and the most extreme clues, which allow the least. For each cell on them, ask how low and how high it can be.

## Least and most of a sum

technique_rule_min_max = Least and most of a sum
technique_rule_min_max_summary = The other cells of an arrow or another sum make at least or at most so much, which limits this one.
technique_rule_min_max_why = If the rest of a sum is as small as its candidates allow, this cell is as large as it can be, and the reverse. Cells that see each other must differ, so three of them add to at least 6.
technique_rule_min_max_how = Add up the lowest candidates along an arrow, a diagonal or a piece of a region sum line, and compare that with the highest total. Then try the highest against the lowest.

## Candidates on a rule

technique_rule_candidates = Candidates on a rule
technique_rule_candidates_summary = A candidate goes if the other cells of its rule have nothing that fits with it.
technique_rule_candidates_why = Each digit on a rule needs digits in its other cells that keep the rule. If one side of a white dot is 2 or 7, the other is 1, 3, 6 or 8, and any other candidate there has no partner.
technique_rule_candidates_how = When a cell on a mark loses a candidate, go through the candidates of the other cells on that mark, and ask of each whether it still has a partner.

## A digit that a rule must hold

technique_rule_must_hold = A digit that a rule must hold
technique_rule_must_hold_summary = Every way to fill a rule has one digit in certain cells, so it leaves the cells that see them all.
technique_rule_must_hold_why = A renban line of five cells always has a 5, and a quadruple always has its listed digits. You may not know which cell takes the digit, but a cell that sees every place for it cannot have it too.
technique_rule_must_hold_how = List the few ways to fill a line or a dot, and look for a digit that is in all of them. Then look for cells that see all its places.

## Crowded neighbours

technique_crowded_neighbours = Crowded neighbours
technique_crowded_neighbours_summary = A digit would leave too few digits for the cells that are tied to it.
technique_crowded_neighbours_why = Only 1 is far enough from 6 on a whisper line. If the cell has two neighbours on the line that see each other, they cannot both be 1, so it is not 6. The same goes for a cell between two dots, and for a minimum or a maximum.
technique_crowded_neighbours_how = Find a cell that rules tie to two or more cells of one house. For each of its candidates, count the digits that would be left for those cells.

## Rule and house

technique_rule_and_house = Rule and house
technique_rule_and_house_summary = Wherever a house puts a digit, a rule then forbids the same candidate.
technique_rule_and_house_why = A house must put each digit somewhere. If a row’s 5 is in one of two cells side by side, under the non-consecutive rule neither can be 4 or 6: each is either the 5, or beside it.
technique_rule_and_house_how = Look for a digit with few places in a house, on or beside a rule. Follow the rule once from each place, and keep what all of them rule out.

## Two rules together

technique_two_rules = Two rules together
technique_two_rules_summary = Two rules share or see each other’s cells, and some candidates fit each alone but not both.
technique_two_rules_why = Two arrows from one circle in one box need different digits for the same total, which rules out the smallest totals. Any two rules that cross, or lie in one house, can limit each other so.
technique_two_rules_how = Find two marks that meet or share a house, with few empty cells between them. List the ways to fill the tighter one, and test each against the other.

## Chain through rules

technique_rule_chain = Chain through rules
technique_rule_chain_summary = A candidate sets off a chain of single steps, through dots, lines or sums, that ends in a contradiction.
technique_rule_chain_why = A rule links candidates just as a house does: if one side of a black dot is 3, the other is 6. So chains can pass through rules. If supposing a candidate leads, one link at a time, to a dead end, the candidate is false.
technique_rule_chain_how = Start on a rule whose cells have two or three candidates. Suppose one, follow it through the rule and on through the houses, and see whether it comes back to contradict itself.
