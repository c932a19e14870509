//! Maps key presses to commands, on any keyboard layout. `docs/playing.md` lists them.

use nonet_core::grid::{Digit, HouseKind, Size, Symbols};
use nonet_messages::t;

use super::Motion;
use crate::settings::{MoveKeys, Settings};

/// What the digit keys write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Digit,
    Corner,
    Centre,
    Colour,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];

    pub fn name(self) -> &'static str {
        [t!(play_mode_digit), t!(play_mode_corner), t!(play_mode_centre), t!(play_mode_colour)]
            [self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A number key or a letter digit, and the mode that its modifiers ask for.
    Type(Typed, Option<Mode>),
    Erase(Option<Mode>),
    Go {
        motion: Motion,
        extend: bool,
    },
    SelectAll,
    /// Selects the cursor's digit everywhere.
    SelectSame,
    Escape,
    SetMode(Mode),
    NextMode,
    Undo,
    Redo,
    Hint,
    /// Says yes to what is on offer: applying a hint, that the notes are complete, or the ending.
    Accept,
    ToggleCandidates,
    /// Goes to the next or the previous piece of a hint's evidence.
    Walk {
        forward: bool,
    },
    Pause,
    ListKeys,
    Read(HouseKind),
    /// The next digit asks where it can go.
    AskWhere,
    /// The next digit picks that candidate in the cursor's cell.
    PickCandidate,
    /// Gives the focus to the combinations of the selected cell's cage.
    GoToCombinations,
    Zoom {
        closer: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// 0 to 9.
    Numeral(usize),
    Letter(Digit),
}

/// A `KeyboardEvent`.
#[derive(Clone, Debug, Default)]
pub struct Key {
    pub code: String,
    pub key: String,
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub control: bool,
    pub alt: bool,
    pub num_lock: bool,
}

/// What decides whether a letter is a digit, a move or a command.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub size: Size,
    pub symbols: Symbols,
    pub move_keys: MoveKeys,
}

impl Context {
    pub fn new(size: Size, Settings { symbols, move_keys, .. }: Settings) -> Self {
        Self { size, symbols, move_keys }
    }
}

impl Key {
    pub fn command(&self, context: Context) -> Option<Command> {
        if let Some(command) = self.numeral_command() {
            return Some(command);
        }
        if let Some(letter) = self.letter() {
            return self.letter_command(letter, context);
        }
        let go = |motion| Command::Go { motion, extend: self.shift || self.control };
        Some(match self.key.as_str() {
            "Backspace" | "Delete" => Command::Erase(self.forced_mode(self.shift)),
            "?" => Command::ListKeys,
            // These belong to the browser: going back, zooming the page.
            _ if self.alt => return None,
            "ArrowUp" => go(Motion::Up),
            "ArrowDown" => go(Motion::Down),
            "ArrowLeft" => go(Motion::Left),
            "ArrowRight" => go(Motion::Right),
            _ if self.control => return None,
            "Home" => go(Motion::RowStart),
            "End" => go(Motion::RowEnd),
            "Escape" => Command::Escape,
            "Enter" => Command::SelectSame,
            " " => Command::NextMode,
            "+" | "=" => Command::Zoom { closer: true },
            "-" => Command::Zoom { closer: false },
            _ => return None,
        })
    }

    /// Digits are read from the key's place, since modifiers and layouts change its character.
    fn numeral_command(&self) -> Option<Command> {
        let on_numpad = self.code.starts_with("Numpad");
        let place = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"));
        // An on-screen keyboard may give no place at all.
        let text = place.unwrap_or(if self.code.is_empty() { &self.key } else { "" });
        if self.alt {
            return None;
        }
        let numeral: usize = text.parse().ok()?;
        let types_itself = self.key == text;
        let shift = if on_numpad {
            // Windows reports Shift with the numpad as the unshifted navigation key.
            self.shift || (self.num_lock && !types_itself)
        } else {
            // AZERTY needs Shift for the digit itself.
            self.shift && !types_itself
        };
        // Ctrl+0 resets the browser's zoom.
        (numeral > 0 || !self.control)
            .then(|| Command::Type(Typed::Numeral(numeral), self.forced_mode(shift)))
    }

