// Puzzles with rules. Each `line` is a code, which is how a link holds them.
export const VARIANTS = {
  // 6×6, with no givens. Its first two cages are 5 in r1c1 and r2c1, and 11 in r1c2 and r2c2.
  killer: {
    line: "yP4mirNVce1O2yqNVadCbp_U9dCb96pWG1u6arT5V-9quL5KmwAAAAAA",
    solution: "264513351426613254542631435162126345",
  },
  // 6×6. Region 1 is r1c1 to r1c3, r2c1, r2c2 and r3c1.
  jigsaw: {
    line: "yNoCpaipgV7U1UCk1NqYFJTajQKbUWqgV022wUpWABkr5ozlQ",
    solution: "215436641325352641123564436152564213",
  },
  // 9×9.
  diagonalWindoku: {
    line: "yc4MhCkIcgKINbLsJ6h_e7IDtek-QEtmYmAHEYvRcGw_Q",
    solution: "284915673965837241713426895829761354476358129531294786147583962398642517652179438",
  },
  // A 9×9 killer with diagonals and windows.
  mixed: {
    line: "ya-DIQpCHIRPG1S9t4_rfvrUDprUDZvWzdkWsaifNbwi1jVLIbx-1qIj1l-2bQjMrFjuZevrUBHZWpXrahdDWomtoyrtu3T2sRke1iV-2-dFqdUWJoUAFkAUKEBBKJgNdNWtFBYaQ",
    solution: "841692375976853124325174968193427856782516493654389217218735649569248731437961582",
  },
  // 6×6, “Dawn” by Ada, with its first two rows empty. It has a thermometer from r1c1 through r2c1 to r2c2, a white dot
  // after r1c3, a sandwich of 9 and an X-sum of 8 left of row 1, a little killer of 7 from r1c5, and an arrow in row 3.
  marks: {
    line: "yN5XirCYghbZTcesq6hNbbdWMheLKhJbbc_6IjC7t00FkYVyc3uTawthA5OrYyuZAwuDg2PJcFI7e3shA2OrG1kIAD___9S_wgqlEY2mw",
    solution: "264513351426613254542631435162126345",
  },
  // 9×9, anti-knight and non-consecutive, with its first row empty.
  unmarked: {
    line: "ycpEhQkAA____________LSbvJ3bcNABgJOlOA6mGOdSuQl5KKW3uKI2GYkg",
    solution: "186359724359724186724186359241863597597241863863597241635972418972418635418635972",
  },
};
