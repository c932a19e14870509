//! Houses that the rules imply but do not draw, such as windoku's five hidden windows.

use super::bits::Cells;

/// Some lines hold every digit equally often, and so do any separate houses inside them. If those
/// leave just a house's worth of cells, these hold every digit once.
pub(super) fn hidden_houses(side: usize, houses: &[Cells]) -> Vec<Cells> {
    let (rows, columns) = (&houses[..side], &houses[side..2 * side]);
    let crossed = |lines: &[Cells], house: Cells| {
        let lines = lines.iter().filter(|&&line| !(line & house).is_empty());
        lines.fold(Cells::NONE, |all, &line| all | line)
    };
    let grid = crossed(rows, Cells::EVERY);
    let is_window = |house: &Cells| crossed(rows, *house) != grid;
    let mut windows: Vec<Cells> = houses[3 * side..].iter().copied().filter(is_window).collect();
    let drawn = windows.len();
    let mut areas: Vec<Cells> = windows
        .iter()
        .flat_map(|&window| [rows, columns].map(|lines| crossed(lines, window)))
        .collect();
    areas.push(grid);
    for mut rest in areas {
        for &window in &windows {
            if window.is_subset(rest) {
                rest = rest - window;
            }
        }
        if rest.len() == side && !houses.contains(&rest) && !windows.contains(&rest) {
            windows.push(rest);
        }
    }
    windows.split_off(drawn)
}
