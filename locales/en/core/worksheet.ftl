## On the printed page. The built-in font has Latin, Greek and Cyrillic letters.

worksheet_default_title = Sudoku
worksheet_answers = Answers
worksheet_footer = Nonet · page { $number } of { $count }
# Before the line on which a pupil writes their name.
worksheet_name = Name

## The heading of a section. $kind is such as "Killer".

worksheet_section_heading = { $title } · { $section }
worksheet_section_size = { $level } { $size }
worksheet_section_kind = { $level } { $kind }
worksheet_section_size_kind = { $level } { $size } { $kind }

## The label of a grid. In a class set, each pupil has a numbered copy of every puzzle.

worksheet_puzzle = Puzzle { $number }
worksheet_copy = Copy { $pupil }
worksheet_copy_puzzle = Copy { $pupil }, puzzle { $number }

## The instruction under the title. $block is "box", or "region" for a jigsaw.

# $last is the highest digit, such as "9" or "16".
worksheet_rule_numbers = Fill the grid so that each row, column and { $block } holds 1 to { $last }.
# $last is the last letter, such as "G".
worksheet_rule_letters = Fill the grid so that each row, column and { $block } holds 1 to 9 and A to { $last }.
# For a page with grids of several sizes.
worksheet_rule_mixed = Fill the grid so that each row, column and { $block } holds every symbol.
# $label is such as "Puzzle 2". $text is its title, or a rule that the others on the page lack.
worksheet_about_one = { $label }: { $text }
# Follows the rule, on a page with QR codes.
worksheet_scan = Scan a code to play with hints.

## Sizes of paper.

worksheet_paper_a4 = A4
worksheet_paper_letter = Letter
worksheet_paper_a5 = A5
worksheet_paper_six_by_nine = 6×9 in

## Why there is no worksheet. $most is a limit, and $count is what was asked for.

worksheet_error_count = A worksheet holds from 1 to { $most } puzzles, copies included, not { $count }. In a class set, the number of puzzles is for each pupil.
worksheet_error_book_count = A book holds from 1 to { $most } puzzles, not { $count }.
worksheet_error_answers_per_page = A page holds from 1 to { $most } answers, not { $count }.
worksheet_error_footer_length = A footer has at most { $most } characters, and this one has { $count }.
worksheet_error_pupils = A class set is for 2 to { $most } pupils, not { $count }.
worksheet_error_title_length = A title has at most { $most } characters, and this one has { $count }.
# $character comes in quotes: 'Ж'.
worksheet_error_title_character = The title cannot hold { $character } without a font file that has it. The built-in font has Latin, Greek and Cyrillic letters.
worksheet_error_footer_character = The footer cannot hold { $character } without a font file that has it. The built-in font has Latin, Greek and Cyrillic letters.
worksheet_error_font = This font file cannot be embedded. It must be a whole .ttf, .otf or .ttc file with outlines, and not a web font or a variable .otf.
worksheet_error_font_size = A font file has at most { $megabytes } MB.
worksheet_error_no_room = The page leaves no room for puzzle { $number }. Try fewer on a page, larger paper, smaller margins or no QR codes.
# $text, $part and $word are what was typed, in quotes.
worksheet_error_distance = A distance is a number and its unit, such as 12mm or 0.5in, not { $text }.
worksheet_error_page_size = A page’s size is its width and height, each from { $least } to { $most } mm, such as 140x216mm or 5.5x8.5in, not { $text }.
worksheet_error_recipe_part = Each part of a recipe has a whole number and one level, such as 30 easy or 10 hard 6x6 killer, not { $part }.
worksheet_error_recipe_word = A recipe has numbers, levels, sizes such as 6x6, and rules such as killer. { $word } is none of those.
# $site is what was typed, in quotes.
worksheet_error_site = The site must be a web address of at most { $most } characters, such as https://sudoku.example, not { $site }.
worksheet_error_not_proper = Puzzle { $number } does not have exactly one solution, so it has no answer to print.
worksheet_error_removals = Puzzle { $number } starts with candidates removed, which a worksheet does not show.
worksheet_error_undecided = The search ended before puzzle { $number } was solved, graded and copied.
worksheet_error_no_class_set = Puzzle { $number } cannot be shuffled, and too few others of its rules, size and level can be made for a class.
worksheet_error_link_too_long = The link to puzzle { $number } is too long for a QR code. Leave the codes out.
