//! One thing that is wrong.

#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Kind {
    // In any calls.
    GlError,
    OpenBegin,
    Stack,
    // In a frame.
    NearPlane,
    MatrixMode,
    IncompleteTexture,
    TextureLeftOn,
    NoDepthTest,
    NoDepthClear,
    NoNormals,
    ColorsIgnored,
    // In a pick.
    PickError,
    SelectMode,
    Names,
    Overflow,
    NoSize,
    PickMatrix,
    Camera,
    Region,
    Tests,
    Thin,
    NotCleared,
    Spoiler,
    Ids,
    Padding,
    StateLost,
}

#[derive(Clone)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Finding {
    pub kind: Kind,
    pub text: String,
}

impl Kind {
    pub fn finding(self, text: impl Into<String>) -> Finding {
        Finding { kind: self, text: text.into() }
    }

    /// Where to read about it.
    pub fn page(self) -> &'static str {
        match self {
            Kind::NearPlane | Kind::MatrixMode | Kind::IncompleteTexture => {
                "docs/stages/01-ground.md"
            }
            Kind::TextureLeftOn
            | Kind::NoDepthTest
            | Kind::NoDepthClear
            | Kind::NoNormals
            | Kind::ColorsIgnored => "docs/stages/02-pillars.md",
            Kind::GlError | Kind::OpenBegin | Kind::Stack | Kind::PickError | Kind::Camera => {
                "docs/wrong-picks.md"
            }
            Kind::SelectMode => "docs/02-render-modes.md",
            Kind::Names => "docs/03-name-stack.md",
            Kind::Region => "docs/04-mouse-to-region.md",
            Kind::PickMatrix => "docs/05-pick-matrix.md",
            Kind::Overflow => "docs/06-records.md",
            Kind::NoSize => "docs/09-dragging.md",
            Kind::NotCleared | Kind::StateLost => "docs/10-color-ids.md",
            Kind::Spoiler | Kind::Ids | Kind::Padding => "docs/11-real-framebuffers.md",
            Kind::Tests | Kind::Thin => "docs/12-compared.md",
        }
    }
}

/// A line for each finding, as scripts and `GLPICK_EXPLAIN` print them.
pub(crate) fn lines(findings: &[Finding]) -> Vec<String> {
    let mut lines = Vec::new();
    for Finding { kind, text } in findings {
        let line = format!("advice: {text} Read {}.", kind.page());
        lines.extend((!lines.contains(&line)).then_some(line));
    }
    if lines.is_empty() { vec!["advice: none".into()] } else { lines }
}
