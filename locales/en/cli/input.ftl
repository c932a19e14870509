## Where a problem is. $problem is a sentence about one puzzle.

input_at_line = Line { $line }: { $problem }
input_in_file = { $file }: { $problem }

## Input that cannot be used. $error is the operating system's own words.

input_unreadable = The input cannot be read: { $error }.
input_file_unreadable = { $file } cannot be read: { $error }.
input_too_few_puzzles = { $file } has fewer than { $number } puzzles.
input_line_too_long = A line of the input is longer than { $kibibytes } KiB.
