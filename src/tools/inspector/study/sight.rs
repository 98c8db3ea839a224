//! Holds a pass's matrices against the frame's: where did it look, and through which camera?

use crate::gl::precise;
use crate::picking::{Method, Region, pick_matrix};
use crate::tools::inspector::aim::{Pointer, Rectangle};
use crate::tools::inspector::recording::{Pass, Recording, Role, Shape, State};
use cgmath::{Matrix, Matrix4, SquareMatrix, Vector4};

/// A region of no more pixels a side than this is a click's.
const MAX_CLICK: f64 = 32.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mismatch {
    NoSize,
    NoPickMatrix,
    /// The pick matrix of this line was made, and then replaced.
    Undone(usize),
    Alone,
    WrongSide,
    Projection,
    View,
    Viewport,
    /// The matrices fit nothing, but there is nothing to hold them against.
    Unknown,
}

#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// The projection that the pass drew under, and the line that made it.
    pub projection: Matrix4<f64>,
    pub line: Option<usize>,
    /// The same without its pick matrix.
    pub camera: Matrix4<f64>,
    /// The viewport that `looked` lies in.
    pub viewport: [i32; 4],
    pub looked: Option<Rectangle>,
    /// The projection and the viewport of the part of the frame that it belongs to.
    pub part: Option<([f32; 16], [i32; 4])>,
    pub mismatch: Option<Mismatch>,
}

/// How a pass drew, before it is held against anything.
struct Own<'a> {
    pass: &'a Pass,
    pointer: Option<&'a Pointer>,
    projection: Matrix4<f64>,
    line: Option<usize>,
    viewport: [i32; 4],
    /// The pick matrix, if it stood alone at some line before the camera was multiplied in.
    pick_matrix: Option<(usize, Matrix4<f64>)>,
    /// With no names and one object, a pass only asks whether that is in view.
    is_visibility_test: bool,
}

impl Sight {
    /// `is_frame_later` says that things may have moved between the pass and the frame.
    pub(super) fn new(
        recording: &Recording,
        pass: &Pass,
        pointer: Option<&Pointer>,
        frame: &Recording,
        is_frame_later: bool,
    ) -> Sight {
        let own = Own::new(recording, pass, pointer);
        let shown = Vec::from_iter(frame.shown());
        let shapes = &recording.shapes[pass.shapes.clone()];
        let mut sights = Vec::new();
        for shape in shapes.iter().step_by(1 + shapes.len() / 8) {
            let twins = || shown.iter().filter(|twin| twin.key == shape.key);
            let is_in_place = |twin: &Shape| is_frame_later || twin.modelview == shape.modelview;
            let has_place = twins().any(|twin| is_in_place(twin));
            for twin in twins().filter(|twin| is_in_place(twin) == has_place).take(16) {
                let back = precise(twin.modelview).invert().filter(|_| !has_place);
                sights.push(own.against(
                    &twin.state,
                    back.map(|it| precise(shape.modelview) * it),
                    true,
                ));
            }
        }
        // What only the pick draws may belong to any part, and so is wrong in none.
        let is_same = |a: &&Shape, b: &&Shape| {
            (a.state.projection, a.state.viewport) == (b.state.projection, b.state.viewport)
        };
        if sights.is_empty() {
            let parts = shown.chunk_by(is_same).take(64);
            sights.extend(parts.map(|part| own.against(&part[0].state, None, false)));
        }
        let before = recording.state_before(pass);
        let rank = |sight: &Sight| {
            let fits = sight.looked.is_some_and(|looked| own.fits(looked, sight.viewport));
            (
                sight.mismatch.is_some(),
                sight.mismatch == Some(Mismatch::Unknown),
                !fits,
                sight.viewport != own.viewport,
            )
        };
        let best = sights.into_iter().min_by_key(rank);
        best.unwrap_or_else(|| Sight { part: None, ..own.against(before, None, false) })
    }
}

