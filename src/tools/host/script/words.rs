//! The words of one script line.

use crate::picking::Pixel;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// The longest side of a frame, in pixels.
pub(crate) const MAX_SIDE: u32 = 8192;
/// How much of a wrong word is quoted, or compared with the right ones.
const MAX_LETTERS: usize = 32;
/// Word processors turn straight quotes into the last two pairs.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Reads a line from left to right. Spaces, tabs and commas separate words, and `#` ends the line.
#[derive(Clone)]
pub(super) struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Words<'a> {
        Words { rest: line }
    }

    /// Skips to the next word, and says whether there is none.
    pub fn is_empty(&mut self) -> bool {
        self.rest = self.rest.trim_start_matches(is_separator);
        self.rest.is_empty() || self.rest.starts_with('#')
    }

    pub fn word(&mut self) -> Result<&'a str> {
        ensure!(!self.is_empty(), "the line ends too soon");
        let end = self.rest.find(|c| is_separator(c) || c == '#').unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        Ok(word)
    }

    /// Takes the next word only if it is this one.
    pub fn skip(&mut self, expected: &str) -> bool {
        let mut after = self.clone();
        let is_next = after.word().is_ok_and(|word| word.eq_ignore_ascii_case(expected));
        if is_next {
            *self = after;
        }
        is_next
    }

    pub fn precise_number(&mut self, range: RangeInclusive<f64>) -> Result<f64> {
        let word = self.word()?;
        // Text copied from a document may have a typographer's minus.
        let number = match word.replace('−', "-").parse::<f64>() {
            Ok(number) if number.is_finite() => number,
            _ => bail!("{} is not a finite number", quoted(word)),
        };
        let (min, max) = (range.start(), range.end());
        ensure!(range.contains(&number), "{} is not between {min} and {max}", quoted(word));
        Ok(number)
    }

    pub fn number(&mut self, range: RangeInclusive<f32>) -> Result<f32> {
        Ok(self.precise_number(f64::from(*range.start())..=f64::from(*range.end()))? as f32)
    }

    pub fn whole(&mut self, range: RangeInclusive<u32>) -> Result<u32> {
        let number = self.precise_number(f64::from(*range.start())..=f64::from(*range.end()))?;
        ensure!(number.fract() == 0.0, "{number} is not a whole number");
        Ok(number as u32)
    }

    pub fn index(&mut self) -> Result<usize> {
        Ok(self.whole(0..=u32::MAX)? as usize)
    }

    pub fn degrees(&mut self) -> Result<f32> {
        self.number(-360.0..=360.0)
    }

    pub fn pixel(&mut self) -> Result<Pixel> {
        let x = self.precise_number(f64::MIN..=f64::MAX)?;
        let y = self.precise_number(f64::MIN..=f64::MAX)?;
        Ok(Pixel::at(x, y))
    }

    /// The value beside the next word in `choices`. Letter case does not matter.
    pub fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.word()?;
        match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            Some(&(_, value)) => Ok(value),
            None => Err(unknown(word, choices.iter().map(|&(name, _)| name))),
        }
    }

    pub fn on_or_off(&mut self) -> Result<bool> {
        self.one_of(&[("on", true), ("off", false)])
    }

    /// The rest of the line, with its spaces. In quotes it may hold a `#` too.
    pub fn path(&mut self) -> Result<PathBuf> {
        ensure!(!self.is_empty(), "the line ends too soon");
        let before_comment = self.rest.split(" #").next().unwrap_or_default();
        ensure!(
            !before_comment.contains(char::REPLACEMENT_CHARACTER),
            "this name has a letter that is not UTF-8; save the script as UTF-8"
        );
        for (open, close) in QUOTES {
            if let Some(inside) = self.rest.strip_prefix(open) {
                let (path, rest) = inside.split_once(close).context("the quote is not closed")?;
                self.rest = rest;
                return Ok(path.into());
            }
        }
        let (path, comment) = self.rest.split_at(self.rest.find('#').unwrap_or(self.rest.len()));
        ensure!(is_comment(path, comment), "a name with a `#` in it needs quotes");
        self.rest = comment;
        Ok(path.trim_end_matches(is_separator).into())
    }

    /// Calls `read`, which must leave no word over.
    pub fn read_all<T>(&mut self, read: fn(&mut Words) -> Result<T>) -> Result<T> {
        let value = read(self)?;
        ensure!(self.is_empty(), "{} is one word too many", quoted(self.word()?));
        Ok(value)
    }

    /// For a line with any number of points, where `640,5 420,5` could be one point or two.
    pub fn read_unless_ambiguous<T>(&mut self, read: fn(&mut Words) -> Result<T>) -> Result<T> {
        let numbers = self.rest.split('#').next().unwrap_or_default();
        let with_points = decimal_commas_as_points(numbers);
        let value = self.read_all(read)?;
        ensure!(
            with_points == numbers || Words::new(&with_points).read_all(read).is_err(),
            "the commas could separate numbers or be decimal marks; put spaces between numbers, \
             and write 1.5 with a point"
        );
        Ok(value)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// Whether `rest`, which is empty or begins with `#`, is surely not part of the file's name.
/// Read as a comment, the `#1.png` of `shot#1.png` would save a file called `shot`.
fn is_comment(path: &str, rest: &str) -> bool {
    let has_extension = |text: &str| Path::new(text).extension().is_some();
    let is_set_apart = rest.is_empty() || path.ends_with(char::is_whitespace);
    let may_end_a_name = has_extension(rest) && !rest.starts_with("# ");
    is_set_apart || (has_extension(path) && !may_end_a_name)
}

/// Turns each comma between two digits into a point.
fn decimal_commas_as_points(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for index in 1..letters.len().saturating_sub(1) {
        let is_between_digits =
            letters[index - 1].is_ascii_digit() && letters[index + 1].is_ascii_digit();
        if letters[index] == ',' && is_between_digits {
            letters[index] = '.';
        }
    }
    String::from_iter(letters)
}

/// The error for a word that is none of `known`, with the nearest one that is.
pub(super) fn unknown<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let typed: String = word.to_lowercase().chars().take(MAX_LETTERS).collect();
    let nearest = known.min_by_key(|name| strsim::damerau_levenshtein(name, &typed));
    anyhow!("unknown word {}; did you mean `{}`?", quoted(word), nearest.unwrap_or_default())
}

/// A word for a message: cut short, with control characters escaped.
pub(super) fn quoted(word: &str) -> String {
    let safe: String = word.chars().take(MAX_LETTERS).flat_map(char::escape_debug).collect();
    format!("`{safe}`")
}

/// A `--size` such as `1280x720`.
pub(crate) fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let sides = text.split(['x', 'X', '×']).map(|side| side.trim().parse());
    match Vec::from_iter(sides)[..] {
        [Ok(width @ 1..=MAX_SIDE), Ok(height @ 1..=MAX_SIDE)] => Ok([width, height]),
        _ => Err(format!("write it like 1280x720, with each side from 1 to {MAX_SIDE}")),
    }
}
