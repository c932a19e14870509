### Each technique has four messages:
###
### - its name, as players write it;
### - a summary: one plain sentence on what to look for;
### - why it works, and how to find it: the two paragraphs of its page in Learn.

## Full house

technique_full_house = Full house
technique_full_house_summary = A row, column or box has one empty cell, which takes the one missing digit.
technique_full_house_why = Every row, column and box holds each digit once. When only one of its cells is empty, only one digit is missing, and there is nowhere else for it to go.
technique_full_house_how = Look for a row, column or box that is nearly full, and count up from 1 until you reach the digit that it lacks. Each digit that you write may leave another house with one gap, so look along its row and column straight away.

## Hidden single

technique_hidden_single = Hidden single
technique_hidden_single_summary = A digit has only one place left in a row, column or box.
technique_hidden_single_why = Every row, column and box needs each digit somewhere. A digit on the board bars its own row, column and box to any other copy. If that leaves a house with only one cell for the digit, it goes there, whatever else that cell might have held.
technique_hidden_single_how = Take a digit that is already on the board many times. Picture a line through each copy, along its row and its column, and look for a box in which the lines miss just one empty cell. When the boxes give no more, try the fullest rows and columns.

## Naked single

technique_naked_single = Naked single
technique_naked_single_summary = A cell has only one candidate left.
technique_naked_single_why = A cell sees the other cells of its row, its column and its box. If they hold every digit but one between them, that one is all that the cell can take.
technique_naked_single_how = Choose an empty cell whose row, column and box are all well filled. Count up from 1, and pass over each digit that you find in any of the three. If you keep candidates, look for a cell that has only one.

## Pointing

technique_pointing = Pointing
technique_pointing_summary = All of a digit's places in a box lie in one line, so it leaves the rest of that line.
technique_pointing_why = A box needs the digit somewhere. If all its places lie in one row, then whichever is right is also that row's copy of the digit. The rest of the row, outside the box, cannot have it. The same goes for a column.
technique_pointing_how = When you look for hidden singles and a box has two or three places for a digit, see whether they are in line. If so, follow the line out of the box as if the digit were already placed.

## Claiming

technique_claiming = Claiming
technique_claiming_summary = All of a digit's places in a line lie in one box, so it leaves the rest of that box.
technique_claiming_why = A row or column needs the digit somewhere. If all its places lie in one box, then whichever is right is also that box's copy of the digit. The other cells of the box cannot have it.
technique_claiming_how = Take one digit, and go through the rows and columns that lack it. Stop at a line whose places for it all fall inside one box, and look for the digit among the candidates in the rest of that box.

## Naked pair

technique_naked_pair = Naked pair
technique_naked_pair_summary = Two cells of a row, column or box hold only the same two digits, and use them up.
technique_naked_pair_why = Two cells of one house can each take only the same two digits. One will take the first and the other the second. You do not know which way round, but either way both digits are used, so no other cell of the house can have them.
technique_naked_pair_how = Look for cells with exactly two candidates, and then for a twin in the same row, column or box. Twins that share both a line and a box clear both.

## Hidden pair

technique_hidden_pair = Hidden pair
technique_hidden_pair_summary = Two digits fit only the same two cells of a row, column or box, and fill them.
technique_hidden_pair_why = Two digits each fit only the same two cells of a house. The house needs both digits, so they fill those two cells, and nothing else can go in either.
technique_hidden_pair_how = Note each digit that has just two places in a house. When two digits have the same two places, they are a pair. Two digits that already stand together in a row or column nearby often cause one.

## Naked triple

technique_naked_triple = Naked triple
technique_naked_triple_summary = Three cells of a row, column or box hold only three digits in all, and use them up.
technique_naked_triple_why = Three cells of one house have only three digits between them, so they will use all three, and the rest of the house cannot. A cell need not have all three: 12, 23 and 13 make a triple too.
technique_naked_triple_how = In a house with five or more empty cells, look only at those with two or three candidates. Take one, and look for two more that bring the number of different digits to no more than three.

## Hidden triple

technique_hidden_triple = Hidden triple
technique_hidden_triple_summary = Three digits fit only three cells of a row, column or box, and fill them.
technique_hidden_triple_why = Three digits fit only the same three cells of a house. The house needs all three digits, so they fill those cells, and any other candidate there can go. A digit need not fit all three cells.
technique_hidden_triple_how = In a house with many empty cells, list the digits that have only two or three places. Look for three of them whose places come to just three cells.

## X-Wing

technique_x_wing = X-Wing
technique_x_wing_summary = In two rows a digit fits only the same two columns, or the other way round.
technique_x_wing_why = Two rows each have only two places for a digit, and they are in the same two columns. The rows must take opposite corners of the rectangle, so each column gets its copy from one of them. The rest of both columns cannot have the digit. Rows and columns can change parts.
technique_x_wing_how = Take one digit, and note the rows in which it has exactly two places. Look for two of them that line up at both ends. Then do the same for columns.

