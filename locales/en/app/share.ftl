## Sharing a link

share_title = Share
share_what = What to send
share_puzzle = The puzzle
share_position = My position
share_link = Link
share_copy_link = Copy link
# The title that goes with the link to another app.
share_subject = A Sudoku
share_qr = QR code
share_too_long_for_qr = This link is too long for a QR code.
share_other_sites = Open on another site
share_save_as = Save as…
share_qr_picture = QR code of the link

## Saving a file

share_save_title = Save to a file
share_format = Format
share_include_marks = Include my digits and marks
share_whole_game = The whole game, with its marks, time and undo history.
share_contents = Contents
share_download = Download
share_copy = Copy
share_strikes_left_out = The combinations that you struck out are left out. A save file keeps them.
