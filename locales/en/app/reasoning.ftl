## A run of steps that the coach shows on the board.

# $technique is a link with the technique's name. The step's reason follows the space.
reasoning_technique = { $steps ->
    [1] { $technique }.{" "}
   *[other] { $technique } ({ $step } of { $steps }).{" "}
}
reasoning_next_step = Next step
reasoning_first_step = First step
