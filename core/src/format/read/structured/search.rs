//! Walks through a document, and picks its puzzles from all that has the shape of a grid.

use std::collections::BTreeSet;

use nonet_messages::t;

use super::claims::Claims;
use super::keys::{Label, Role, may_name_mask};
use super::value::Value;
use super::{maps, shapes};
use crate::format::entry::plain_title;
use crate::format::error::{malformed, quoted};
use crate::format::notations::resembles_code;
use crate::format::read::answers::{added, extends};
use crate::format::read::entries::Entries;
use crate::format::read::memory;
use crate::format::{Entry, Fault, MAX_ENTRIES, ReadError};
use crate::grid::{Candidate, Cell, DigitSet, HouseKind, Puzzle, Rules, Size};
use crate::solve::Budget;

/// The puzzles of a document that starts on `line` and has so many bytes. `None` if it has no grid.
pub(super) fn puzzles_in(
    document: &Value,
    line: usize,
    bytes: usize,
    budget: &mut Budget,
) -> Result<Option<Entries>, ReadError> {
    let mut search = GridSearch { found: Vec::new(), bytes_used: 0, bytes, budget };
    let claims = search.visit(document, Label::default())?;
    if let Some(claims) = &claims {
        // A killer needs no grid of givens.
        if let Some(size) = claims.size_of_cages() {
            search.add(Ok(Puzzle::empty(size).into()), Label::default())?;
        }
        if let Some(error) = claims.without_puzzle()
            && search.found.is_empty()
            && search.bytes_used > 0
        {
            return Err(error);
        }
        search.apply(claims, 0)?;
    }
    let mut found = search.found;
    let Some(best) = found.iter().map(|grid| grid.standing).min() else { return Ok(None) };
    // A damaged puzzle keeps its place among those that have the same key.
    let keys: BTreeSet<&str> =
        found.iter().filter(|grid| grid.standing == best).map(|grid| grid.key).collect();
    found.retain(|grid| {
        grid.standing == best || (grid.standing == GridRank::Doubtful && keys.contains(grid.key))
    });
    let placed = |mut grid: Found| {
        match &mut *grid.entry {
            Ok(entry) => entry.line = line,
            Err(error) => error.line = Some(line),
        }
        grid.entry
    };
    Ok(Some(Entries::Found(found.into_iter().map(placed).collect::<Vec<_>>().into_iter())))
}

struct GridSearch<'v, 'b> {
    found: Vec<Found<'v>>,
    bytes_used: usize,
    bytes: usize,
    budget: &'b mut Budget,
}

struct Found<'v> {
    entry: Box<Result<Entry, ReadError>>,
    key: &'v str,
    standing: GridRank,
}

/// How surely a grid is one of the document's puzzles. Only those of the best standing are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum GridRank {
    Puzzle,
    Progress,
    /// It may be any table of numbers.
    Doubtful,
    Extra,
    Solution,
    /// It has only ones and blanks.
    Mask,
}

impl GridRank {
    fn of(entry: &Result<Entry, ReadError>, label: Label) -> Self {
        let puzzle = entry.as_ref().ok().map(|entry| &entry.puzzle);
        let looks_real = puzzle.is_some_and(|puzzle| {
            let digits: DigitSet = puzzle.clues().map(|clue| clue.digit).collect();
            !puzzle.rules().is_classic()
                || (digits.len() > 2 && (puzzle.size() >= Size::NINE || puzzle.clash().is_none()))
        });
        let is_mask = puzzle.is_some_and(|puzzle| {
            puzzle.clue_count() > puzzle.size().get()
                && puzzle.clues().all(|clue| clue.digit.get() == 1)
        });
        let is_full = puzzle.is_some_and(|puzzle| !puzzle.values().contains(&None));
        match label.role {
            // Nonet's own JSON has this key, and its puzzle may be a full grid.
            Role::Givens if label.key == "puzzle" => Self::Puzzle,
            _ if is_mask => Self::Mask,
            _ if is_full => Self::Solution,
            Role::Extra => Self::Extra,
            _ if label.names_other_thing && !looks_real => Self::Doubtful,
            Role::Progress => Self::Progress,
            _ => Self::Puzzle,
        }
    }
}

