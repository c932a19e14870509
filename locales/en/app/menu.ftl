## The game's menu

menu_title = This game
menu_clues = { $count ->
    [one] 1 clue
   *[other] { $count } clues
}
menu_help = Help
menu_board = Board
menu_elsewhere = Take it elsewhere
menu_check = Check now
menu_reveal = Reveal cell
menu_why_not = Why not?
menu_review = Review
menu_fill_notes = Fill in notes
menu_checkpoints = Checkpoints
menu_restart = Restart
menu_play_again = Play again
menu_watch = Watch the solver
menu_analyse = Analyse or edit
menu_save = Save
menu_print = Print

## After Restart

menu_restarted = The board is cleared. Undo brings it back.
menu_already_clear = The board is clear already.
menu_clock_restarted = There was no move to clear. The clock starts again.
menu_fresh_clock = Fresh clock
menu_started_afresh = This is a new game. The old one is deleted.
menu_back_to_old = Bring it back
# Among the facts of a puzzle with other rules, in place of its rating.
menu_rating_classic_only = SE rates only classic puzzles
