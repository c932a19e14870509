## What the coach's pages share

coach_out_of_budget = The search reached its limit before it had an answer.
coach_no_technique_title = No such technique
coach_no_technique_cause = There is no technique called “{ $name }”.
coach_all_techniques = See all techniques
# A card's heading and its text, as a screen reader says them.
coach_card_spoken = { $heading }. { $text }
coach_next = Next
coach_left_out = { $count ->
    [one] One of your digits is wrong, and is left off the board.
   *[other] { $count } of your digits are wrong, and are left off the board.
}