## Skyscraper

technique_skyscraper = Skyscraper
technique_skyscraper_summary = Two parallel lines each have two places for a digit, and one end of each is level with the other's.
technique_skyscraper_why = Two rows each have only two places for a digit. One place of each is in the same column, so those two cannot both be right. At least one of the other two, the roofs, must then hold the digit, and a cell that sees both roofs cannot. Rows and columns can change parts.
technique_skyscraper_how = Look for an X-Wing with one corner out of line. If the two roofs are in the same band of boxes, look in each roof's box for the cells that are in line with the other roof.

## Two-string kite

technique_two_string_kite = Two-string kite
technique_two_string_kite_summary = A row and a column each have two places for a digit, and one end of each lies in the same box.
technique_two_string_kite_why = A row and a column each have only two places for a digit. One place of each is in the same box, so those two cannot both be right. At least one of the two far ends holds the digit, and the cell that sees both cannot.
technique_two_string_kite_how = For one digit, note the rows and the columns with exactly two places. Find a row and a column that each have an end in one box, in different cells. Follow both strings to their far ends, and look at the cell where those ends' lines cross.

## Turbot fish

technique_turbot_fish = Turbot fish
technique_turbot_fish_summary = A box and another box or line each have two places for a digit, and an end of one sees an end of the other.
technique_turbot_fish_why = Two houses each have only two places for a digit, and a place in one sees a place in the other. Those two cannot both be right, so at least one of the two far ends holds the digit. A cell that sees both far ends cannot. It is the reasoning of the skyscraper and the kite, with a box as one of the houses.
technique_turbot_fish_how = Start from a box with two places for a digit that are not in line. Look along the row and the column of each for an end of another such pair, and then see what the two free ends both see.

## Empty rectangle

technique_empty_rectangle = Empty rectangle
technique_empty_rectangle_summary = A digit's places in a box lie on one row and one column, and a line with two places for it ends on one of those.
technique_empty_rectangle_why = All of a digit's places in a box lie on one row and one column, so the box puts it on one or the other. Elsewhere, a line has only two places for the digit, and one is on that row. If that one is right, the box must use its column. If not, the other end is right. So the cell on that column that sees the other end cannot have the digit.
technique_empty_rectangle_how = Look for a box in which a digit's places form a cross, a T or an L. Follow each arm out of the box, until it meets one end of a line that has just two places for the digit.

## XY-Wing

technique_xy_wing = XY-Wing
technique_xy_wing_summary = A cell with two candidates sees two others like it, and either choice forces the same digit into one of them.
technique_xy_wing_why = A cell, the pivot, has two candidates, X and Y. It sees one cell with only X and Z, and another with only Y and Z. Whichever digit the pivot takes, one of those two wings is left with Z. So a cell that sees both wings cannot be Z.
technique_xy_wing_how = Look only at cells with two candidates. Try each as the pivot: find two that it sees, which share a different one of its digits each, and have the same third digit. Then look for that third digit where both wings can see it.

## XYZ-Wing

technique_xyz_wing = XYZ-Wing
technique_xyz_wing_summary = A cell with three candidates sees two cells with two of them each, so the digit that all share is in one of the three.
technique_xyz_wing_why = The pivot has three candidates, X, Y and Z. It sees one cell with only X and Z, and another with only Y and Z. If it takes X or Y, a wing is left with Z, and otherwise it is Z itself. So a cell that sees all three cannot be Z.
technique_xyz_wing_how = Look for a cell with three candidates that has a cell with two of them in its box, and another along its row or column. Only the cells of that line inside the pivot's box can see all three.

## W-Wing

technique_w_wing = W-Wing
technique_w_wing_summary = Two cells hold the same two candidates, and a row, column or box stops both from taking one of them.
technique_w_wing_why = Two cells that do not see each other have the same two candidates, X and Y. Some house has only two places for X, and each place sees one of the cells. One place is right, so the cells cannot both be X, and at least one is Y. A cell that sees both cannot be Y.
technique_w_wing_how = Look for two cells with the same two candidates in different houses. First see whether anything that they both see could be removed. Then look for a house that joins them through the other digit.

## Swordfish

technique_swordfish = Swordfish
technique_swordfish_summary = In three rows a digit fits only the same three columns, or the other way round.
technique_swordfish_why = In three rows, all the places for a digit lie in the same three columns. The rows need three copies, and no two can share a column, so each column gets its copy from them. The rest of those columns cannot have the digit. Rows and columns can change parts.
technique_swordfish_how = Take one digit, and list the rows in which it has two or three places. Look for three whose places come to just three columns. A row need not use all three.

## Naked quad

