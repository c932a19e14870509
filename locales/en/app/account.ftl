## Erasing and deleting

account_erased_by_other_tab = Another tab has erased the games in this browser.
account_erased_here = This browser's copy of the games is erased. Nothing was deleted elsewhere.
account_deleted_here_only = Your data is deleted from this browser. The server does not know this device, so nothing was deleted there.
account_deleted = Your data is deleted, from the server and from this browser.
account_deletion_unanswered = The server did not answer, so it may not have deleted anything. This browser still has your games. Try again.
account_not_deleted_unlinked = Nothing was deleted. This device is unlinked, so only a device that is still linked, or the recovery key, can reach the server's copy.
# $error is a whole sentence.
account_not_deleted = Nothing was deleted. { $error }

## Changes that this device did not ask for

account_device_lost = One of your devices is no longer linked, so its moves will not reach this one.
account_brought_along = Another of your devices was linked to more games, and brought this one along.
account_forgotten = The server no longer knew this device, so its games are saved there anew. Link your devices again, and make a new recovery key if you had one.

## The dialog that links another device

account_pairing_title = Link a device
account_pairing_waiting = Getting a code…
account_pairing_have_code = I have a code from another device
account_pairing_done = The other device is linked.
account_pairing_instructions = On the other device, scan this, or open { $address } and enter the code.
account_pairing_warning = { $minutes ->
    [one] It works once, within 1 minute. Whoever uses it can read and change your games.
   *[other] It works once, within { $minutes } minutes. Whoever uses it can read and change your games.
}

## The dialog of a device that was unlinked

account_unlinked_title = This device is unlinked
account_unlinked_text = It was unlinked, or its games were deleted from the server, so it has stopped syncing. It still has its own copy of the games.
account_unlinked_keep = Keep them as a new player
account_unlinked_kept = The games on this device are kept.
account_unlinked_erase = Erase them
account_unlinked_warning = Moves that this device had not sent are nowhere else, and will be lost.
account_unlinked_not_now = Not now
account_unlinked_confirm = Erase for good
