### The summaries of forcing chains and nets.

## A supposition fails. These follow link_suppose. $on_one_digit is true for Nishio.

forcing_inner_trials = { $count ->
    [one] One more candidate then fails when it is tried in turn.
   *[other] Then { $count } more candidates fail when each is tried in turn.
}
forcing_empty_cell = { $on_one_digit ->
    [true] Following that digit alone leaves { $cell } with no candidate, which is impossible.
   *[false] Following what that forces leaves { $cell } with no candidate, which is impossible.
}
forcing_no_place = { $on_one_digit ->
    [true] Following that digit alone leaves { $house } with no place for { $digit }, which is impossible.
   *[false] Following what that forces leaves { $house } with no place for { $digit }, which is impossible.
}
# $total is one of the area clauses in variants.ftl.
forcing_broken_total = Following what that forces breaks a total: { $total }, and no digits are left that would do.
forcing_dead_end = { $on_one_digit ->
    [true] Following that digit alone leaves no way to finish, which is impossible.
   *[false] Following what that forces leaves no way to finish, which is impossible.
}

## All of $count cases agree. $cells and $digits are joined by "or", and more than five are counted.

forcing_places = The { $digit } of { $house } must go in { $cells }.
forcing_many_places = The { $digit } of { $house } must go in one of { $count } cells.
forcing_digits = { $cell } must be { $digits }.
forcing_many_digits = { $cell } must be one of { $count } digits.
forcing_cases_agree = { $count ->
    [2] Follow what each choice forces, and either way the result is the same.
   *[other] Follow what each choice forces, and in every case the result is the same.
}