technique_naked_quad = Naked quad
technique_naked_quad_summary = Four cells of a row, column or box hold only four digits in all, and use them up.
technique_naked_quad_why = Four cells of one house have only four digits between them, so they will use all four, and the rest of the house cannot. A cell need not have all four.
technique_naked_quad_how = Look in a house with many empty cells. Set aside the cells with five or more candidates, and see whether four of the others keep to the same four digits.

## Hidden quad

technique_hidden_quad = Hidden quad
technique_hidden_quad_summary = Four digits fit only four cells of a row, column or box, and fill them.
technique_hidden_quad_why = Four digits fit only the same four cells of a house. The house needs all four digits, so they fill those cells, and any other candidate there can go.
technique_hidden_quad_how = It matters only in a house that is almost empty; in any other, the remaining cells form a naked set that is easier to see. Look for four digits that are all barred from the same five cells.

## Unique rectangle, type 1

technique_unique_rectangle_1 = Unique rectangle, type 1
technique_unique_rectangle_1_summary = Three corners of a rectangle in two boxes hold only the same two digits, so the fourth must take another.
technique_unique_rectangle_1_why = Four cells in two rows, two columns and two boxes cannot end up with just two digits between them, unless one is a given: the digits could be swapped, and the puzzle would have two solutions. So if three corners have only those two candidates, the fourth can take neither. This holds only for a puzzle that is known to have one solution.
technique_unique_rectangle_1_how = Look for three cells with the same two candidates at the corners of a rectangle. Check that the rectangle lies in exactly two boxes, and then look at the fourth corner.

## Unique rectangle, type 2

technique_unique_rectangle_2 = Unique rectangle, type 2
technique_unique_rectangle_2_summary = Two neighbouring corners share the only extra digit that keeps a rectangle from having two solutions.
technique_unique_rectangle_2_why = A rectangle in two boxes cannot end up with just two digits, or they could be swapped to give a second solution. Here two corners have only those two, and the other two, side by side, each have the same one extra digit. One of them must take it, so a cell that sees both cannot.
technique_unique_rectangle_2_how = Start from a naked pair in a row or column, and look for a parallel line with the same two digits and one more in both cells. The rectangle must lie in exactly two boxes.

## Unique rectangle, type 3

technique_unique_rectangle_3 = Unique rectangle, type 3
technique_unique_rectangle_3_summary = The extra digits of two corners of a rectangle act as one cell in a naked pair, triple or quad.
technique_unique_rectangle_3_why = A rectangle in two boxes cannot end up with just two digits, or they could be swapped to give a second solution. So one of its two corners with extra digits must take an extra. Together they act as one cell that has just the extras, and that cell can form a naked pair, triple or quad with others in their house.
technique_unique_rectangle_3_how = When two neighbouring corners have different extras, list those extras as if they were one cell. Look through the line or box that the two corners share for cells that keep to those digits.

## Unique rectangle, type 4

technique_unique_rectangle_4 = Unique rectangle, type 4
technique_unique_rectangle_4_summary = One of a rectangle's two digits must go in its two corners with extras, so the other digit cannot.
technique_unique_rectangle_4_why = A rectangle in two boxes cannot end up with just two digits, or they could be swapped to give a second solution. Two corners have only those two. If one of the digits has no other place in a house of the other two corners, one of them takes it. The other digit in either would then complete the rectangle, so it can go from both.
technique_unique_rectangle_4_how = Find the rectangle, and ignore the extra digits. Look along the line, and in the box, that the two corners with extras share, and see whether either of the rectangle's digits is confined to them.

## Unique rectangle, type 5

technique_unique_rectangle_5 = Unique rectangle, type 5
technique_unique_rectangle_5_summary = Opposite corners, or three corners, share the only extra digit that keeps a rectangle from having two solutions.
technique_unique_rectangle_5_why = A rectangle in two boxes cannot end up with just two digits, or they could be swapped to give a second solution. Here the only way out is one extra digit, in two opposite corners or in three. One of those corners must take it, so a cell that sees them all cannot.
technique_unique_rectangle_5_how = Look for a rectangle whose corners have two shared digits and only one other between them. The cells that see all the extras lie inside its two boxes, in line with the corners.

## Unique rectangle, type 6

technique_unique_rectangle_6 = Unique rectangle, type 6
technique_unique_rectangle_6_summary = One of a rectangle's two digits forms an X-Wing on it, and must go in the two corners without extras.
technique_unique_rectangle_6_why = A rectangle in two boxes cannot end up with just two digits, or they could be swapped to give a second solution. Two opposite corners have only those two, and one of the digits forms an X-Wing on the rectangle. If it took the corners with extras, the plain corners would both take the other digit, and complete the rectangle. So it can go from the corners with extras.
technique_unique_rectangle_6_how = Look for two cells with the same two candidates at opposite corners of a rectangle in two boxes. See whether one of the digits has no other place in both rows, or in both columns.

## Hidden rectangle

