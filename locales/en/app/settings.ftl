## The settings

settings_title = Settings
settings_language = Language
# The first choice in the list of languages.
settings_language_of_browser = As the browser
# "locales" is the name of a folder, and is not translated.
settings_language_about = The translations are model-made. To correct one, edit its sentence in the folder “locales” of Nonet’s source and send the change, or tell whoever runs this site.
# $language is a language's own name, such as "Deutsch".
settings_language_unloaded = { $language } could not be loaded. A language needs a network the first time.
settings_theme = Theme
settings_theme_system = System
settings_theme_light = Light
settings_theme_dark = Dark
settings_theme_contrast = High contrast
settings_checking = Mark mistakes
settings_checking_off = Off
settings_checking_clashes = Clashes only
settings_checking_solution = Against the solution
settings_input = Input
settings_cell_first = Cell first
settings_digit_first = Digit first
settings_symbols = Digits above 9
settings_letters = Letters
settings_numbers = Numbers
settings_move_keys = Keys that move
settings_arrows = Arrows only
settings_wasd = WASD too
settings_hjkl = hjkl too
settings_move_keys_about = Hold Alt to give such a letter's usual command, such as Alt+H for a hint.
settings_completing = When a row, column, box or digit is complete
settings_sound = Play a sound
settings_vibration = Vibrate
settings_short_cuts = Short cuts
settings_offer_ending = Offer to finish when only singles are left
settings_tap_lone_note = Tap a lone note to place it
settings_above_board = Beside the board
settings_show_timer = Show the timer
settings_show_rating = Show the SE rating
settings_show_sync = Show the sync sign even when all is well
settings_notes = Candidates and notes
settings_show_candidates = Show all candidates
settings_strike_candidates = Strike out shown candidates with the note keys
settings_fill_notes = Fill in the notes when a game starts
settings_clear_peer_notes = Hide the peers' notes when a digit is placed
settings_warn_of_notes = Warn of a note that cannot be right
settings_fixed_marks = Keep each corner mark in its own place
settings_hints = Hints
settings_hint_places = Always give coordinates, such as r3c5 for row 3, column 5
settings_highlight = Highlight
settings_light_houses = The selected cell's row, column and box
settings_light_digit = Every instance of the selected digit
settings_light_notes = That digit among notes and candidates
settings_light_pairs = Cells with two candidates
