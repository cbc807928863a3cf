//! The requests of a classic game, which are saved in its setup.

use super::Record;
use crate::classic::{MAX_REQUESTS, Request, Requests, Seat, Wish};

impl Record {
    fn all_requests(&self) -> Requests {
        let requests = self.setup.requests(self.history.start().ruleset());
        requests.expect("a record's setup has been checked")
    }

    /// Those that are open, oldest first.
    pub fn requests(&self) -> Requests {
        let mut requests = self.all_requests();
        requests.retain(|request| {
            let since = self.history.journal_after(request.after_moves);
            request.is_open(since, &self.history.view())
        });
        requests
    }

    /// It replaces any that it clashes with. Returns whether there was room for it.
    pub fn ask(&mut self, of: Seat, wish: Wish) -> bool {
        let request = Request {
            of,
            wish,
            insisted: false,
            after_moves: self.history.moves().len(),
        };
        let mut requests = self.requests();
        requests.retain(|other| !other.clashes_with(request));
        let has_room = requests.len() < MAX_REQUESTS;
        if has_room {
            requests.push(request);
            self.setup.set_requests(requests, &self.history.view());
        }
        has_room
    }

    pub fn withdraw(&mut self, request: Request) {
        self.change_requests(|other| (other != request).then_some(other));
    }

    pub fn insist(&mut self, request: Request) {
        self.change_requests(|other| {
            let insisted = other.insisted || other == request;
            Some(Request { insisted, ..other })
        });
    }

    /// Call after Undo, which takes back moves and leaves what was asked since.
    pub fn backdate_requests(&mut self) {
        let made = self.history.moves().len();
        self.change_requests(|request| {
            Some(Request {
                after_moves: request.after_moves.min(made),
                ..request
            })
        });
    }

    fn change_requests(&mut self, change: impl Fn(Request) -> Option<Request>) {
        let requests = self.all_requests().into_iter().filter_map(change);
        self.setup
            .set_requests(requests.collect(), &self.history.view());
    }
}
