## Opening several files at once.

# $file is a file's name, and $cause a whole sentence on why an entry of it cannot be read.
files_fault = { $file }: { $cause }
# $format and $other are names in the menu of formats.
files_not_written = Nothing was saved, since “{ $format }” cannot hold puzzle { $number }. “{ $other }” holds any puzzle.
files_unknown_code = Puzzle { $number } cannot be read. It may need a newer Nonet.
