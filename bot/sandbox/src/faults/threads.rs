//! Letting threads grow quiet until Discord archives them.

use std::time::Duration;

use crate::Sandbox;

impl Sandbox {
    /// Lets time pass in every thread. One that has had no new message for its whole
    /// `auto_archive_duration` is archived, since an edit or a click is no activity.
    pub fn age_threads(&self, by: Duration) {
        self.shared.write(|state| {
            let places = state.world.places.values_mut();
            for thread in places.filter(|it| it.parent().is_some() && !it.archived) {
                let messages = state.messages.in_channel(thread.id);
                let newest = messages.filter(|it| !it.is_private()).map(|it| it.id).max();
                let (since, quiet_for) = &mut thread.quiet;
                if newest > *since {
                    (*since, *quiet_for) = (newest, Duration::ZERO);
                }
                *quiet_for += by;
                if *quiet_for >= Duration::from_mins(thread.archive_minutes.into()) {
                    (thread.archived, *quiet_for) = (true, Duration::ZERO);
                }
            }
        });
    }
}