technique_hidden_rectangle = Hidden rectangle
technique_hidden_rectangle_summary = Opposite a corner with two candidates, one of them is confined to the rectangle in both the row and the column.
technique_hidden_rectangle_why = A rectangle in two boxes cannot end up with just two digits, or they could be swapped to give a second solution. One corner has only X and Y. In the row and the column of the opposite corner, X has no place outside the rectangle. If that corner were Y, both its neighbours would be X and the first corner Y, which completes the rectangle. So it cannot be Y.
technique_hidden_rectangle_how = Start from a cell with two candidates, and find a rectangle in two boxes whose corners all have both. Go to the opposite corner, and check each of the two digits along its row and its column.

## Avoidable rectangle

technique_avoidable_rectangle = Avoidable rectangle
technique_avoidable_rectangle_summary = Digits that were solved, not given, would complete a rectangle whose two digits could be swapped.
technique_avoidable_rectangle_why = If four cells in two rows, two columns and two boxes held just two digits, and none was a given, the digits could be swapped to give a second solution. That is as true of cells that you have solved as of empty ones. So the open corners cannot take the digits that would complete such a rectangle.
technique_avoidable_rectangle_how = Look at your own digits, never the givens. Find a rectangle in two boxes with the same digit at two opposite corners and another at the third: the fourth cannot repeat that third. With two open corners that share one other candidate, one must take that candidate.

## Unique loop

technique_unique_loop = Unique loop
technique_unique_loop_summary = Six or more cells form a loop in which two digits could be swapped, unless an extra digit breaks it.
technique_unique_loop_why = The reasoning of the unique rectangle works for any loop of cells of which each row, column and box has two or none. If they held just two digits, those could be swapped all the way round, to give a second solution. So some cell of the loop must take another digit.
technique_unique_loop_how = When many cells have the same two candidates, try to join six or more of them in a closed loop. Treat the one or two cells with extra digits as you would those of a unique rectangle.

## BUG+1

technique_bug_plus_one = BUG+1
technique_bug_plus_one_summary = Every empty cell has two candidates but one, which must take the digit that appears three times in its row.
technique_bug_plus_one_why = If every empty cell had two candidates, and every candidate two places in each of its houses, the puzzle would have two solutions or none. When just one candidate stands between the grid and that state, it must be true, and the other two in its cell can go.
technique_bug_plus_one_how = Late in a game, see whether all the empty cells have two candidates but one, which has three. Of those three, take the digit that has three places in that cell's row.

## Finned X-Wing

technique_finned_x_wing = Finned X-Wing
technique_finned_x_wing_summary = An X-Wing has spare candidates in one box, and still clears the cells that see them.
technique_finned_x_wing_why = It would be an X-Wing, but one of its lines has a spare place or two, the fins, in the same box as a corner. Either a fin holds the digit, or the X-Wing is real. So a candidate that the X-Wing would remove can still go, if it also sees every fin.
technique_finned_x_wing_how = When an X-Wing just fails, see whether the spare places share a box with one corner. If they do, look in that box, along the line that the X-Wing would have cleared.

## Sashimi X-Wing

technique_sashimi_x_wing = Sashimi X-Wing
technique_sashimi_x_wing_summary = A finned X-Wing lacks the corner beside its spare candidates.
technique_sashimi_x_wing_why = It is a finned X-Wing in which the corner beside the fins is not a candidate at all. The reasoning is the same: either a fin holds the digit, or the two lines must put it in the two crossing lines. A candidate on a crossing line that sees every fin can go.
technique_sashimi_x_wing_how = Start from a line with two places for a digit. Look for a parallel line that matches it at one end, and has all its other places in the box where the fourth corner would be.

## Simple colouring

technique_simple_colouring = Simple colouring
technique_simple_colouring_summary = Lines and boxes with two places for a digit split its cells into two colours, of which exactly one is true.
technique_simple_colouring_why = Where a house has only two places for a digit, exactly one is right. Give them opposite colours, and spread the colours through every other such house. All of one colour is then true, and all of the other false. A cell that sees both colours cannot have the digit, and a colour that appears twice in one house is the false one.
technique_simple_colouring_how = Choose a digit that has just two places in many houses. Colour one place, its partners in the other colour, their partners in the first, and so on. The Colour mode is made for this.

## Finned Swordfish

technique_finned_swordfish = Finned Swordfish
technique_finned_swordfish_summary = A Swordfish has spare candidates in one box, and still clears the cells that see them.
technique_finned_swordfish_why = It would be a Swordfish, but for some spare places, the fins, which all lie in one box. Either a fin holds the digit, or the Swordfish is real. So a candidate that the Swordfish would remove can still go, if it also sees every fin.
technique_finned_swordfish_how = Find two lines that keep a digit within three crossing lines. Look for a third that would fit but for places in one box, and then look in that box along the crossing lines.

## Sashimi Swordfish