impl<'v> GridSearch<'v, '_> {
    /// Returns what the value claims, if it holds no puzzle to which that could belong.
    fn visit(&mut self, value: &'v Value, label: Label<'v>) -> Result<Option<Claims>, ReadError> {
        let start = self.found.len();
        let mut claims = None;
        if let Some(mut grids) = shapes::grids(value) {
            let lists_boxes =
                ["boxes", "blocks"].iter().any(|key| label.key.eq_ignore_ascii_case(key));
            grids.try_for_each(|grid| {
                self.add(if lists_boxes { grid.map(with_rows_as_boxes) } else { grid }, label)
            })?;
        } else if let Some(text) = value.text().filter(|text| !text.is_empty()) {
            // This keeps a solution from standing in for a puzzle that cannot be read.
            if label.role == Role::Givens && !label.names_other_thing {
                let error = Fault::NoPuzzle.because(t!(read_not_a_puzzle, text = quoted(text)));
                self.add(
                    Err(error),
                    Label { names_other_thing: true, role: Role::Unknown, ..label },
                )?;
            }
        } else if let Value::List(items) = value {
            for item in items {
                claims = Claims::joined(claims, self.visit(item, label)?);
            }
        } else if let Some(entry) = own_object(value) {
            self.add(entry, label.inside("puzzle"))?;
        } else {
            claims = self.visit_record(value, label)?;
        }
        if let Some(claims) = claims
            .take_if(|_| self.found[start..].iter().any(|grid| grid.standing == GridRank::Puzzle))
        {
            self.apply(&claims, start)?;
        }
        Ok(claims)
    }

    fn visit_record(
        &mut self,
        record: &'v Value,
        label: Label<'v>,
    ) -> Result<Option<Claims>, ReadError> {
        let start = self.found.len();
        let (mut claims, mut givens) = (None, Vec::new());
        for (key, member) in record.members() {
            let (first, label) = (self.found.len(), label.inside(key));
            claims = Claims::joined(claims, self.visit(member, label)?);
            let is_odd_table = matches!(&self.found[first..], [only] if !only.is_sound());
            let regions = is_odd_table.then(|| maps::regions_of(member)).flatten();
            if regions.is_some() {
                self.found.truncate(first);
            }
            let jigsaw = regions.and_then(|regions| Claims::of_regions(key, regions, false));
            match Claims::of(key, member)
                .filter(|it| it.names_rule() || jigsaw.is_none())
                .or(jigsaw)
            {
                // The puzzles under a key such as "killer" are of that kind, and those beside it are not.
                Some(named)
                    if named.names_rule() && self.found[first..].iter().any(Found::is_playable) =>
                {
                    self.apply(&Claims::of_key(key).unwrap_or(named), first)?
                }
                Some(named) if named.names_rule() => {
                    self.found.truncate(first);
                    claims = Claims::joined(claims, Some(named));
                }
                hinted => claims = Claims::joined(claims, hinted),
            }
            if let [Found { standing: GridRank::Puzzle, .. }] = self.found[first..]
                && Label::default().inside(key).role == Role::Givens
            {
                givens.push(first);
            }
        }
        self.apply_mask(record, start);
        // Beside givens that are named as such, any other grid is at most the same puzzle played on.
        if let [only] = givens[..] {
            for (index, grid) in self.found.iter_mut().enumerate().skip(start) {
                if index != only && grid.standing == GridRank::Puzzle {
                    grid.standing = GridRank::Progress;
                }
            }
            if let Some(removed @ Value::List(_)) = record.get(&["removed"]) {
                self.found[only].change(|entry| Ok(without_candidates(entry, removed)));
            }
        }
        self.join_progress(start);
        if let Some(title) = record.get(&["title", "name"]).and_then(Value::text) {
            let title = plain_title(title);
            self.bytes_used += title.len() * (self.found.len() - start);
            memory::check_found(self.bytes_used, self.bytes)?;
            self.found[start..]
                .iter_mut()
                .for_each(|grid| grid.change(|entry| Ok(entry.titled(Some(&title)))));
        }
        Ok(claims)
    }

    fn add(&mut self, entry: Result<Entry, ReadError>, label: Label<'v>) -> Result<(), ReadError> {
        let standing = GridRank::of(&entry, label);
        self.bytes_used += memory::bytes_of(&entry) + 2 * size_of::<Found>();
        memory::check_found(self.bytes_used, self.bytes)?;
        if self.found.len() == 2 * MAX_ENTRIES {
            return Err(Fault::TooLarge.because(t!(read_too_many_puzzles, limit = MAX_ENTRIES)));
        }
        self.found.push(Found { entry: Box::new(entry), key: label.key, standing });
        Ok(())
    }

    /// Gives the grids from `start` on the rules that are claimed, or refuses them.
    fn apply(&mut self, claims: &Claims, start: usize) -> Result<(), ReadError> {
        for grid in &mut self.found[start..] {
            let before = memory::bytes_of(&grid.entry);
            grid.change(|entry| claims.apply(entry, self.budget));
            self.bytes_used += memory::bytes_of(&grid.entry).saturating_sub(before);
            memory::check_found(self.bytes_used, self.bytes)?;
        }
        Ok(())
    }

    /// Parts the record's first grid into givens and other digits, if a mask beside it says how.
    fn apply_mask(&mut self, record: &Value, start: usize) {
        let is_board = |grid: &&mut Found| {
            matches!(grid.standing, GridRank::Puzzle | GridRank::Progress | GridRank::Solution)
        };
        let Some(grid) =
            self.found[start..].iter_mut().filter(is_board).min_by_key(|grid| grid.standing)
        else {
            return;
        };
        let Ok(entry) = &mut *grid.entry else { return };
        let mut masks = record
            .members()
            .iter()
            .filter(|(key, mask)| matches!(mask, Value::List(_)) && may_name_mask(key));
        if let Some(masked) = masks.find_map(|(_, mask)| maps::masked(entry, mask, self.budget)) {
            (*entry, grid.standing) = (masked, GridRank::Puzzle);
        }
    }

    /// Gives the digits of each game in progress to the puzzle that it continues.
    fn join_progress(&mut self, start: usize) {
        let found = &mut self.found[start..];
        for index in 0..found.len() {
            let (GridRank::Progress, Ok(Entry { puzzle: later, .. })) =
                (found[index].standing, &*found[index].entry)
            else {
                continue;
            };
            if self.budget.spend(found.len() as u64).is_err() {
                return;
            }
            let later = later.clone();
            let puzzles = found.iter_mut().filter(|grid| grid.standing == GridRank::Puzzle);
            let mut entries = puzzles.filter_map(|grid| grid.entry.as_mut().as_mut().ok());
            if let Some(entry) =
                entries.find(|entry| entry.placed.is_empty() && extends(&later, &entry.puzzle))
            {
                entry.placed = added(&later, &entry.puzzle);
                found[index].standing = GridRank::Extra;
            }
        }
    }
}

