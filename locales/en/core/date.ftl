## Dates. $month is from 1 to 12, $day is the day of the month, and $year has four digits.

# A day, such as "9 March 2026".
date_day = { $month ->
    [1] { $day } January { $year }
    [2] { $day } February { $year }
    [3] { $day } March { $year }
    [4] { $day } April { $year }
    [5] { $day } May { $year }
    [6] { $day } June { $year }
    [7] { $day } July { $year }
    [8] { $day } August { $year }
    [9] { $day } September { $year }
    [10] { $day } October { $year }
    [11] { $day } November { $year }
   *[other] { $day } December { $year }
}
# A month, such as "March 2026".
date_month = { $month ->
    [1] January { $year }
    [2] February { $year }
    [3] March { $year }
    [4] April { $year }
    [5] May { $year }
    [6] June { $year }
    [7] July { $year }
    [8] August { $year }
    [9] September { $year }
    [10] October { $year }
    [11] November { $year }
   *[other] December { $year }
}
# A clause that says why some text is not a date.
date_malformed = a date is a day of the calendar, written like 2026-03-09

## The days of the week

date_monday = Monday
date_tuesday = Tuesday
date_wednesday = Wednesday
date_thursday = Thursday
date_friday = Friday
date_saturday = Saturday
date_sunday = Sunday
