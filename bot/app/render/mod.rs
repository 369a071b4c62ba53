//! Scene in, picture out. No I/O.