impl Found<'_> {
    /// Whether it was read, and its givens do not clash.
    fn is_sound(&self) -> bool {
        self.entry
            .as_ref()
            .as_ref()
            .is_ok_and(|entry| self.has_rules() || entry.puzzle.clash().is_none())
    }

    fn has_rules(&self) -> bool {
        self.entry.as_ref().as_ref().is_ok_and(|entry| !entry.puzzle.rules().is_classic())
    }

    /// Whether it is surely a puzzle, and not a list of cages.
    fn is_playable(&self) -> bool {
        const FEWEST_CLUES: usize = 17;
        let clues = self.entry.as_ref().as_ref().map_or(0, |entry| entry.puzzle.clue_count());
        self.standing == GridRank::Puzzle
            && self.is_sound()
            && (clues >= FEWEST_CLUES || self.has_rules())
    }

    fn change(&mut self, change: impl FnOnce(Entry) -> Result<Entry, ReadError>) {
        let entry = std::mem::replace(&mut *self.entry, Err(malformed("")));
        *self.entry = entry.and_then(change);
    }
}

/// The puzzle of Nonet's own JSON, if it has rules. Its `code` holds them, and its `puzzle` does not.
fn own_object(record: &Value) -> Option<Result<Entry, ReadError>> {
    let code = record.get(&["code"])?.text().filter(|code| Puzzle::has_code_mark(code))?;
    let (line, _) = (record.get(&["puzzle"])?.text()?, record.get(&["rules"])?);
    match Puzzle::from_code(code) {
        Ok(puzzle) => (puzzle.to_string() == line).then(|| Ok(puzzle.into())),
        Err(cause) => resembles_code(code).then(|| Err(malformed(t!(read_bad_code, cause)))),
    }
}

/// Takes out the candidates that Nonet's own JSON lists as `removed`.
fn without_candidates(mut entry: Entry, removed: &Value) -> Entry {
    let size = entry.puzzle.size();
    let candidate = |item: &Value| {
        let [row, col, digit] = ["row", "col", "digit"].map(|key| item.get(&[key])?.index());
        let cell = Cell::numbered(row?, col?).filter(|&cell| size.contains(cell))?;
        Some(cell.with(size.digit(digit?)?))
    };
    // Other programs list the cells that were emptied under the same key.
    let removed: Vec<Candidate> = removed.items().filter_map(candidate).collect();
    if !removed.is_empty() {
        entry.puzzle = entry.puzzle.with_removed(removed);
    }
    entry
}

/// The puzzle whose boxes are the rows of this one.
fn with_rows_as_boxes(entry: Entry) -> Entry {
    let size = entry.puzzle.size();
    let boxes =
        size.houses_of_kind(HouseKind::Box).flat_map(|house| size.geometry().house_cells(house));
    let clues =
        boxes.zip(entry.puzzle.values()).filter_map(|(cell, digit)| Some(cell.with((*digit)?)));
    Puzzle::of_clues(Rules::classic(size), clues).into()
}
