## The guide to each rule: what its picture shows, and then what solvers know about it, a deduction
## on each line. The numbers are those of a 9×9 grid.

guide_anti_king_picture = This 5 rules out a 5 in each cell that touches it at a corner, even in another box.
guide_anti_king =
    The rule adds nothing inside a box, so look along the box borders, and most of all where four boxes meet.
    If a digit has only two places in a box, and they are side by side, it cannot go in a cell that touches both.

guide_anti_knight_picture = A knight moves two cells one way and one cell across. This 5 rules out a 5 in eight more cells.
guide_anti_knight =
    When you look for a digit’s place in a box, also rule out the cells a knight’s move from each copy of it.
    If a digit has two or three places left in a box, it cannot go in a cell that sees them all, along a line or by a knight’s move.
    A digit near the middle of the grid reaches the most cells, so follow those first.

guide_arrow_picture = These three cells share a box, so they add to at least 1+2+3. The circle is 6 or more.
guide_arrow =
    A long arrow needs small digits, and a large one in its circle. The circle is never 1 unless the arrow has one cell.
    Digits may repeat along an arrow, but only in cells that share no row, column or box.
    A pill is a number of two or three digits, read rightwards or downwards. Its first digit is usually 1 or 2.

guide_between_picture = The circles hold 2 and 6, so the line holds only 3, 4 and 5.
guide_between =
    The line never holds a 1 or a 9, since nothing could be beyond them.
    If three cells of the line must differ, its circles are at least 4 apart.
    Once you know that one circle is below a digit on the line, the other is above all of them.

guide_clone_picture = Each digit of one area is copied to the same place in the other.
guide_clone =
    Two matching cells are as good as one: a digit that is ruled out of either is ruled out of both.
    If a digit must be somewhere in one area, it is in the other too, and leaves the cells that see all its places there.

guide_diagonal_picture = This 7 is on a marked diagonal, so no other cell of that diagonal can be 7.
guide_diagonal =
    Treat a diagonal as one more row: look for its last digit, and for a digit with one place on it.
    The middle cell is on both diagonals, and sees more cells than any other.
    If a digit has two places on a diagonal, it cannot go where the row of one meets the column of the other.

guide_disjoint_picture = This 4 is in the middle of its box, so no other box has a 4 in the middle.
guide_disjoint =
    Each place in the boxes makes a group that holds every digit once. A digit with one cell left in a group goes there.
    As you place a digit in box after box, count off the places that it has used. The last box gets the place that is left.

guide_extra_region_picture = The shaded region has every digit but 9, so 9 goes in its last cell.
guide_extra_region =
    A region with as many cells as a row holds every digit. A smaller one only forbids a repeat.
    If a digit’s places in a full region are all in one row, column or box, it leaves the rest of that house.
    If a digit’s places in a row, column or box are all inside the region, it leaves the rest of the region.

guide_jigsaw_picture = The top two rows hold the same digits as the two regions that nearly fill them. So the 4 that sticks out is also in the cell that is left over.
guide_jigsaw =
    Long, thin regions work like rows and columns: a digit that such a region keeps to one line leaves the rest of that line.
    Cut the grid between two rows or columns. The parts of regions that stick out hold the same digits as the parts that stick in.

guide_killer_picture = Each of these totals can be made in only one way: 8+9, 1+2+4 and 6+7+8+9.
guide_killer =
    Start with the highest and lowest totals, which have the fewest combinations.
    Every row, column and box adds to 45. Take away the cages inside it, and you have the total of the cells that are left.
    A digit that a cage must hold leaves every cell that sees all its places in the cage.

guide_kropki_picture = Beside this 4, the white dot needs 3 or 5, and the black dot 2 or 8. Two black dots in a row make 1, 2, 4 or 2, 4, 8.
guide_kropki =
    A black dot joins 1 and 2, 2 and 4, 4 and 8, or 3 and 6. It never touches 5, 7 or 9.
    A white dot joins an odd digit and an even one. The pair 1 and 2 may have a dot of either colour.
    An edge with no dot tells you something only if the rules say that all dots are given.

guide_little_killer_picture = Each of these diagonals stays in one box, so its digits differ: 6 is 1+2+3, and 24 is 7+8+9.
guide_little_killer =
    Start with short diagonals, and with totals near the least or the most that their cells can make.
    A digit may repeat along a diagonal, but not within a box. Work out the least and the most box by box.

guide_min_max_picture = The four neighbours of each of these cells share its box, so they all differ. The minimum is at most 5, and the maximum at least 5.
guide_min_max =
    Count the neighbours that must differ: a maximum needs that many digits below it, and a minimum that many above.
    A 9 is never beside a maximum, nor a 1 beside a minimum, unless its own cell has the same mark.

