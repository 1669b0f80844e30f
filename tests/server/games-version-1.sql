PRAGMA application_id = 1145719879;
PRAGMA user_version = 1;
CREATE TABLE games (id TEXT PRIMARY KEY, save TEXT, expires INTEGER,
  token0 TEXT, key0 TEXT, token1 TEXT, key1 TEXT,
  version INTEGER, draws INTEGER, seconds INTEGER, increment INTEGER, deadline INTEGER,
  wins0 INTEGER, time0 INTEGER, rematch0 INTEGER,
  wins1 INTEGER, time1 INTEGER, rematch1 INTEGER) WITHOUT ROWID;
CREATE INDEX by_expiry ON games (expires);
CREATE INDEX by_deadline ON games (deadline) WHERE deadline > 0;
CREATE TABLE uptime (milliseconds INTEGER);

-- The second game of a run, at five minutes and three seconds a move. Ann won the first. The expiry
-- is far off, so that the sample lasts.
INSERT INTO uptime VALUES (90000);
INSERT INTO games VALUES ('0123456789abcdef', 'dropjump save 3
game connect4
id 3fa85f6457174562-2
columns 7
rows 6
position start
first human
second human
seed 1
first-name Zoë
second-name Ann
swapped on
moves 4 4
end
', 32503680000,
  'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', '', 'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', 'kkkkkkkkkkkkkkkk',
  13, 0, 300, 3, 390000,
  1, 300000, 0,
  0, 300000, 0);
