## What the browser's tab, search engines and link previews show

page_title = Nonet · Sudoku
page_description = Sudoku that teaches: every hint is a reason you can follow on the board.

## Notices beside the grid, when the page cannot start

page_browser_too_old = Nonet cannot run in this browser. It needs Safari 16.4 (iOS 16.4), Chrome 100 or Firefox 115, or a later version, with WebAssembly turned on.
page_needs_javascript = Nonet needs JavaScript and WebAssembly to be played.
page_not_loaded = Nonet could not be loaded. Try reloading.
# $cause is the browser's own message.
page_not_started = Nonet could not start ({ $cause }). Try reloading.

## The answer to a request for a script or a style sheet that this version does not have

page_no_such_file = The page has no such file.