guide_non_consecutive_picture = Beside this 5 there can be no 4 and no 6.
guide_non_consecutive =
    A cell that is either 4 or 5 keeps both of them out of the cells beside it.
    A cell that is either 4 or 6, or one of 4, 5 and 6, keeps 5 out of the cells beside it.
    If a digit must be in one of two cells that are side by side, neither can hold the digit above it or the digit below.

guide_odd_even_picture = The circle holds one of five odd digits, and the square one of four even digits.
guide_odd_even =
    When you look for an odd digit’s place, pass over the squares. For an even digit, pass over the circles.
    Four squares in one row, column or box use up its even digits, so its other cells are odd. Five circles leave the others even.

guide_palindrome_picture = The line starts 7, 2, 9, so it ends 9, 2, 7. Its middle cell has no partner.
guide_palindrome =
    Two cells equally far from the ends are as good as one: a digit that is ruled out of either is ruled out of both.
    A cell that sees one cell of such a pair differs from the other too, however far away that is.

guide_quadruple_picture = These four cells hold 1, 2, 7 and 9. The upper row has its 7 already, so this one is in the lower row.
guide_quadruple =
    A circle with four digits leaves no room for any other.
    A listed digit leaves every cell that sees all its places round the circle.
    A digit that is listed twice is in two cells that touch only at that corner.

guide_region_sum_picture = The line’s piece in the left box is 7. So its three cells in the middle box are 1+2+4, and its two on the right add to 7 as well.
guide_region_sum =
    A piece of one cell is the total itself, so no piece of that line adds to more than 9.
    The longest piece sets the least total: 6 for three cells, and 10 for four.
    A line that comes back to a box starts a new piece there.

guide_renban_picture = A line of four cells with a 2 holds 1, 2, 3, 4 or 2, 3, 4, 5. Either way it has a 3 and a 4.
guide_renban =
    A digit on the line keeps the others close: on a line of four cells, they are within 3 of it.
    A line of five cells or more always holds a 5. One of six also holds a 4 and a 6.
    If a digit can go nowhere on the line, the whole run lies above it or below it.

guide_sandwich_picture = Two cells that add to 6 between a 1 and a 9 are 2 and 4. A clue of 35 takes all the digits from 2 to 8, so the 1 and the 9 are at the ends.
guide_sandwich =
    Find the 1s and 9s first. A clue of 0 puts them side by side, and a clue of 2, 3 or 4 leaves one cell between them.
    The digits outside the sandwich add to 35 less the clue. For a large clue, that is the easier sum.
    A clue of 22 or more needs at least four cells, so the middle cell of its row or column is neither 1 nor 9.

guide_thermo_picture = This thermometer has six more cells above its bulb, so the bulb is at most 3. Each cell has only three choices.
guide_thermo =
    Count from both ends: the third cell from the bulb is at least 3, and the third from the tip at most 7.
    A 1 can be only in a bulb, and a 9 only at a tip.
    A digit on a thermometer splits it in two. Count again from that digit, in both directions.

guide_whisper_picture = Beside this 3, the line needs 8 or 9. Beyond those it is low again.
guide_whisper =
    A 5 is never on the line, so its digits are low and high by turns.
    A 4 goes only with a 9, and a 6 only with a 1. Neither can lie between two cells that must differ.
    The gap is 3 in a 6×6 grid, where a 3 goes only with a 6, and a 4 only with a 1.

guide_windoku_picture = This window has every digit but 9, so 9 goes in its last cell.
guide_windoku =
    Treat each window as one more box. It overlaps four boxes, and a digit that it keeps to one of them leaves the rest of that box.
    The cells outside the windows make five hidden windows. One is the nine cells where rows 1, 5 and 9 meet columns 1, 5 and 9.

guide_x_sum_picture = This 3 counts three cells, itself included, so the next two add to 5 without a 3. Only all nine digits make 45.
guide_x_sum =
    The first digit is part of its own total. A clue of 1 starts with 1, and a clue of 3 with 2 and then 1.
    A small clue needs a small first digit, and a large clue a large one: four cells add to at least 10, and at most 28.
    The rest of the row or column adds to 45 less the clue.

guide_xv_picture = An X beside a 3 needs a 7. An X never touches a 5, and a V takes only digits up to 4.
guide_xv =
    A V is 1 and 4, or 2 and 3. Two of them in one row, column or box use up all four.
    An X joins a digit below 5 and a digit above it. A cell with both an X and a V is the low one.
    An edge with no mark tells you something only if the rules say that every X and V is given.
