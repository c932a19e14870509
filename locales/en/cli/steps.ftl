## `nonet steps`, and the steps of a hint.

# $technique is a name, such as "Hidden single", and $reason is whole sentences.
steps_named_reason = { $technique }: { $reason }
steps_none = No step applies.
