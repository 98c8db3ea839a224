//! The speed targets, and whether the measurements meet them.

use super::task::{DRAGS, Mode, Shape, Task};
use super::{MILLION, Results};
use crate::picking::Method;

#[derive(Clone)]
pub(super) struct Target {
    pub name: String,
    /// `None` if this run was too small to measure it.
    pub measured: Option<f64>,
    pub limit: Limit,
}

#[derive(Clone, Copy)]
pub(super) enum Limit {
    AtLeast(f64),
    AtMost(f64),
}

impl Target {
    pub fn holds(&self) -> Option<bool> {
        self.measured.map(|measured| match self.limit {
            Limit::AtLeast(min) => measured >= min,
            Limit::AtMost(max) => measured <= max,
        })
    }
}

impl Results {
    pub(super) fn targets(&self) -> Vec<Target> {
        use Limit::{AtLeast, AtMost};
        let mut targets = Vec::new();
        let mut add = |name: &str, measured, limit| {
            targets.push(Target { name: name.into(), measured, limit });
        };
        let ratio = |a: Option<f64>, b: Option<f64>| Some(a? / b?);
        let growth = |task| ratio(self.micros(task, MILLION), self.micros(task, 10_000));
        let click = |method, mode| Task::Pick(Shape::Click, method, mode);

        for &method in &self.plan.methods {
            let [brute, culled] = [Mode::BruteForce, Mode::Culled].map(|mode| click(method, mode));
            let gain = ratio(self.micros(brute, 100_000), self.micros(culled, 100_000));
            add(&format!("{method} click at 100,000: brute force / culled"), gain, AtLeast(1e3));
            add(&format!("{method} click: 1,000,000 / 10,000"), growth(culled), AtMost(2.0));
            let name = format!("{method} drag: growth in time / in hits and area");
            add(&name, self.drag_growth(method), AtMost(1.0));
        }
        add("frame: 1,000,000 / 10,000", growth(Task::Frame), AtMost(2.0));
        let replacing = self.micros(Task::Replace, MILLION);
        add("replacing a pillar of 1,000,000, in µs", replacing, AtMost(100.0));

        let start_up = Some(&self.start_up).filter(|_| self.plan.main_scene() == MILLION);
        add("starting with 1,000,000, in seconds", start_up.map(|it| it.seconds), AtMost(3.0));
        add("starting with 1,000,000, in MiB", start_up.and_then(|it| it.peak_mib), AtMost(400.0));

        let [ours, bare] = [click(Method::Select, Mode::BruteForce), Task::BareCalls];
        let overhead = ratio(self.micros(ours, 7), self.micros(bare, 7));
        add("select click at 7: brute force / bare calls", overhead, AtMost(1.2));
        let (changed, compared) = self.changed_answers();
        add(
            &format!("answers changed by culling, of {compared}"),
            Some(changed as f64),
            AtMost(0.0),
        );
        targets.extend_from_slice(&self.reach_targets);
        targets
    }

    /// From one drag to the next larger: how many times longer it takes, over how many times
    /// more hits or area it has, whichever grew more. The worst such step.
    fn drag_growth(&self, method: Method) -> Option<f64> {
        let drag = |part: u32| {
            let shape = Shape::Drag(part);
            let timing = self.timing(Task::Pick(shape, method, Mode::Culled), MILLION)?;
            let region = shape.region(0, &self.plan);
            let hits = timing.answers.first()?.len();
            Some([timing.median()?, hits.max(1) as f64, f64::from(region.width * region.height)])
        };
        let step = |pair: &[u32]| {
            let small = drag(pair[0])?;
            let large = drag(pair[1])?;
            let [time, hits, area] = [0, 1, 2].map(|figure| large[figure] / small[figure]);
            Some(time / hits.max(area))
        };
        DRAGS.windows(2).filter_map(step).reduce(f64::max)
    }

    /// Of the picks that were made with and without culling: how many differ, and how many there are.
    fn changed_answers(&self) -> (usize, usize) {
        let mut changed = 0;
        let mut compared = 0;
        for brute in &self.timings {
            let task = match brute.task {
                Task::Pick(shape, method, Mode::BruteForce) => {
                    Task::Pick(shape, method, Mode::Culled)
                }
                Task::Ring(method, Mode::BruteForce) => Task::Ring(method, Mode::Culled),
                _ => continue,
            };
            let culled = self.timing(task, brute.pillars);
            let pairs = brute.answers.iter().zip(culled.into_iter().flat_map(|it| &it.answers));
            // A drag is in the same place every time.
            let is_drag = matches!(task, Task::Pick(Shape::Drag(_), ..));
            for (brute, culled) in pairs.take(if is_drag { 1 } else { usize::MAX }) {
                changed += usize::from(brute != culled);
                compared += 1;
            }
        }
        (changed, compared)
    }
}

#[test]
fn a_target_is_missed_when_the_figures_say_so() {
    use super::{Plan, StartUp, timing::Timing};
    use crate::picking::{Depth, Hit};

    let timing = |shape, mode, pillars, micros, hits: u32| {
        let hit = |name| Hit { names: vec![name], min_depth: Depth(1), max_depth: Depth(2) };
        let answers = vec![(0..hits).map(hit).collect::<Vec<_>>().into()];
        let task = Task::Pick(shape, Method::Select, mode);
        Timing { samples: vec![micros], answers, ..Timing::new(task, pillars) }
    };
    let methods = vec![Method::Select];
    let results = Results {
        plan: Plan { methods, size: [64, 64], pick_size: 3, seed: 0, pillars: None, quick: false },
        reach_targets: Vec::new(),
        leaked_mib: 0.0,
        renderer: String::new(),
        version: String::new(),
        start_up: StartUp { seconds: 2.5, peak_mib: Some(401.0) },
        timings: vec![
            timing(Shape::Click, Mode::BruteForce, 100_000, 9e4, 3),
            timing(Shape::Click, Mode::Culled, 100_000, 100.0, 2),
            timing(Shape::Click, Mode::Culled, 10_000, 80.0, 2),
            timing(Shape::Click, Mode::Culled, MILLION, 120.0, 2),
            timing(Shape::Drag(16), Mode::Culled, MILLION, 100.0, 5),
            timing(Shape::Drag(4), Mode::Culled, MILLION, 4800.0, 50),
        ],
    };
    let verdicts: Vec<_> = results.targets().iter().map(|it| it.measured.zip(it.holds())).collect();
    let expected = [
        Some((900.0, false)),
        Some((1.5, true)),
        Some((3.0, false)),
        None,
        None,
        Some((2.5, true)),
        Some((401.0, false)),
        None,
        Some((1.0, false)),
    ];
    assert_eq!(verdicts, expected);
}