    /// The letter printed on the key; its place, where the layout or Alt gives no Latin letter.
    fn letter(&self) -> Option<char> {
        let mut typed = self.key.chars();
        match (typed.next()?, typed.next()) {
            (letter, None) if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase()),
            (other, None) if other.is_ascii() => None,
            _ => self.code.strip_prefix("Key")?.chars().next(),
        }
    }

    fn letter_command(&self, letter: char, context: Context) -> Option<Command> {
        let Context { size, symbols, move_keys } = context;
        if self.control {
            return match letter {
                'A' => Some(Command::SelectAll),
                'Z' if !self.shift => Some(Command::Undo),
                'Z' | 'Y' => Some(Command::Redo),
                _ => None,
            };
        }
        let digit = Digit::from_symbol(letter).filter(|&digit| size.digits().contains(digit));
        if symbols == Symbols::Letters
            && !self.alt
            && let Some(digit) = digit
        {
            return Some(Command::Type(Typed::Letter(digit), self.forced_mode(self.shift)));
        }
        if let (false, Some(motion)) = (self.alt, self.motion(letter, move_keys)) {
            return Some(Command::Go { motion, extend: self.shift });
        }
        Some(match letter {
            'Z' => Command::SetMode(Mode::Digit),
            'X' => Command::SetMode(Mode::Corner),
            'C' => Command::SetMode(Mode::Centre),
            'V' => Command::SetMode(Mode::Colour),
            'H' => Command::Hint,
            'Y' => Command::Accept,
            'K' => Command::GoToCombinations,
            'M' => Command::ToggleCandidates,
            'N' => Command::Walk { forward: !self.shift },
            'P' => Command::Pause,
            'Q' => Command::PickCandidate,
            'R' => Command::Read(HouseKind::Row),
            'T' => Command::Read(HouseKind::Column),
            'S' => Command::Read(HouseKind::Box),
            'W' => Command::AskWhere,
            _ => return None,
        })
    }

    /// WASD is a shape on the keyboard, and so goes by place. HJKL goes by its letters, as in vi.
    fn motion(&self, letter: char, keys: MoveKeys) -> Option<Motion> {
        let index = match keys {
            MoveKeys::Arrows => None,
            MoveKeys::Wasd => ["KeyW", "KeyA", "KeyS", "KeyD"].iter().position(|&c| c == self.code),
            MoveKeys::Hjkl => ['K', 'H', 'J', 'L'].iter().position(|&other| other == letter),
        };
        Some([Motion::Up, Motion::Left, Motion::Down, Motion::Right][index?])
    }

    fn forced_mode(&self, shift: bool) -> Option<Mode> {
        match (self.control, shift) {
            (true, true) => Some(Mode::Colour),
            (true, false) => Some(Mode::Centre),
            (false, true) => Some(Mode::Corner),
            (false, false) => None,
        }
    }
}

/// Puts two numerals together where a grid shows 10 and up as numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NumberEntry {
    tens: Option<usize>,
}

impl NumberEntry {
    /// The values that are complete after this key. 0 means erase.
    pub fn push(&mut self, typed: Typed, Context { size, symbols, .. }: Context) -> Vec<usize> {
        let numeral = match typed {
            Typed::Numeral(numeral) => numeral,
            Typed::Letter(digit) => return vec![digit.get()],
        };
        let mut complete = Vec::new();
        match self.flush() {
            Some(tens) if tens * 10 + numeral <= size.get() => return vec![tens * 10 + numeral],
            earlier => complete.extend(earlier),
        }
        if symbols == Symbols::Numbers && (10..=size.get()).contains(&(numeral * 10)) {
            self.tens = Some(numeral);
        } else {
            complete.push(numeral);
        }
        complete
    }

    pub fn is_waiting(self) -> bool {
        self.tens.is_some()
    }

