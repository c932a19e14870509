## Why a list of puzzles is not kept.

collection_error_version = This collection is of version { $version }, which needs a newer Nonet.
collection_error_count = A collection holds from 1 to { $most } puzzles, not { $count }.
collection_error_bytes = The puzzles and titles of a collection may take { $megabytes } MB, and these take more. Keep them as several.
collection_error_name = A collection needs a name, on one line and of at most { $most } characters.
collection_error_damaged = This collection is damaged: its parts disagree about the number of puzzles.
collection_error_too_many = You can keep { $most } collections. Delete one to make room.
