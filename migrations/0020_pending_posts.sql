-- A new board that was about to be sent, and whose id is not yet recorded.
ALTER TABLE boards ADD COLUMN pending_channel INTEGER;
ALTER TABLE boards ADD COLUMN pending_since INTEGER;
-- When the live board was posted. A thread is archived some time after its last new message.
ALTER TABLE boards ADD COLUMN posted_at INTEGER;
