## Why a file, a link or pasted text cannot be read. These two make a sentence of a cause.

read_error = { CAPITAL($cause) }.
read_error_at_line = Line { $line }: { $cause }.

## The rest are causes: each is a complete clause, with no capital and no full stop. "It" is the line.
## $text is a piece of the input, in quotes. $size is such as "9×9", and $side such as 9. $limit is a
## number, and $detail is a parser's own message.

## The input as a whole.

read_no_puzzle = there is no puzzle in the input
read_workbook = this is a workbook, a document or an archive: save it as CSV or text, or paste its cells
read_compressed = this file is compressed: unpack it first
read_picture = this is a picture or a PDF, and not text: for a photo or a screenshot, use “Read a picture” or nonet scan
read_several_puzzles = there are { $count } puzzles here, and one is needed
read_not_a_puzzle = { $text } is not a puzzle
# $cause is such as "it has 80 cells, but a 9×9 puzzle has 81".
read_not_a_puzzle_because = { $text } is not a puzzle: { $cause }

## Limits.

read_too_many_bytes = the input has more than { $limit } MiB
read_too_many_lines = the input has more than { $limit } lines
read_too_many_puzzles = the input has more than { $limit } puzzles
read_too_many_entries = the input has too many entries for its size to read at once
read_line_too_long = it is longer than { $limit } KiB
read_document_too_large = the document is larger than { $limit } MiB
read_stopped_bytes = reading stopped after { $limit } MiB with no puzzle
read_stopped_lines = reading stopped after { $limit } lines with no puzzle
read_stopped_not_text = reading stopped after { $limit } lines that are not text
read_stopped_work = reading stopped after too many grids or links in a row that hold no puzzle

## Grids in rows.

read_row_count = { $count ->
    [one] the grid has 1 row of { $side } cells, and needs { $side }
   *[other] the grid has { $count } rows of { $side } cells, and needs { $side }
}
read_no_such_size = the grid has { $rows } rows of { $width } cells, which is no size of Sudoku
read_row_unlike_others = row { $number } cannot be split into { $side } cells like the others
read_row_width = row { $number } has { $width } cells, not { $side }
# $size is such as "9×9".
read_rows_not_digits = the rows make a { $size } grid, but their cells are not its digits
read_unclear_columns = it is not clear which { $side } of the { $width } columns are the grid
# $stated is a size too.
read_size_differs = the grid is { $size }, but the line above it says { $stated }
# $place is such as "row 1, column 2".
read_not_a_digit = { $place } holds { $text }, which is not a digit of a { $size } puzzle
read_not_square = the grid is not square
# $top is the highest digit, such as "9" or "G".
read_unclear_zero = 0 may be a digit or an empty cell here: write the digits as 1 to { $top }, and every empty cell as a dot

## Puzzles on one line.

read_rounded = a spreadsheet has rounded the puzzle to the number { $text }: keep that column as text
# A sukaku has nine places for each cell, one for each digit.
read_sukaku_slots = it has 729 characters, but not every digit is in its own slot
read_only_solution = it has a solution in a later column, but no puzzle
# $cause is a clause that says why.
read_bad_code = this puzzle code cannot be read: { $cause }

## The files of SadMan, Simple Sudoku, HoDoKu and Solo.

# [State] is a keyword of the file.
read_state_lacks_givens = the [State] section lacks some of the puzzle's givens
read_not_a_move = { $text } is not a move on a 9×9 grid above it
read_hodoku_cell_count = the HoDoKu grid has { $count } cells, not 81
read_hodoku_candidate = { $text } is not a digit, a row and a column
read_solo_parameters = the parameters of Solo's game are too long
read_solo_seed = this is a random seed of Solo, with no grid inside: copy the game ID instead
read_solo_cell_count = the Solo id does not fill a { $size } grid exactly
read_solo_not_a_digit = the Solo id has no digit of a { $size } puzzle at { $text }
read_solo_walls = the walls of the Solo id do not fill a { $size } grid exactly
read_solo_missing_part = the Solo id ends before its regions, cages or totals
read_solo_extra_part = the Solo id has a part that its parameters do not call for: { $text }

## Killers and jigsaws. $place, $cell and $other_cell are such as "row 1, column 2".

read_notation_cell_count = { $count ->
    [one] the killer or jigsaw has 1 cell, not 81
   *[other] the killer or jigsaw has { $count } cells, not 81
}
read_not_a_cage = { $place } holds { $text }, which is neither a total nor a part of a cage
read_no_such_cage = { $place } joins cage { $number }, which no cell before it opens
read_pointer_off_grid = the pointer at { $place } points off the grid
read_pointer_loop = the pointers from { $place } go round in a loop, and reach no total
read_cage_two_totals = one cage has two totals: { $total } at { $cell } and { $other } at { $other_cell }
read_not_a_cell = a cage or a region lists { $text }, which is not a cell
read_regions_size = the regions are not those of a { $size } grid

## Lists of cells, and programs' arrays.

read_list_no_grid = these numbers are neither the cells of a grid, nor its rows, columns and digits
read_cell_twice = { $place } is listed with two different digits
read_passage_no_puzzle = { $count ->
    [one] it is long, and holds no puzzle in a form that Nonet knows
   *[other] the { $count } lines that start here hold no puzzle in a form that Nonet knows
}

## XML. $column counts the characters of the line.