technique_sashimi_swordfish = Sashimi Swordfish
technique_sashimi_swordfish_summary = A finned Swordfish has a line with only one place apart from its spare candidates.
technique_sashimi_swordfish_why = It is a finned Swordfish in which a line would have only one place left without its fins. That changes nothing: either a fin holds the digit, or the three lines use up the three crossing lines. A candidate on a crossing line that sees every fin can go.
technique_sashimi_swordfish_how = Look as for a finned Swordfish, but do not ask the line with the fins to have a place on the crossing line that runs through their box.

## Jellyfish

technique_jellyfish = Jellyfish
technique_jellyfish_summary = In four rows a digit fits only the same four columns, or the other way round.
technique_jellyfish_why = In four rows, all the places for a digit lie in the same four columns. The rows need four copies, and no two can share a column, so each column gets its copy from them. The rest of those columns cannot have the digit. Rows and columns can change parts.
technique_jellyfish_how = Choose a digit that is hardly on the board yet; for any other, a smaller fish does the same work. List the rows with four places or fewer, and look for four that keep to four columns.

## Finned Jellyfish

technique_finned_jellyfish = Finned Jellyfish
technique_finned_jellyfish_summary = A Jellyfish has spare candidates in one box, and still clears the cells that see them.
technique_finned_jellyfish_why = It would be a Jellyfish, but for some spare places, the fins, which all lie in one box. Either a fin holds the digit, or the Jellyfish is real. So a candidate that the Jellyfish would remove can still go, if it also sees every fin.
technique_finned_jellyfish_how = Choose a digit with few copies on the board. Find three lines that keep it within four crossing lines, and then a fourth that strays from them in only one box.

## Sashimi Jellyfish

technique_sashimi_jellyfish = Sashimi Jellyfish
technique_sashimi_jellyfish_summary = A finned Jellyfish has a line with only one place apart from its spare candidates.
technique_sashimi_jellyfish_why = It is a finned Jellyfish in which a line would have only one place left without its fins. Either a fin holds the digit, or the four lines use up the four crossing lines. A candidate on a crossing line that sees every fin can go.
technique_sashimi_jellyfish_how = Look as for a finned Jellyfish, and accept a fourth line that has just one place on the crossing lines, and all its others in one box.

## WXYZ-Wing

technique_wxyz_wing = WXYZ-Wing
technique_wxyz_wing_summary = Four cells hold four digits in all, and only one of those could appear twice, so it must appear.
technique_wxyz_wing_why = Four cells have four digits between them. For three of the digits, all the places among those cells see each other, so each can be used only once. That fills three cells at most, so the fourth digit, Z, must be used. A cell that sees every Z in the pattern cannot be Z.
technique_wxyz_wing_how = Start where a line crosses a box, at a cell that sees three others in the two houses. Look for four cells with four digits in all, of which only one appears in cells that do not see each other.

## Remote pair

technique_remote_pair = Remote pair
technique_remote_pair_summary = A chain of cells with the same two candidates alternates, so its two ends hold both digits.
technique_remote_pair_why = In a chain of cells with the same two candidates, each seeing the next, the two digits must alternate. If the chain has an even number of cells, its ends hold one digit each. A cell that sees both ends can have neither.
technique_remote_pair_how = When four or more cells have the same two candidates, colour them alternately as you go from one to the next. Look for a cell that sees both colours. Simple colouring always finds the same, one digit at a time.

## Multi-colouring

technique_multi_colouring = Multi-colouring
technique_multi_colouring_summary = Two separate colourings of one digit touch, so one of two colours must be true.
technique_multi_colouring_why = Colouring a digit may give two separate clusters, each with two colours of its own. If a colour of one sees a colour of the other, they cannot both be true, so at least one of their two opposites is. A cell that sees both opposites cannot have the digit.
technique_multi_colouring_how = When simple colouring stops short, start a second pair of colours on the places that are left. Look for a house in which the two clusters meet.

## X-chain

technique_x_chain = X-chain
technique_x_chain_summary = A chain on one digit shows that one of its two ends holds that digit.
technique_x_chain_why = A strong link joins the only two places for a digit in a house: if one is false, the other is true. A weak link joins two places that see each other: if one is true, the other is false. In a chain that alternates them, and is strong at both ends, a false first end makes the last one true. So a cell that sees both ends cannot have the digit.
technique_x_chain_how = Take one digit, and mark its strong links. Suppose that one end is false, and follow on: false, true, false, true. At each true place, look for a candidate that sees both it and the start.

## XY-chain

technique_xy_chain = XY-chain
technique_xy_chain_summary = A chain of cells with two candidates shows that one of its two ends holds a digit.
technique_xy_chain_why = Each cell of the chain has two candidates, and sees the next, with which it shares one. If the first cell is not Z, it takes its other digit, which the second then cannot, and so on, until the last is left with Z. So one end or the other is Z, and a cell that sees both cannot be.
technique_xy_chain_how = Look for a candidate that sees two cells with two candidates, of which it is one. Suppose that one of them takes its other digit, and try to reach the second through more such cells. An XY-Wing is the shortest case.

