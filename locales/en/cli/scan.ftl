## `nonet scan`

scan_in_file = { $file }: { $text }
scan_doubtful = Check these cells against the picture: { $cells }.
# $line is a grid as 81 characters.
scan_clues = Clues:      { $line }
scan_digits = All digits: { $line }
