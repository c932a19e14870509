## The sign that says where the moves are: a word, and then the whole reason.
## $fault is a sentence about the browser's storage, and $error one about the server.

saving_synced = Synced
saving_syncing = Syncing
saving_saved_here = Saved here
saving_offline = Offline
saving_not_synced = Not synced
saving_saving = Saving
saving_not_saved = Not saved
saving_synced_reason = Every move is on this device and on the server.
saving_saved_here_reason = Every move is on this device, and on its way to the server.
saving_offline_reason = The server cannot be reached. Moves are saved on this device, and go up when it is back.
saving_dismiss = OK
saving_not_synced_reason = Saved on this device only. { $error }
saving_server_only_reason = Every move is on the server only. { $fault }
saving_saving_reason = Moves are on their way to the server. { $fault }
saving_not_saved_reason = Not saved: keep this tab open. { $fault } { $error }
saving_progress = Syncing your games: { $done } of { $total }
saving_storage_warning = { $fault } Your moves are kept only if they reach the server.

## Faults of the browser's storage

saving_blocked = This browser blocks storage.
saving_full = This browser's storage is full or closed.
saving_not_erased = This browser would not erase its games. Clear its data for this site.
saving_unreadable = A saved game could not be read.
saving_unreadable_not_sent = A saved game could not be read, so it was not sent.
