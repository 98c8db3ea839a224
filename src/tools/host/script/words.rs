//! The words of one script line.

use crate::picking::Pixel;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// The widest and the tallest frame, in pixels.
pub(super) const SIDES: RangeInclusive<u32> = 1..=8192;

/// What is left of a line. Spaces, tabs and commas separate words, and `#` ends the line.
pub(crate) struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    pub fn is_empty(&mut self) -> bool {
        self.0 = self.0.trim_start_matches(is_separator);
        self.0.is_empty() || self.0.starts_with('#')
    }

    pub fn word(&mut self) -> Result<&'a str> {
        ensure!(!self.is_empty(), "the line ends too soon");
        let end = self.0.find(|c| is_separator(c) || c == '#').unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at(end);
        self.0 = rest;
        Ok(word)
    }

    pub fn number(&mut self, range: RangeInclusive<f64>) -> Result<f64> {
        let word = self.word()?;
        // Text copied from a document may have a typographer's minus.
        let number = word.replace('−', "-").parse().ok().filter(|n: &f64| n.is_finite());
        let number = number.with_context(|| format!("{} is not a finite number", quoted(word)))?;
        let (min, max) = (range.start(), range.end());
        ensure!(range.contains(&number), "{} is not between {min} and {max}", quoted(word));
        Ok(number)
    }

    pub fn whole(&mut self, range: RangeInclusive<u32>) -> Result<u32> {
        let number = self.number(f64::from(*range.start())..=f64::from(*range.end()))?;
        ensure!(number.fract() == 0.0, "{number} is not a whole number");
        Ok(number as u32)
    }

    pub fn pixel(&mut self) -> Result<Pixel> {
        Ok(Pixel::at(self.number(f64::MIN..=f64::MAX)?, self.number(f64::MIN..=f64::MAX)?))
    }

    /// The value beside the next word in `choices`. Letter case does not matter.
    pub fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.word()?;
        match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            Some(&(_, value)) => Ok(value),
            None => Err(unknown(word, choices.iter().map(|choice| choice.0))),
        }
    }

    pub fn on_or_off(&mut self) -> Result<bool> {
        self.one_of(&[("on", true), ("off", false)])
    }

    /// The rest of the line, with its spaces. In quotes it may hold a `#` too.
    pub fn path(&mut self) -> Result<PathBuf> {
        ensure!(!self.is_empty(), "the line ends too soon");
        let is_decoded = !self.0.split(" #").next().is_some_and(|name| name.contains('\u{fffd}'));
        ensure!(is_decoded, "this name has a letter that is not UTF-8; save the script as UTF-8");
        let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
        if let Some((open, close)) = quotes.into_iter().find(|pair| self.0.starts_with(pair.0)) {
            let inside = &self.0[open.len_utf8()..];
            let (path, rest) = inside.split_once(close).context("the quote is not closed")?;
            self.0 = rest;
            return Ok(path.into());
        }
        let (path, comment) = self.0.split_at(self.0.find('#').unwrap_or(self.0.len()));
        self.0 = comment;
        // Read as a comment, the `#` of `shot#1.png` would save a file called `shot`.
        let is_name = |text: &str| Path::new(text).extension().is_some() && !text.starts_with("# ");
        let is_whole = path.ends_with(char::is_whitespace) || is_name(path) && !is_name(comment);
        ensure!(is_whole || comment.is_empty(), "a name with a `#` in it needs quotes");
        Ok(path.trim_end_matches(is_separator).into())
    }

    pub fn end(&mut self) -> Result<()> {
        if self.is_empty() {
            Ok(())
        } else {
            bail!("{} is one word too many", quoted(self.word()?))
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// The error for a word that is none of `known`, with the nearest one that is.
pub(super) fn unknown<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let typed: String = word.to_lowercase().chars().take(32).collect();
    let nearest = known.min_by_key(|name| strsim::damerau_levenshtein(name, &typed));
    anyhow!("unknown word {}; did you mean `{}`?", quoted(word), nearest.unwrap_or_default())
}

/// A word for a message: cut short, with control characters escaped.
pub(super) fn quoted(word: &str) -> String {
    format!("`{}`", word.chars().take(32).flat_map(char::escape_debug).collect::<String>())
}

/// A `--size` such as `1280x720`.
pub(crate) fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some([side(w)?, side(h)?]));
    size.ok_or(format!("write it like 1280x720, with each side from 1 to {}", SIDES.end()))
}
