-- joined is a JSON object from member to date. Those who are members already have none, and keep all their points.
ALTER TABLE leagues ADD COLUMN joined TEXT NOT NULL DEFAULT '{}';
ALTER TABLE leagues ADD COLUMN last_removed TEXT NOT NULL DEFAULT '';
