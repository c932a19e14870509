## The page

review_title = Review
review_working = Going through the game
review_unfinished = A game can be reviewed once it is finished.
review_advice = What to practise
review_drill = Drill: { $technique }
# A moment is a marked point of the game: a stall, a mistake, or some help.
review_moment = Moment
review_searching = Looking for the reason
review_next_moment = Next moment
review_sum_up = Sum up
review_moments = Moments
review_slider = Play time
review_slider_value = { $time }, move { $number } of { $moves }

## The summary. $time, here and below, is such as "7:05".

review_summary_imported = Mostly from a link or a file
review_summary_with_level = { $level }, solved in { $time }
# $counts is a list of the four messages below.
review_counts = { CAPITAL($counts) }.
review_count_stalls = { $count ->
    [0] no long stalls
    [one] 1 long stall
   *[other] { $count } long stalls
}
review_count_mistakes = { $count ->
    [0] no mistakes
    [one] 1 mistake
   *[other] { $count } mistakes
}
review_count_lost = { $count ->
    [one] You also ruled out a true candidate.
   *[other] You also ruled out { $count } true candidates.
}
review_count_hints = { $count ->
    [0] no hints
    [one] 1 hint
   *[other] { $count } hints
}
review_count_unproved = { $count ->
    [0] no unproved digits
    [one] 1 unproved digit
   *[other] { $count } unproved digits
}
review_about_unproved = An unproved digit is right, but was written before a technique gave it.
review_unchecked = { $count ->
    [one] There was no time to look for the reasons of 1 digit.
   *[other] There was no time to look for the reasons of { $count } digits.
}

## A move. It changed $count cells; if only one, that is $cell, such as "r1c2".

review_move_heading = Move { $number } of { $moves }
review_move_undo = { $count ->
    [0] After { $time }, you undid a move that changed no cell.
    [one] After { $time }, you undid a move in { $cell }.
   *[other] After { $time }, you undid a move in { $count } cells.
}
review_move_redo = { $count ->
    [0] After { $time }, you redid a move that changed no cell.
    [one] After { $time }, you redid a move in { $cell }.
   *[other] After { $time }, you redid a move in { $count } cells.
}
review_move_hint = { $count ->
    [0] After { $time }, you applied a hint to no cells.
    [one] After { $time }, you applied a hint to { $cell }.
   *[other] After { $time }, you applied a hint to { $count } cells.
}
review_move_reveal = { $count ->
    [0] After { $time }, you revealed no cells.
    [one] After { $time }, you revealed { $cell }.
   *[other] After { $time }, you revealed { $count } cells.
}
review_move_write = { $count ->
    [0] After { $time }, you wrote { $digit } in no cells.
    [one] After { $time }, you wrote { $digit } in { $cell }.
   *[other] After { $time }, you wrote { $digit } in { $count } cells.
}
review_move_erase = { $count ->
    [0] After { $time }, you erased no cells.
    [one] After { $time }, you erased { $cell }.
   *[other] After { $time }, you erased { $count } cells.
}
review_move_notes = { $count ->
    [0] After { $time }, you changed the notes of no cells.
    [one] After { $time }, you changed the notes of { $cell }.
   *[other] After { $time }, you changed the notes of { $count } cells.
}
review_move_colours = { $count ->
    [0] After { $time }, you changed the colours of no cells.
    [one] After { $time }, you changed the colours of { $cell }.
   *[other] After { $time }, you changed the colours of { $count } cells.
}
review_move_other = { $count ->
    [0] After { $time }, you changed no cells.
    [one] After { $time }, you changed { $cell }.
   *[other] After { $time }, you changed { $count } cells.
}
review_move_fill = After { $time }, you filled in the notes.
review_move_return = After { $time }, you went back to an earlier board.
review_move_import = After { $time }, you opened this position.

## A moment's title

review_stall = Stuck for { $time }
review_wrong_digit = Wrong: { $digit } in { $cell }
review_lost_candidate = Crossed out: { $digit } in { $cell }
review_unproved = Unproved: { $digit } in { $cell }
review_hint = A hint
review_check = A check
review_reveal = A revealed cell

## A moment's text

review_lost_candidate_detail = That cell needed its { $digit }.
review_unproved_detail = It was right, but the techniques of this level did not yet give it.
review_check_passed = No digit was wrong.
review_already_wrong = { $count ->
    [one] A wrong digit was already on your board.
   *[other] { $count } wrong digits were already on your board.
}
# The steps follow.
review_way_on = The shortest way on:
review_free_choice = The puzzle left a free choice here.