impl<'a> Own<'a> {
    fn new(recording: &'a Recording, pass: &'a Pass, pointer: Option<&'a Pointer>) -> Own<'a> {
        let first = recording.shapes[pass.shapes.clone()].first();
        let before = recording.state_before(pass);
        let setting_up = pass.lines.start..first.map_or(pass.lines.end, |shape| shape.line);
        let made =
            || recording.projections.iter().rev().filter(|(line, _)| setting_up.contains(line));
        // Culling may have left nothing to draw, and by the end the projection is put back.
        let last = made().find(|(_, matrix)| first.is_some() || *matrix != before.projection);
        let projection =
            first.map_or(last.map_or(before.projection, |it| it.1), |it| it.state.projection);
        let is_pick_matrix = |(_, matrix): &(usize, Matrix4<f64>)| {
            matrix.row(2) == Vector4::unit_z()
                && (matrix.x.x * matrix.y.y).abs() > 1.0
                && Rectangle::of_matrix(*matrix, [1; 4]).is_some()
        };
        let pick_matrix = match (&pass.library, pass.select_line) {
            (Some(it), Some(line)) => Some((
                line,
                precise(pick_matrix(it.region.inside(before.viewport), before.viewport)),
            )),
            _ => made().map(|&(line, matrix)| (line, precise(matrix))).find(is_pick_matrix),
        };
        let has_names =
            recording.lines[pass.lines.start..].iter().any(|line| line.role == Role::Name);
        Own {
            pass,
            pointer,
            projection: precise(projection),
            line: last.map(|it| it.0),
            viewport: first.map_or(before, |shape| &shape.state).viewport,
            pick_matrix,
            is_visibility_test: last.is_none() && pass.shapes.len() <= 1 && !has_names,
        }
    }

    fn fits(&self, looked: Rectangle, viewport: [i32; 4]) -> bool {
        self.pointer.is_none_or(|pointer| pointer.fits(looked, viewport))
    }

    /// `moved` leads from the frame's view to the pass's, if they differ. Only a shape that both
    /// have drawn proves that they should agree.
    fn against(&self, frame: &State, moved: Option<Matrix4<f64>>, is_proof: bool) -> Sight {
        let Own { projection, line, .. } = *self;
        let mut viewport = frame.viewport;
        let mut part = Some((frame.projection, frame.viewport));
        let mut camera = precise(frame.projection);
        let (looked, mut mismatch) = match self.compare(frame, moved) {
            Ok(looked) => {
                camera = moved.and_then(|it| it.invert()).map_or(camera, |back| camera * back);
                (looked, None)
            }
            Err(mismatch) => {
                viewport = self.viewport;
                let meant = self.pick_matrix.and_then(|(_, it)| Rectangle::of_matrix(it, viewport));
                (meant.or(self.pass.asked().map(Rectangle::from)), Some(mismatch))
            }
        };
        if let Some(Mismatch::Projection | Mismatch::View | Mismatch::Viewport) = mismatch {
            let undo = self.pick_matrix.and_then(|(_, matrix)| matrix.invert());
            camera = undo.map_or(projection, |undo| undo * projection);
            if !is_proof {
                (mismatch, part) = (Some(Mismatch::Unknown), None);
            }
        }
        Sight { projection, line, camera, viewport, looked, part, mismatch }
    }

    /// The rectangle of the frame that the pass looked at, or why there is none.
    fn compare(
        &self,
        frame: &State,
        moved: Option<Matrix4<f64>>,
    ) -> Result<Option<Rectangle>, Mismatch> {
        let viewport @ [x, y, width, height] = frame.viewport;
        let asked = self.pass.asked();
        if !self.projection.is_finite() || asked.is_some_and(Region::is_empty) {
            return Err(Mismatch::NoSize);
        } else if self.pass.shapes.is_empty() && asked.is_some() {
            return Ok(asked.map(Rectangle::from));
        }
        let back = precise(frame.projection).invert().ok_or(Mismatch::Unknown)?;
        let rectangle = |matrix| Rectangle::of_matrix(matrix, viewport);
        let is_near = |a: Rectangle, b: Rectangle| {
            (0..2).all(|axis| {
                (a.center[axis] - b.center[axis]).abs() < 0.5
                    && (a.size[axis] - b.size[axis]).abs() < 0.5
            })
        };
        let whole = Rectangle::from(Region { x, y, width, height });
        let meant = self.pick_matrix.and_then(|(_, matrix)| rectangle(matrix));
        let is_meant = |looked| is_near(looked, meant.unwrap_or(whole));
        let is_selecting = self.pass.method() == Some(Method::Select);
        // The same pick matrix on the other side, where it belongs on no account.
        let behind =
            rectangle(back * self.projection).filter(|it| is_selecting && !is_near(*it, whole));

        match rectangle(self.projection * moved.unwrap_or(Matrix4::identity()) * back) {
            Some(looked) if is_near(looked, whole) && !is_selecting => {
                if self.viewport == viewport {
                    Ok(asked.map(Rectangle::from))
                } else {
                    Err(Mismatch::Viewport)
                }
            }
            Some(looked) if is_near(looked, whole) && asked.is_none() => {
                let is_drag = |it: &Pointer| {
                    !it.aim.is_click() && it.between(it.aim.ends()).size[0] >= looked.size[0] - 2.0
                };
                let is_meant = self
                    .pointer
                    .map_or(self.line.is_some(), |it| is_drag(it) && it.fits(looked, viewport));
                match self.pick_matrix {
                    _ if looked.size[0].max(looked.size[1]) <= MAX_CLICK => Ok(Some(looked)),
                    Some((line, _)) if !is_near(meant.unwrap_or(whole), whole) => {
                        Err(Mismatch::Undone(line))
                    }
                    _ if is_meant || self.is_visibility_test => Ok(None),
                    _ => Err(Mismatch::NoPickMatrix),
                }
            }
            Some(looked)
                if self.fits(looked, viewport)
                    && (is_selecting || looked.size[0] < whole.size[0] / 2.0) =>
            {
                Ok(Some(looked))
            }
            Some(looked) if is_meant(looked) && is_selecting && self.viewport != viewport => {
                Err(Mismatch::Viewport)
            }
            Some(looked) if is_meant(looked) => Ok(Some(looked)),
            _ if meant.is_none() && behind.is_some_and(|it| self.fits(it, viewport)) => {
                Err(Mismatch::WrongSide)
            }
            Some(looked) if meant.is_none() && moved.is_none() && is_selecting => Ok(Some(looked)),
            _ if rectangle(self.projection * back).is_some_and(is_meant) => Err(Mismatch::View),
            _ if asked.is_none()
                && self.pick_matrix.is_some_and(|(_, it)| it == self.projection) =>
            {
                Err(Mismatch::Alone)
            }
            _ if meant.is_none() && behind.is_some() => Err(Mismatch::WrongSide),
            _ if meant.is_none() && is_selecting && moved.is_some() => Err(Mismatch::Unknown),
            _ => Err(Mismatch::Projection),
        }
    }
}
