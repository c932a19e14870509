## The progress bar. $done and $total count puzzles, and $time is the time so far, such as "3s".

output_progress = { $done } done, { $time }
output_progress_of_total = { $done } of { $total }, { $time }

## Failures that end any command. $error is the operating system's own words.

output_unwritable = The results cannot be written: { $error }.
output_no_randomness = The system gives no random numbers: { $error }.
output_crashed = A fault in Nonet stopped the work here.

## Above a puzzle with rules. $label is such as "Diagonal, Killer", and $summaries are whole sentences.

output_rules = { $label }: { $summaries }
