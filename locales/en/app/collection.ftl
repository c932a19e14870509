## All collections

collection_title = Collections
collection_none_yet = A collection is a list of puzzles that you keep, work through and can print. Open a file of puzzles, or have some made.
collection_open_file = Open a file of puzzles
collection_generate = Have a collection made
collection_make = Make and keep
collection_stay = They are kept once all are made, so stay on this page until then.
collection_too_many = A collection holds at most { NUMBER($most) } puzzles.
collection_progress = { NUMBER($solved) } of { NUMBER($count) } solved
collection_missing = This collection is not on this device. It may have been deleted, or belong to a device that is not linked to this one.

## Keeping and restoring

collection_name = Name
collection_default_name = My puzzles
collection_keep = Keep as a collection
collection_keep_about = Keep these puzzles to track which you have solved, to sort and print them, and to have them on your other devices.
collection_too_long_to_keep = This list is too long to keep whole: a collection holds { NUMBER($most) } puzzles.
collection_keep_first = Keep the first of them
collection_not_stored = This browser’s storage is full or blocked, so the collection was not saved here.
# $cause is a sentence.
collection_not_synced = “{ $name }” is not the same on all your devices. { $cause }
collection_not_restored = “{ $name }” was not restored, nor any after it. { $cause }
collection_count = { $count ->
    [one] 1 collection
   *[other] { $count } collections
}
collection_restore = { $count ->
    [one] Restore 1 collection
   *[other] Restore { $count } collections
}
collection_restored = { $count ->
    [one] The collection is on this device.
   *[other] All { $count } collections are on this device.
}
collection_see_all = See collections

## One collection

collection_play = Play the next
collection_shown_are_solved = Every puzzle shown is solved. Change the filters for the rest.
collection_more = More
collection_more_title = This collection
collection_delete = Delete this collection
collection_deleted = “{ $name }” is deleted.
collection_rename = Rename
collection_renamed = It is now called “{ $name }”.
collection_save = { $count ->
    [one] Save the 1 puzzle shown as a file
   *[other] Save the { NUMBER($count) } puzzles shown as a file
}
collection_writing = Writing the file
collection_saved = { $count ->
    [one] Saved 1 puzzle.
   *[other] Saved { NUMBER($count) } puzzles.
}
collection_keep_shown = Copy them to a new collection
# On the result of one of its puzzles.
collection_standing = { NUMBER($solved) } of { NUMBER($count) } solved in “{ $name }”

## Sorting and filtering

collection_show = Show
collection_show_all = All
collection_show_unsolved = Unsolved
collection_show_solved = Solved
collection_show_copies = Duplicates
collection_order = Order
collection_order_place = As listed
collection_order_easiest = Easiest first
collection_order_hardest = Hardest first
collection_order_lowest = Lowest rating first
collection_order_highest = Highest rating first
collection_order_fewest = Fewest clues first
collection_order_most = Most clues first
collection_shown = { $count ->
    [0] No puzzle is shown.
    [one] 1 puzzle
   *[other] { NUMBER($count) } puzzles
}
collection_finding_levels = Finding levels: { $percent }%
collection_finding_ratings = Finding ratings: { $percent }%
collection_copies = { $count ->
    [one] 1 puzzle repeats another, perhaps in disguise.
   *[other] { NUMBER($count) } puzzles repeat others, perhaps in disguise.
}
collection_remove_copies = Remove duplicates

## One puzzle. $number is its place in the list.

collection_titled = { NUMBER($number) }. { $title }
collection_unreadable = Needs a newer Nonet
collection_copy_of = Duplicate of { NUMBER($number) }
collection_remove = Remove puzzle { NUMBER($number) }
collection_not_undone = The collection has been deleted meanwhile, so nothing came back.
collection_removed = { $count ->
    [one] Puzzle removed.
   *[other] { NUMBER($count) } puzzles removed.
}