## Sue de Coq

technique_sue_de_coq = Sue de Coq
technique_sue_de_coq_summary = Cells where a line crosses a box, with some more from each, use up all the digits that they hold.
technique_sue_de_coq_why = Two or three cells where a line crosses a box have at least two more digits than cells. Add cells from the rest of the line, and from the rest of the box, until there are as many cells as digits, with no digit able to appear twice. Every digit is then used. Those of the line's part leave the rest of the line, and those of the box's part leave the rest of the box.
technique_sue_de_coq_how = Look at a crossing with four digits in two cells, or five in three. Look for a cell in the line with just two of them, and a cell in the box with two others.

## 3D Medusa

technique_3d_medusa = 3D Medusa
technique_3d_medusa_summary = Either-or choices across cells and digits split candidates into two colours, of which exactly one is true.
technique_3d_medusa_why = It is colouring over all the digits at once. Two places for a digit in a house get opposite colours, and so do the two candidates of a cell that has no more. One colour is all true. A candidate that conflicts with both colours can go, and a colour that breaks a rule is the false one.
technique_3d_medusa_how = Start where there are many cells with two candidates, and colour single candidates, not cells. Look for a cell or a house with one colour twice, and for plain candidates that see one colour and share a cell with the other.

## Continuous loop

technique_continuous_loop = Continuous loop
technique_continuous_loop_summary = A chain closes on itself, so exactly one end of each of its links is true.
technique_continuous_loop_why = Strong links (if one end is false, the other is true) and weak links (if one end is true, the other is false) alternate all the way round a loop. It can be filled in only two ways, and in each, one end of every weak link is true. So any other candidate that conflicts with both ends of a weak link can go.
technique_continuous_loop_how = When the two ends of a chain turn out to conflict with each other, it is a loop. Go round it, and clear the house or the cell of each weak link.

## Alternating inference chain

technique_aic = Alternating inference chain
technique_aic_summary = A chain of either-or choices shows that one of its two ends is true.
technique_aic_why = A strong link says that if one candidate is false, another is true: they are the last two of a cell, or of a digit in a house. A weak link says that if one is true, another is false. In a chain that alternates them, and is strong at both ends, at least one end is true. Any candidate that conflicts with both ends can go.
technique_aic_how = Suppose that a candidate with a strong link is false, and follow on: false, true, false, true. Change digit inside a cell, and change cell along a house. At each true candidate, see what both it and the start would remove.

## Aligned pair exclusion

technique_aligned_pair_exclusion = Aligned pair exclusion
technique_aligned_pair_exclusion_summary = Every way to fill two cells that uses some candidate would leave nearby cells short of digits.
technique_aligned_pair_exclusion_why = Two cells must take some pair of digits. A pair is impossible if it would leave a cell that sees both with no candidate, or a set of such cells with too few. If every pair that uses some candidate is impossible, that candidate can go.
technique_aligned_pair_exclusion_how = Choose two cells that both see several cells with two candidates. List the ways to fill them, strike out each that matches one of those cells, and see whether a digit has vanished from the list.

## ALS-XZ

technique_als_xz = ALS-XZ
technique_als_xz_summary = Two sets of cells each have one digit to spare and compete for a digit, so one of them uses all its others.
technique_als_xz_why = An almost locked set is some cells of one house with one more digit than cells: if it loses one digit, it needs all the others. Two such sets share a digit X whose places all see each other, so only one set can have it. The other then needs all its other digits. So if both have a digit Z, a cell that sees all their Zs cannot be Z.
technique_als_xz_how = A cell with two candidates is the smallest set, so start from one. Look in the houses around it for a set that has both its digits, with every place for one of them in the cell's sight.

## Grouped loop

technique_grouped_loop = Grouped loop
technique_grouped_loop_summary = A continuous loop treats a digit's places where a line crosses a box as one.
technique_grouped_loop_why = A digit's two or three places where a line crosses a box can act as one link end: either the digit is somewhere among them, or it is not. With such groups, strong and weak links may alternate all round a loop. One end of each weak link is then true, so whatever conflicts with both ends can go.
technique_grouped_loop_how = Count a house as a strong link when a digit's places in it fall into just two groups. If a chain through it returns to its start, clear the house or the cell of each weak link.

## Grouped chain

technique_grouped_aic = Grouped chain
technique_grouped_aic_summary = A chain treats a digit's places where a line crosses a box as one.
technique_grouped_aic_why = A digit's two or three places where a line crosses a box can act as one link end: either the digit is somewhere among them, or it is not. That gives strong links in houses with more than two places. As in any alternating chain, one of the two ends is true, and whatever conflicts with both can go.
technique_grouped_aic_how = When a chain stops at a house with three or more places left, see whether all that remain lie in one box and one line. If so, carry on from there as you would from a pointing pair.

