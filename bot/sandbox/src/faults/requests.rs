//! Slowing and breaking REST requests.

use super::plan::{Fault, Latency, RequestPlan};
use crate::{Route, Sandbox};

impl Sandbox {
    pub fn set_latency(&self, latency: Latency) {
        self.shared.write(|state| {
            state.faults.requests.latency = latency;
            state.sessions.delay = latency.round_trip / 2;
        });
    }

    /// Breaks the next `times` requests of a route, after those already chosen for it.
    pub fn fail_next(&self, route: Route, times: usize, fault: Fault) {
        if times > 0 {
            self.plan(|plan| {
                plan.by_route
                    .entry(route)
                    .or_default()
                    .push_back((fault, times))
            });
        }
    }

    /// Breaks every channel route of a place. Interaction routes still work there.
    #[track_caller]
    pub fn fail_in(&self, place: &str, fault: Fault) {
        let place = self.place_id(place);
        self.plan(|plan| _ = plan.by_channel.insert(place, fault));
    }

    /// Breaks every request. The gateway stays up.
    pub fn fail_all(&self, fault: Fault) {
        self.plan(|plan| plan.all = Some(fault));
    }

    /// How many of the failures from [`fail_next`](Self::fail_next) have yet to meet a request.
    pub fn faults_left(&self) -> usize {
        self.shared.read(|state| {
            state
                .faults
                .requests
                .by_route
                .values()
                .flatten()
                .map(|(_, times)| times)
                .sum()
        })
    }

    /// Calls off every planned failure. The latency stays.
    pub fn stop_failing(&self) {
        self.plan(|plan| {
            plan.by_route.clear();
            plan.by_channel.clear();
            plan.all = None;
        });
    }

    fn plan(&self, change: impl FnOnce(&mut RequestPlan)) {
        self.shared
            .write(|state| change(&mut state.faults.requests));
    }
}
