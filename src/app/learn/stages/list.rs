//! The stages, in order.

/// One step of the student's own build.
pub struct Stage {
    pub name: &'static str,
    pub title: &'static str,
    /// The last chapter to read before it.
    pub chapter: u32,
    /// From the project's top folder.
    pub page: &'static str,
    /// From the gentlest to the most direct.
    pub hints: &'static [&'static str],
}

pub const STAGES: &[Stage] = &[
    Stage {
        name: "stage01_ground",
        title: "The ground",
        chapter: 1,
        page: "docs/stages/01-ground.md",
        hints: &[
            "Go in three steps: the camera, then a plain white ground, then its texture.",
            "All sky? Load the projection under gl::PROJECTION, and the view under gl::MODELVIEW.",
            "All white? GL ignores a texture that lacks a level which its MIN_FILTER needs. Set \
             the filter to gl::LINEAR until you upload every level, and enable gl::TEXTURE_2D.",
        ],
    },
    Stage {
        name: "stage02_pillars",
        title: "Pillars and a hill",
        chapter: 1,
        page: "docs/stages/02-pillars.md",
        hints: &[
            "Write one function for the band between two circles. A wall, a cap and a cone are \
             all such bands.",
            "Muddy colours? The ground's texture is still on. Grey ones? Enable \
             gl::COLOR_MATERIAL.",
            "A hill in front of the pillars means that gl::DEPTH_TEST is off.",
        ],
    },
    Stage {
        name: "stage03_viewers",
        title: "Viewers and the camera",
        chapter: 1,
        page: "docs/stages/03-viewers.md",
        hints: &[
            "Keep the index of the viewer that has the camera. `handle` sets it, and `camera` \
             reads it.",
            "A ball is a stack of bands. At the angle a, from 0 to π, its radius is 0.35 sin a \
             and its height is the eye's − 0.35 cos a.",
        ],
    },
    Stage {
        name: "stage04_fog",
        title: "Fog",
        chapter: 1,
        page: "docs/stages/04-fog.md",
        hints: &[
            "Keep a bool. `handle` flips it, and `draw` enables or disables gl::FOG by it.",
            "Left alone, GL's fog is black and exponential. Set all four of mode, start, end and \
             colour.",
        ],
    },
    Stage {
        name: "stage05_select_mode",
        title: "Select mode",
        chapter: 3,
        page: "docs/stages/05-select-mode.md",
        hints: &[
            "Move the drawing of the objects into one function, and call it for the frame and for \
             the pick.",
            "The order is SelectBuffer, RenderMode(SELECT), draw, RenderMode(RENDER). The last \
             call returns the count.",
            "One record only? LoadName needs a name to replace: call InitNames and PushName(0) \
             first.",
        ],
    },
    Stage {
        name: "stage06_pick_matrix",
        title: "The pick matrix",
        chapter: 5,
        page: "docs/stages/06-pick-matrix.md",
        hints: &[
            "If the sky hits and the ground misses, y is upside down.",
            "Fetch the projection before you load the identity, and multiply it back in last.",
            "Under gl::PROJECTION: PushMatrix, LoadIdentity, Translatef, Scalef, MultMatrixf. \
             Draw under gl::MODELVIEW. Then go back to gl::PROJECTION for the PopMatrix.",
        ],
    },
    Stage {
        name: "stage07_names",
        title: "Nested names",
        chapter: 7,
        page: "docs/stages/07-names.md",
        hints: &[
            "Push one name before the loop over the pillars, load each index before its pillar, \
             and pop after the loop.",
            "Records differ in length. The next one begins 3 + n words on, where n is this one's \
             first word.",
        ],
    },
    Stage {
        name: "stage08_nearest",
        title: "The nearest record",
        chapter: 7,
        page: "docs/stages/08-nearest.md",
        hints: &[
            "Records come in the order of drawing, which says nothing about distance.",
            "Compare each record's second word with the others', as u32. `min_by_key` does it.",
        ],
    },
    Stage {
        name: "stage09_actions",
        title: "The four actions",
        chapter: 8,
        page: "docs/stages/09-actions.md",
        hints: &[
            "Match the whole list of names at once. A pattern such as [OBJECTS, index] cannot \
             read a name that is not there.",
            "Let the last arm, `_`, toggle the fog. It takes the sky and the hill alike.",
        ],
    },
    Stage {
        name: "stage10_drag",
        title: "The drag",
        chapter: 9,
        page: "docs/stages/10-drag.md",
        hints: &[
            "Let your pick take a region, and make one from the click and one from the drag.",
            "Either corner may be the upper or the left one. Use min, and the distance plus 1.",
            "A drag over everything makes a record for every object, of up to 5 words each.",
        ],
    },
    Stage {
        name: "stage11_color_ids",
        title: "Colour IDs",
        chapter: 10,
        page: "docs/stages/11-color-ids.md",
        hints: &[
            "Part each object's shape from its colour and texture, so that the ID pass can draw \
             the shape alone.",
            "Build a list of names as you draw, with an unused entry first for the sky. An \
             object's ID is its place in the list.",
            "Press I after a click, and open ID buffer to see what your pass drew.",
        ],
    },
    Stage {
        name: "stage12_any_screen",
        title: "Many objects, few bits",
        chapter: 11,
        page: "docs/stages/12-any-screen.md",
        hints: &[
            "Size the select buffer at each pick, from the number of pillars.",
            "With 5, 6 and 5 bits, an ID is a number with three digits, which count to 32, 64 and \
             32. Use % and / to take it apart.",
            "Round when you turn a byte back into a digit: 3 of 31 is read as 24 or 25.",
        ],
    },
];
