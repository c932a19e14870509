## The form

print_source = What to print
print_source_new = New puzzles
print_source_own = The one I am playing
print_count = Number of puzzles
print_per_page = Puzzles on a page
print_paper = Paper
print_sheet_title = Title
print_sheet_title_placeholder = Sudoku
print_answers = Answer key
print_qr_codes = QR codes, to play with hints
print_qr_codes_local = The codes lead to this page's address, which only this computer can open. For phones, open Nonet by its address on the network.
print_class_set = Class set
print_class_set_about = Each pupil gets the same puzzles in disguise: equally hard, with other solutions.
print_class_set_about_variants = Each pupil gets other puzzles of the same kind and level.
print_pupils = Pupils

## The pages, and what can be done with them

print_title = Worksheets
print_download = Download PDF
print_print = Print
print_other_puzzles = Other puzzles
print_command = The same in a terminal
print_preview = Preview of the pages
# $whole and $tenths are the two parts of a width in millimetres, such as 7.5.
print_summary = { $pages ->
    [one] 1 page, with cells { $whole }.{ $tenths } mm wide.
   *[other] { $pages } pages, with cells { $whole }.{ $tenths } mm wide.
}
print_small_cells = That is small to write in: try fewer on a page.

## While the worksheet is being made

print_making = Making puzzle { $number } of { $wanted }
print_typesetting = Setting out the pages
print_cancel = Cancel
print_resume = Carry on
print_cancelled = The worksheet is not finished.
# $cause is one or more whole sentences that say why no puzzle was found.
print_no_puzzle = { $cause } Try other puzzles, a lower level or a smaller size.