read_xml_no_puzzle = this XML holds no puzzle in a form that Nonet knows
read_xml_no_game = the OpenSudoku file holds no game
read_xml_entities = XML that defines entities is not read
read_xml_nesting = the XML has more nesting or attributes than a file of puzzles needs
read_xml_too_many_tags = the XML has too many tags for its size
read_xml_too_many_games = the XML holds more than { $limit } games
read_xml_damaged = the XML is damaged at character { $column }
read_xml_cut_short = the XML is cut short: it ends before its last tag closes
read_xml_no_data = the game has no data
read_xml_cell_count = the game has { $count } cells, not 81
read_xml_newer = the game is from a newer OpenSudoku
read_xml_record_count = the game's data does not hold 81 cells

## JSON and save files.

read_json_damaged = the JSON is damaged at character { $column }
read_json_cut_short = the JSON is cut short: it ends before its last bracket closes
read_json_nesting = the JSON has more nesting than a file of puzzles needs
read_json_too_many_items = a list in the JSON has too many items
read_setters_too_large = the puzzle's JSON has more than { $limit } characters
read_json_no_puzzle = this JSON holds no puzzle in a form that Nonet knows
read_save_no_game = the save file holds no game
read_save_game_damaged = game { $number } of the save file is damaged ({ $detail })
read_save_collection_damaged = collection { $number } of the save file cannot be read ({ $detail })
read_save_too_large = the save file is larger than { $limit } MiB
read_save_damaged = the save file is damaged at character { $column }
read_save_cut_short = the save file is cut short: copy or download it again
read_save_other = this is not a Nonet save file
read_save_version = this save file has version { $found }, and this Nonet reads version { $known }: open it in a newer Nonet
read_save_no_list = the save file has no list of games
read_save_too_many_games = there are more than { $limit } games

## Links.

read_link_ordinary = the link { $text } has no grid inside, and links are never fetched
# $site is such as "SudokuPad".
read_link_on_server = this link has no grid inside: its puzzle is kept on the server of { $site }, and links are never fetched
# $cause is a clause that says why.
read_link_bad_puzzle = the link's puzzle cannot be read: { $cause }
read_link_cell_count = the link holds { $count } cells, not 81
read_link_extra_text = the link has { $text } after its 81 cells
# A position is the player's digits and marks.
read_position_newer = the link's position is damaged, or is from a newer Nonet
read_position_damaged = the link's position is damaged: it may have been cut short when it was copied
# Packed means compressed.
read_packed_damaged = the link's packed puzzle is damaged, or was cut short when copied
read_packed_too_large = the link expands to more than { $limit } characters
read_packed_too_many = there are too many packed links to read at once
read_link_too_many_brackets = the puzzle's JSON opens more than { $limit } brackets
read_link_damaged = the link's puzzle is damaged
read_clue_beside_nothing = the { $rule } at { $text } is beside no row or column
read_link_no_grid = the link has no grid
read_link_bad_row = row { $number } of the grid is not a list of { $side } cells

## Variants of Sudoku.

# $rules is one or more of the names below, or another program's own word for a rule.
read_other_rules = this puzzle has rules that Nonet does not play: { $rules }
read_rule_missing = this puzzle is marked { $text }, but those rules are not here in a form that Nonet reads
read_rule_without_puzzle = no puzzle follows the rule { $text }: it must stand above its puzzle
# $outcome is one of the read_proof clauses, and $drawings are some of the names below.
read_written_rules = this puzzle has rules that Nonet does not play: { $outcome }, and its rules say { $text }
read_drawn_rules = this puzzle has rules that Nonet does not play, which are only in its text and drawings ({ $drawings }): { $outcome }
read_drawn_grid = this puzzle has rules that Nonet does not play, which are only in its text and drawings ({ $drawings }): even its grid is a drawing
read_guessed_rules = this puzzle is marked { $text }, which may not mean what Nonet takes it to: { $outcome }
read_borrowed_rules = this puzzle has rules that Nonet does not play: its own solution breaks the rules that Nonet can read, so its marks mean something else
read_proof_givens = its givens alone do not have one solution
read_proof_none = with the rules that Nonet can read it has no solution
read_proof_several = with the rules that Nonet can read it has several solutions
read_proof_other_solution = with the rules that Nonet can read its solution is not the one that it states
read_rules_undecided = this puzzle may have rules that are only in its text and drawings: Nonet could not prove in time that the others give one solution

## The names of rules, as they follow the colon.

read_rule_arrows = arrows
read_rule_diagonals = diagonals
read_rule_cage_labels = labels on cages
read_rule_entropic = entropic lines
read_rule_fog = fog
read_rule_indexing = indexing
read_rule_negative = a negative constraint on { $text }
read_rule_double_arrows = double arrows
read_rule_idle_marks = clues that are empty or unfinished
read_rule_lockout = lockout lines
read_rule_modular = modular lines
read_rule_pill = a pill of { $count } cells in a { $size } grid
read_rule_skyscrapers = skyscrapers
read_rule_slow_thermometers = slow thermometers
read_rule_zipper = zipper lines
read_rule_jigsaw = jigsaw regions
read_rule_kenken = KenKen
read_rule_no_boxes = a grid with no boxes
read_rule_overlapping = overlapping grids, as in Samurai
read_rule_shading = shaded cells
read_rule_killer_cages = killer cages
read_rule_lines = lines
read_rule_markings = markings on the grid
read_rule_sudokuwiki = one of sudokuwiki's variants
read_rule_cages = cages
