//! One thing that is wrong.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    // In any calls.
    GlError,
    OpenBegin,
    Stack,
    NotANumber,
    // In a frame.
    Blank,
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
    Moved,
    Region,
    Tests,
    Thin,
    NotCleared,
    Spoiler,
    Ids,
    Padding,
    StateLost,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Finding {
    pub kind: Kind,
    /// What is wrong, where, and what to do.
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
            Kind::GlError
            | Kind::OpenBegin
            | Kind::Stack
            | Kind::NotANumber
            | Kind::Blank
            | Kind::PickError
            | Kind::Camera
            | Kind::Moved => "docs/wrong-picks.md",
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

pub(super) fn has_kind(findings: &[Finding], kind: Kind) -> bool {
    findings.iter().any(|finding| finding.kind == kind)
}

/// A line for each finding, as scripts and `GLPICK_EXPLAIN` print them.
pub(crate) fn lines(findings: &[Finding]) -> Vec<String> {
    let mut lines = Vec::new();
    for Finding { kind, text } in findings {
        let line = format!("advice: {text} Read {}.", kind.page());
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    if lines.is_empty() {
        lines.push("advice: none".into());
    }
    lines
}
