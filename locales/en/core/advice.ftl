### What a review suggests practising. $technique is a technique's name, and its summary follows.

## What happened $count times in the game.

# $time is such as “2:30”, as the review’s timeline has it.
advice_stuck = { $count ->
    [1] You were stuck for { $time } when “{ $technique }” was the way on.
    [2] Twice you were stuck, for { $time } in all, when “{ $technique }” was the way on.
   *[other] { $count } times you were stuck, for { $time } in all, when “{ $technique }” was the way on.
}
advice_asked_for_help = { $count ->
    [1] Once you asked for help when “{ $technique }” was the way on.
    [2] Twice you asked for help when “{ $technique }” was the way on.
   *[other] { $count } times you asked for help when “{ $technique }” was the way on.
}
advice_unproved_digit = { $count ->
    [1] Once you wrote a digit that was not yet proved, when “{ $technique }” was the way on.
    [2] Twice you wrote a digit that was not yet proved, when “{ $technique }” was the way on.
   *[other] { $count } times you wrote a digit that was not yet proved, when “{ $technique }” was the way on.
}
advice_mistake = { $count ->
    [1] Once you made a mistake when “{ $technique }” was the way on.
    [2] Twice you made a mistake when “{ $technique }” was the way on.
   *[other] { $count } times you made a mistake when “{ $technique }” was the way on.
}
advice_clash = { $count ->
    [1] Once you wrote a digit that its row, column or box already had. Look along all three before you write.
    [2] Twice you wrote a digit that its row, column or box already had. Look along all three before you write.
   *[other] { $count } times you wrote a digit that its row, column or box already had. Look along all three before you write.
}

## When nothing stands out: one of the first two, and then the third.

advice_clean_game = A clean, steady game.
advice_no_weak_technique = No one technique held you up.
advice_next_technique = For harder puzzles, practise “{ $technique }”.