## ALS-XY-Wing

technique_als_xy_wing = ALS-XY-Wing
technique_als_xy_wing_summary = A set of cells with one digit to spare competes with two more, so one of those holds a digit that they share.
technique_als_xy_wing_why = It is an XY-Wing whose cells are almost locked sets: cells of one house with one digit to spare. The middle set competes with one wing for X and with the other for Y. It must use at least one of the two, and the wing that loses its digit needs all its others. So if both wings have Z, a cell that sees all their Zs cannot be Z.
technique_als_xy_wing_how = Look for an XY-Wing that fails because one cell has a digit too many. See whether a neighbour in the same house would make a set with that cell.

## Death Blossom

technique_death_blossom = Death Blossom
technique_death_blossom_summary = Each candidate of a cell takes the spare digit from a set of cells, and every case forces the same digit.
technique_death_blossom_why = Each candidate of one cell, the stem, sees all the places of that digit in an almost locked set, a petal. Whichever digit the stem takes, one petal loses its spare digit, and needs all its others. So if every petal has Z, a cell that sees all their Zs cannot be Z.
technique_death_blossom_how = Choose a stem with two or three candidates. For each, look in the stem's houses for a set with one digit to spare that would lose it. Then look for a digit that all the petals share.

## ALS chain

technique_als_chain = ALS chain
technique_als_chain_summary = Sets of cells with one digit to spare each take a digit from the next, so one end holds a digit that both share.
technique_als_chain_why = It is an XY-chain whose cells are almost locked sets: cells of one house with one digit to spare. If the first set has no Z, it needs all its other digits, and takes one from the next set, which then needs all of its own. At the far end, the last set needs Z. A cell that sees every Z of both end sets cannot be Z.
technique_als_chain_how = Follow an XY-chain, and where it stops, look for two or three cells of a house that would become a naked pair or triple. A set must pass on another digit than the one that it lost.

## Loop with almost locked sets

technique_als_loop = Loop with almost locked sets
technique_als_loop_summary = A continuous loop passes through sets of cells that have one digit to spare.
technique_als_loop_why = An almost locked set has one digit to spare, so any two of its digits are strongly linked: without one, it needs the other. When a chain through such sets closes in a loop, one end of each weak link is true. Each set also needs all the digits that the loop does not use, so those leave the rest of its house.
technique_als_loop_how = When a chain through sets returns to its start, clear each weak link as in any loop. Then go back to each set, and look at its other digits.

## Chain with almost locked sets

technique_als_aic = Chain with almost locked sets
technique_als_aic_summary = A chain passes through sets of cells that have one digit to spare.
technique_als_aic_why = An almost locked set has one digit to spare, so any two of its digits are strongly linked: without one, it needs the other. Such links can stand anywhere in an alternating chain, among those of cells and houses. One of the chain's two ends is true, and whatever conflicts with both can go.
technique_als_aic_how = When a chain makes a candidate false and nothing follows, see whether that leaves a naked pair or triple. If it does, carry on from the digits that the pair or triple would remove.

## Franken X-Wing

technique_franken_x_wing = Franken X-Wing
technique_franken_x_wing_summary = An X-Wing, perhaps with fins, uses a box in place of a line.
technique_franken_x_wing_why = A fish needs only two sets of houses. Two houses that each need a digit have all their places in two others, which therefore get their copies from them, and have room for no more. In a Franken fish, a box stands in for one of the lines. If there are spare places, only the cells that see them all are cleared.
technique_franken_x_wing_how = Take a line with two places for a digit, and a box whose places nearly all lie on the two crossing lines. It is a way of seeing more than a tool: an easier pattern almost always does the same.

## Franken Swordfish

technique_franken_swordfish = Franken Swordfish
technique_franken_swordfish_summary = A Swordfish, perhaps with fins, uses boxes in place of some lines.
technique_franken_swordfish_why = Three houses that each need a digit have all their places in three others, which therefore get their copies from them, and have room for no more. In a Franken fish, boxes stand in for some of the rows or columns. If there are spare places, only the cells that see them all are cleared.
technique_franken_swordfish_how = When two rows of a Swordfish fit and no third does, look for a box whose places for the digit lie in the same columns. No place may belong to two of the three houses.

## Franken Jellyfish

technique_franken_jellyfish = Franken Jellyfish
technique_franken_jellyfish_summary = A Jellyfish, perhaps with fins, uses boxes in place of some lines.
technique_franken_jellyfish_why = Four houses that each need a digit have all their places in four others, which therefore get their copies from them, and have room for no more. In a Franken fish, boxes stand in for some of the rows or columns. If there are spare places, only the cells that see them all are cleared.
technique_franken_jellyfish_how = Choose a digit with few copies on the board. Find three rows that keep it within four columns, and then a box that does so too, or nearly.

