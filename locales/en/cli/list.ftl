## `nonet count`

list_more_than = more than { $count }
list_at_least = at least { $count }
list_count_cut_short = The search ended before every solution was counted. Allow it more with --timeout.

## `nonet list`

list_too_long = A list to sort or filter has at most { $most } puzzles.
list_summary = Kept { $kept } of { $count }.{ $ungraded ->
    [0] {""}
    [one] {" "}1 has no level or rating to go by.
   *[other] {" "}{ $ungraded } have no level or rating to go by.
}

## `nonet convert --to canonical`

list_no_canonical_form = Only a classic 9×9 puzzle with no candidates removed has a canonical form.
