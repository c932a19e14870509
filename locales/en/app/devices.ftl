## The page

devices_title = Devices and data
devices_no_games = A game is saved from its first move. No account is needed.
devices_list_heading = Devices
devices_link = Link a device
devices_enter_code = Enter a code or key
devices_key_heading = Recovery key
devices_data_heading = My data

## The list of linked devices. $when is a date and a time.

devices_none = Linked devices share their games, statistics and settings.
devices_this = This device
devices_last_seen = Last seen { $when }
devices_linked_at = Linked { $when }
devices_unlink = Unlink
# $name is the device's name, and $seen is devices_this or devices_last_seen.
devices_unlink_label = Unlink { $name }, { $seen }
devices_unlink_this_warning = This device will stop sharing its moves. It can keep its copy of the games, and the server keeps yours for your other devices and your recovery key.
devices_unlink_other_warning = That device will stop sharing its moves, and any that it has not sent yet will stay on it. It keeps its copy of the games, and needs a new code to link again.
devices_unlink_keep = Keep it linked
devices_unlink_confirm = Unlink it
devices_unlinking = Unlinking…
devices_unlinked = Unlinked.

## The recovery key

devices_key_about = If you lose every device, or clear this browser, a recovery key brings your games back.
devices_key_exists = You have one.
devices_key_make = Make a recovery key
devices_key_make_new = Make a new recovery key
devices_key_making = Making a key…
devices_key_replace_warning = A new key cancels every key that you have now. Your devices stay linked.
devices_key_keep = Keep my key
devices_key_replace = Replace my key
# $cause is a whole sentence.
devices_key_failed = { $cause } Your old key may have been cancelled, so make another.
devices_key_advice = Write it down or keep it in a password manager: it is shown only now. Whoever has it can read and delete your games.
devices_key_copy = Copy

## Exporting and deleting

devices_data_about = The server holds your games, your collections, your settings and the list of your devices. The export has all of it but what you deleted, and Nonet can open its games and collections.
devices_export = Export all my data
devices_exporting = Gathering…
# $files is 2 or more.
devices_export_parts = The export is in { $files } files. Keep them all.
# $cause is a whole sentence.
devices_export_partial = The export has only what is on this device. { $cause }
devices_delete = Delete all my data
devices_delete_warning = This deletes every game, collection and setting from the server and from this device, and unlinks the others. It cannot be undone.
devices_delete_unlinked_warning = This device is unlinked, so this erases only this browser's copy. What the server has can be deleted from a device that is still linked, or after entering the recovery key.
devices_delete_keep = Keep my data
devices_delete_confirm = Delete for good
devices_deleting = Deleting…
