## The name of a device in a player's list. $browser is such as Firefox, and $system such as Android.

device_browser_on_system = { $browser } on { $system }
device_unknown_browser_on_system = A browser on { $system }
device_unknown_browser = A browser
