## `nonet scan`

scan_in_file = { $file }: { $text }
scan_doubtful = Check these cells against the picture: { $cells }.
scan_not_proper = These clues do not have exactly one solution, so one is probably misread or missing.
# $line is a grid as 81 characters.
scan_clues = Clues:      { $line }
scan_digits = All digits: { $line }
