//! The two ways to pick.

use std::fmt;

/// How to ask OpenGL what is in a region.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Method {
    /// Selection mode. It reports everything in the region, hidden or not.
    #[default]
    Select,
    /// Unique colour IDs. It reports only what is visible.
    Color,
}

impl Method {
    /// The method that this one is not.
    pub fn other(self) -> Method {
        match self {
            Method::Select => Method::Color,
            Method::Color => Method::Select,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Method::Select => "select",
            Method::Color => "color",
        })
    }
}