## Mutant X-Wing

technique_mutant_x_wing = Mutant X-Wing
technique_mutant_x_wing_summary = An X-Wing, perhaps with fins, mixes rows and columns on the same side.
technique_mutant_x_wing_why = Two houses that each need a digit have all their places in two others, which therefore have room for no more. In a mutant fish, a row and a column stand on the same side. If there are spare places, only the cells that see them all are cleared.
technique_mutant_x_wing_how = Take a row and a column with few places for a digit, which cross in a box that holds most of them. A two-string kite is one of these, seen as a fish.

## Mutant Swordfish

technique_mutant_swordfish = Mutant Swordfish
technique_mutant_swordfish_summary = A Swordfish, perhaps with fins, mixes rows and columns on the same side.
technique_mutant_swordfish_why = Three houses that each need a digit have all their places in three others, which therefore have room for no more. In a mutant fish, rows, columns and boxes mix freely on either side. If there are spare places, only the cells that see them all are cleared.
technique_mutant_swordfish_how = Choose three houses with few places for a digit, and none in common. Try to cover all those places with three other houses. A grouped chain on the digit often shows the way.

## Mutant Jellyfish

technique_mutant_jellyfish = Mutant Jellyfish
technique_mutant_jellyfish_summary = A Jellyfish, perhaps with fins, mixes rows and columns on the same side.
technique_mutant_jellyfish_why = Four houses that each need a digit have all their places in four others, which therefore have room for no more. In a mutant fish, rows, columns and boxes mix freely on either side. If there are spare places, only the cells that see them all are cleared.
technique_mutant_jellyfish_how = Work backwards. Find a candidate that fails when you try it and follow that digit alone. The houses that you ran through on the way are those that need the digit.

## Template

technique_template = Template
technique_template_summary = All the ways to lay out one digit over the whole grid use a cell, or none does.
technique_template_why = The copies of one digit take one cell in each row, each column and each box. List every way to lay them out on the places that are left. A place that no layout uses can go, and a place that every layout uses is right.
technique_template_how = Choose a digit with few places. Go to the house with the fewest, try each in turn, and complete the layout in every way that you can. Tick the places that you use.

## Nishio

technique_nishio = Nishio
technique_nishio_summary = Trying a digit in a cell leaves a row, column or box with no place for that digit.
technique_nishio_why = Suppose that a cell holds a digit, and follow that digit alone: it leaves the cell's row, column and box, which forces it in other houses, and so on. If some house is left with no place for it, the supposition was false.
technique_nishio_how = Choose a digit that is well under way but not finished. Try a place that would remove many others, and look for a house that runs out.

## Cell forcing chain

technique_cell_forcing_chain = Cell forcing chain
technique_cell_forcing_chain_summary = Every candidate of a cell leads to the same conclusion.
technique_cell_forcing_chain_why = A cell must take one of its candidates. Suppose each in turn, and follow what it forces. Whatever comes out the same in every case is true, though you do not know which case is the real one.
technique_cell_forcing_chain_how = Choose a cell with two or three candidates among many strong links. Mark the consequences of each in a colour of its own, and look for a candidate that every colour removes.

## House forcing chain

technique_house_forcing_chain = House forcing chain
technique_house_forcing_chain_summary = Every place for a digit in a row, column or box leads to the same conclusion.
technique_house_forcing_chain_why = A house must put a digit in one of its places. Suppose each in turn, and follow what it forces. Whatever comes out the same in every case is true, though you do not know which case is the real one.
technique_house_forcing_chain_how = Choose a digit with three places in a house, each of which would set something off. Mark the consequences of each in a colour of its own, and look for a candidate that every colour removes.

## Forcing net

technique_forcing_net = Forcing net
technique_forcing_net_summary = The consequences of a supposition branch and join until they settle a candidate.
technique_forcing_net_why = In a chain, each fact follows from the one before. In a net, facts may join: two removals together leave a cell with one candidate, or a house with one place. If a supposition leaves a cell or a house with nothing, it was false. If all the cases of a cell or a house agree, what they agree on is true.
technique_forcing_net_how = Make a checkpoint, try a candidate that would remove many others, and fill in the singles that follow. If you reach a dead end, go back, and cross that candidate out.

## Nested forcing net

technique_nested_forcing_net = Nested forcing net
technique_nested_forcing_net_summary = A forcing net needs whole chains or nets as some of its links.
technique_nested_forcing_net_why = In the hardest puzzles, a supposition runs out of singles before it reaches a dead end. Then, still supposing it, try a second candidate. If that one fails, it is false for as long as the first supposition stands, and the first net can go on. Nested deeply enough, this rules out any false candidate.
technique_nested_forcing_net_how = Make a checkpoint for each supposition, so that you can always go back by one. Choose as the inner trial a candidate whose loss would leave a single.
