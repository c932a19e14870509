## A puzzle's title and its setter's name.

rule_title_by_setter = { $title }, by { $setter }
rule_by_setter = A puzzle by { $setter }

## How to know a mark without colour. $rule is one of the rule_kind words, here and below.

rule_look = Each { $rule } { $look ->
    [hollow] is wide and hollow.
    [perforated] has a row of holes.
    [diamonds] ends in two diamonds.
    [stripes] is striped, and any letters show which cells belong together.
    [dots] is dotted, and matches any other that has one of its letters.
    [bars] stands between two bars.
    [box] stands in a square frame.
   *[plain] is plain, with nothing at its ends.
}

## Where a rule is broken. Its statement follows. Each cell is as in grid_cell.

rule_broken = The { $rule } at { $cell } is broken.
rule_broken_edge = The { $rule } between { $first } and { $second } is broken.
rule_broken_clue = The { $rule } of { $total } that starts at { $cell } is broken.
rule_broken_unmarked = The digits at { $first } and at { $second } break a rule.

## What a screen reader says of a cell's part in a rule, as one item in a list of facts.
## $other, $before and $next are rule_part_neighbour, or as in grid_cell. $count is a number of cells.

rule_part_numbered = { $rule } marked { $number }
rule_part_neighbour = the cell { $way ->
    [nw] above left
    [n] above
    [ne] above right
    [w] on the left
    [e] on the right
    [sw] below left
    [se] below right
   *[s] below
}
rule_part_beside = { $rule } in { $other }
rule_part_area = in the { $rule } that starts at { $first }
rule_part_edge = { $rule } with { $other }
# $place is the cell's among the four, in reading order.
rule_part_corner = { $rule } of { $digits } at its { $place ->
    [0] bottom right
    [1] bottom left
    [2] top right
   *[3] top left
} corner
rule_part_clue = cell { $place } of { $count } from the { $rule } of { $total } { $way ->
    [nw] above left
    [n] above
    [ne] above right
    [w] on the left
    [e] on the right
    [sw] below left
    [se] below right
   *[s] below
}
rule_part_twin = { $rule } of { $other }
# $pill is the number of cells in the circle or pill.
rule_part_pill = { $pill ->
    [1] circle of the { $count }-cell arrow that starts in { $next }
   *[other] digit { $place } of { $pill } in the pill of the { $count }-cell arrow that starts in { $next }
}
rule_part_bulb = bulb of the { $count }-cell { $rule } that goes on to { $next }
rule_part_first = start of the { $count }-cell { $rule } that goes on to { $next }
rule_part_last = end of the { $count }-cell { $rule } that comes from { $before }
rule_part_line = cell { $number } of { $count } on the { $rule } from { $before } to { $next }
