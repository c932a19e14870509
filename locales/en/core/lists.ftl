## What stands between the items of a list.

list_comma = {", "}
list_semicolon = {"; "}
# Before the last item, when all of them hold.
list_and = {" and "}
# Before the last item, when one of them holds.
list_or = {" or "}
# Between the sentences of a paragraph.
list_sentences = {" "}