    /// Gives up waiting for a second numeral.
    pub fn flush(&mut self) -> Option<usize> {
        self.tens.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn context(side: usize, symbols: Symbols) -> Context {
        Context::new(Size::new(side).unwrap(), Settings { symbols, ..Settings::default() })
    }

    /// `held` lists `shift`, `control`, `alt` and `num-lock`.
    fn press(side: usize, code: &str, key: &str, held: &str) -> Option<Command> {
        let key = Key {
            code: code.into(),
            key: key.into(),
            shift: held.contains("shift"),
            control: held.contains("control"),
            alt: held.contains("alt"),
            num_lock: held.contains("num-lock"),
        };
        key.command(context(side, Symbols::Letters))
    }

    fn types(numeral: usize, mode: Option<Mode>) -> Option<Command> {
        Some(Command::Type(Typed::Numeral(numeral), mode))
    }

    #[test]
    fn modifiers_choose_the_mode_on_qwerty() {
        assert_eq!(press(9, "Digit1", "1", ""), types(1, None));
        assert_eq!(press(9, "Digit1", "!", "shift"), types(1, Some(Mode::Corner)));
        assert_eq!(press(9, "Digit1", "1", "control"), types(1, Some(Mode::Centre)));
        assert_eq!(press(9, "Digit0", "0", "control"), None);
    }

    #[test]
    fn azerty_enters_digits_with_or_without_shift() {
        assert_eq!(press(9, "Digit2", "2", "shift"), types(2, None));
        assert_eq!(press(9, "Digit2", "é", ""), types(2, None));
        assert_eq!(press(9, "Digit6", "-", ""), types(6, None));
        assert_eq!(press(9, "KeyW", "z", "control"), Some(Command::Undo));
        assert_eq!(press(9, "KeyQ", "a", "control"), Some(Command::SelectAll));
        assert_eq!(press(9, "KeyM", "?", "shift"), Some(Command::ListKeys));
    }

    #[test]
    fn shift_with_the_numpad_on_windows_is_a_corner_mark() {
        assert_eq!(press(9, "Numpad8", "8", "num-lock"), types(8, None));
        assert_eq!(press(9, "Numpad8", "ArrowUp", "num-lock"), types(8, Some(Mode::Corner)));
        assert_eq!(press(9, "Numpad8", "ArrowUp", ""), types(8, None));
    }

    #[test]
    fn a_letter_that_is_a_digit_needs_alt_to_be_a_command() {
        let twelve = Typed::Letter(Digit::new(12).unwrap());
        assert_eq!(press(9, "KeyC", "c", ""), Some(Command::SetMode(Mode::Centre)));
        assert_eq!(press(12, "KeyC", "c", ""), Some(Command::Type(twelve, None)));
        assert_eq!(press(12, "KeyC", "ç", "alt"), Some(Command::SetMode(Mode::Centre)));
        assert_eq!(press(16, "KeyH", "h", ""), Some(Command::Hint));
        assert_eq!(press(9, "KeyH", "р", ""), Some(Command::Hint));
    }

    #[test]
    fn letters_move_by_a_setting_and_alt_then_gives_their_commands() {
        let press = |side, move_keys, code: &str, key: &str, alt| {
            let key = Key { code: code.into(), key: key.into(), alt, ..Key::default() };
            key.command(Context { move_keys, ..context(side, Symbols::Letters) })
        };
        let go = |motion| Some(Command::Go { motion, extend: false });
        assert_eq!(press(9, MoveKeys::Arrows, "KeyW", "w", false), Some(Command::AskWhere));
        assert_eq!(press(9, MoveKeys::Wasd, "KeyW", "w", false), go(Motion::Up));
        // AZERTY has Q in the place of A.
        assert_eq!(press(9, MoveKeys::Wasd, "KeyA", "q", false), go(Motion::Left));
        assert_eq!(press(9, MoveKeys::Hjkl, "KeyJ", "j", false), go(Motion::Down));
        assert_eq!(press(9, MoveKeys::Hjkl, "KeyH", "h", true), Some(Command::Hint));
        let thirteen = Command::Type(Typed::Letter(Digit::new(13).unwrap()), None);
        assert_eq!(press(16, MoveKeys::Wasd, "KeyD", "d", false), Some(thirteen));
    }

    #[test]
    fn two_numerals_make_one_number_only_where_the_grid_has_it() {
        let enter = |side, numerals: &[usize]| {
            let mut entry = NumberEntry::default();
            let numbers = context(side, Symbols::Numbers);
            let mut values: Vec<usize> =
                numerals.iter().flat_map(|&n| entry.push(Typed::Numeral(n), numbers)).collect();
            values.extend(entry.flush());
            values
        };
        assert_eq!(enter(16, &[1, 6]), [16]);
        assert_eq!(enter(16, &[1, 7]), [1, 7]);
        assert_eq!(enter(25, &[2, 0, 2]), [20, 2]);
        assert_eq!(enter(9, &[1, 1]), [1, 1]);
    }
}
