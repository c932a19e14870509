## The streak

daily_streak_label = Streak
daily_streak = { $days ->
    [0] No streak
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
daily_streak_done = Today is done.
daily_streak_start = Solve any of today's puzzles to start a streak.
daily_streak_extend = Solve any of today's puzzles to add to it.
daily_streak_longest = { $days ->
    [one] Your longest was 1 day.
   *[other] Your longest was { $days } days.
}
daily_streak_unsure = It may be longer: some days are not on this device, and could not be fetched.

## The page, and one date's puzzles

daily_title = Daily puzzles
daily_wrong_clock = This device's date is wrong.
# $cause is a clause that says what is wrong with the date.
daily_bad_date = The link holds no date: { $cause }.
# $date, here and below, is a date in words, such as "3 May 2026".
daily_heading_today = Today, { $date }
daily_heading = { $weekday }, { $date }
daily_today = Back to today
# $time is such as "7:05". $help is a list of the daily_help messages: "2 hints, 1 check".
daily_solved = Solved in { $time }, { $help }
daily_not_started = Not started

## Why a date's puzzles are missing. $shown is the number that are not missing.

daily_future = These puzzles come out on the day, by this device's calendar.
daily_before_archive = The archive begins on { $date }.
daily_fetching = Fetching the puzzles…
daily_not_made = { $shown ->
    [0] This date's puzzles have not been made yet.
   *[other] This date's other puzzles have not been made yet.
}
daily_offline = { $shown ->
    [0] This date's puzzles are not on this device, and you are offline or the server is down.
   *[other] This date's other puzzles are not on this device, and you are offline or the server is down.
}
# $cause is a whole sentence.
daily_fetch_failed = { $shown ->
    [0] This date's puzzles could not be fetched. { $cause }
   *[other] This date's other puzzles could not be fetched. { $cause }
}

## The archive's calendar

daily_archive = Archive
daily_previous_month = Previous month
daily_next_month = Next month
daily_legend = A disc is a day of a streak; a ring was solved later.
# $solved is the number of the date's puzzles that are solved.
daily_date_solved = { $date }, { $solved } solved
daily_date_solved_later = { $date }, { $solved } solved later

## The heads of the calendar's columns, in two letters

daily_monday = Mo
daily_tuesday = Tu
daily_wednesday = We
daily_thursday = Th
daily_friday = Fr
daily_saturday = Sa
daily_sunday = Su

## The result to share

daily_result_heading = Nonet daily, { $date }
# Such as "Easy in 7:05, 2 hints, 1 check".
daily_result_line = { $level } in { $time }, { $help }

## Items of the list of help that a player had

daily_help_hints = { $count ->
    [one] 1 hint
   *[other] { $count } hints
}
daily_help_checks = { $count ->
    [one] 1 check
   *[other] { $count } checks
}
daily_help_reveals = { $count ->
    [one] 1 revealed cell
   *[other] { $count } revealed cells
}
# The game began with digits from a link or a file.
daily_help_head_start = a head start
daily_help_none = no help
