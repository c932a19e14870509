## `nonet generate --pdf`. Options are not translated.

worksheet_written = { $puzzles ->
    [one] { $pages ->
        [one] Wrote { $file }: { $puzzles } puzzle, { $pages } page.
       *[other] Wrote { $file }: { $puzzles } puzzle, { $pages } pages.
    }
   *[other] { $pages ->
        [one] Wrote { $file }: { $puzzles } puzzles, { $pages } page.
       *[other] Wrote { $file }: { $puzzles } puzzles, { $pages } pages.
    }
}
# $site is the address http://127.0.0.1:3000.
worksheet_local_site = The QR codes lead to { $site }, which no phone can reach. Name your server with --site, or use --no-qr.

## Why the PDF cannot be written.

worksheet_shares_output_with_json = The PDF cannot be written to standard output: --json writes there too.
worksheet_output_is_terminal = The PDF cannot be written to standard output: that is a terminal.
worksheet_file_is_folder = The PDF cannot be written to { $file }: that is a folder.
worksheet_no_folder = The PDF cannot be written to { $file }: its folder does not exist.
# $error is the operating system's own words.
worksheet_unwritable = The PDF cannot be written to { $file }: { $error }.
