//! The characters of a board's lines, and their stand-ins in ASCII.

/// How an edge between cells is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Blank,
    Light,
    Heavy,
    /// A box's border where a cage reaches across it.
    HeavyDashed,
}

impl Stroke {
    pub fn across(self) -> char {
        [' ', '─', '━', '╍'][self as usize]
    }

    pub fn down(self) -> char {
        [' ', '│', '┃', '╏'][self as usize]
    }
}

/// Where these strokes meet.
pub fn corner(strokes: [Stroke; 4]) -> char {
    // A row for each weight upwards and downwards, and a column for each to the left and the right.
    const CORNERS: [&str; 9] = [
        " ╶╺╴─╼╸╾━",
        "╷┌┍┐┬┮┑┭┯",
        "╻┎┏┒┰┲┓┱┳",
        "╵└┕┘┴┶┙┵┷",
        "│├┝┤┼┾┥┽┿",
        "╽┟┢┧╁╆┪╅╈",
        "╹┖┗┚┸┺┛┹┻",
        "╿┞┡┦╀╄┩╃╇",
        "┃┠┣┨╂╊┫╉╋",
    ];
    match strokes {
        [Stroke::Blank, Stroke::Blank, left, right] if left == right => left.across(),
        [up, down, Stroke::Blank, Stroke::Blank] if up == down => up.down(),
        _ => {
            let [up, down, left, right] = strokes.map(|stroke| (stroke as usize).min(2));
            CORNERS[3 * up + down].chars().nth(3 * left + right).expect("each row has nine")
        }
    }
}

pub fn to_ascii(character: char) -> char {
    match character {
        '─' => '-',
        '│' => '|',
        '━' => '=',
        '┃' => '#',
        '╍' => '~',
        '╏' => ':',
        '╲' => '\\',
        '╱' => '/',
        '╳' => 'x',
        '░' => '%',
        '·' => '.',
        '\u{2500}'..='\u{257f}' => '+',
        other => other,
    }
}
