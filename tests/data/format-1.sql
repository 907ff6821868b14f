-- A database of format 1, as its server left it after kill -9. See test_migration.py.
PRAGMA application_id = 1129467476;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  player INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  rules TEXT NOT NULL,
  seed BLOB NOT NULL,
  deal TEXT NOT NULL,
  moves TEXT NOT NULL,
  status TEXT NOT NULL,
  score INTEGER NOT NULL,
  ranked INTEGER NOT NULL,
  ended_at INTEGER);
INSERT INTO "games" VALUES(1,1,0,'yams-classic',X'7D7187D159E2CE64316505FD83215C83C407B4BA560B0C4C0AEF26AE93881DAF','','chance brelan fives sixes fours ones twos threes carre full small large yams ','finished',69,1,1798176651439660);
INSERT INTO "games" VALUES(2,1,0,'mastermind',X'430712F80A0F32976A3A4679845FBFB269BA54643FAC8702CE587EDB234E05BC','6543','','playing',0,0,NULL);
INSERT INTO "games" VALUES(3,1,1,'yams-classic',X'C48E257F584BAFCC02F0A93AA99DDE42C75C73B291E3C6E6EEFF198A9BC0C968','','chance brelan small twos fives fours threes sixes ones carre full large yams ','finished',121,1,1798176651448797);
INSERT INTO "games" VALUES(4,2,0,'yams-classic',X'C8C11A63453C3580F4C001CC5B265493F9036D5E34489D9FA0DE616E79D534F4','','chance sixes fours threes fives twos brelan ones small full carre large yams ','finished',116,1,1798176651457880);
CREATE TABLE move_log (
  seq INTEGER PRIMARY KEY,
  game INTEGER NOT NULL,
  move TEXT NOT NULL);
INSERT INTO "move_log" VALUES(1,1,'chance');
INSERT INTO "move_log" VALUES(2,1,'brelan');
INSERT INTO "move_log" VALUES(3,1,'fives');
INSERT INTO "move_log" VALUES(4,1,'sixes');
INSERT INTO "move_log" VALUES(5,1,'fours');
INSERT INTO "move_log" VALUES(6,1,'ones');
INSERT INTO "move_log" VALUES(7,1,'twos');
INSERT INTO "move_log" VALUES(8,1,'threes');
INSERT INTO "move_log" VALUES(9,1,'carre');
INSERT INTO "move_log" VALUES(10,1,'full');
INSERT INTO "move_log" VALUES(11,1,'small');
INSERT INTO "move_log" VALUES(12,1,'large');
INSERT INTO "move_log" VALUES(13,2,'1111');
INSERT INTO "move_log" VALUES(14,2,'6534');
INSERT INTO "move_log" VALUES(15,3,'chance');
INSERT INTO "move_log" VALUES(16,3,'brelan');
INSERT INTO "move_log" VALUES(17,3,'small');
INSERT INTO "move_log" VALUES(18,3,'twos');
INSERT INTO "move_log" VALUES(19,3,'fives');
INSERT INTO "move_log" VALUES(20,3,'fours');
INSERT INTO "move_log" VALUES(21,3,'threes');
INSERT INTO "move_log" VALUES(22,3,'sixes');
INSERT INTO "move_log" VALUES(23,3,'ones');
INSERT INTO "move_log" VALUES(24,3,'carre');
INSERT INTO "move_log" VALUES(25,3,'full');
INSERT INTO "move_log" VALUES(26,3,'large');
INSERT INTO "move_log" VALUES(27,4,'chance');
INSERT INTO "move_log" VALUES(28,4,'sixes');
INSERT INTO "move_log" VALUES(29,4,'fours');
INSERT INTO "move_log" VALUES(30,4,'threes');
INSERT INTO "move_log" VALUES(31,4,'fives');
INSERT INTO "move_log" VALUES(32,4,'twos');
INSERT INTO "move_log" VALUES(33,4,'brelan');
INSERT INTO "move_log" VALUES(34,4,'ones');
INSERT INTO "move_log" VALUES(35,4,'small');
INSERT INTO "move_log" VALUES(36,4,'full');
INSERT INTO "move_log" VALUES(37,4,'carre');
INSERT INTO "move_log" VALUES(38,4,'large');
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  code_hash BLOB NOT NULL,
  lang TEXT NOT NULL,
  color INTEGER NOT NULL,
  ascii INTEGER NOT NULL,
  banned INTEGER NOT NULL,
  last_rules TEXT NOT NULL,
  bot_last_rules TEXT NOT NULL);
INSERT INTO "players" VALUES(1,'Zoé',X'13512E75F97EC5A4B2B1A16C74F29C54009D14A2D579F075D717407CF12BB00F','fr',0,0,0,'mastermind','yams-classic');
INSERT INTO "players" VALUES(2,'Ada',X'7BF56BE921E60B493D58798439D4CA49D142AE64C74A824C7AE8E81BBBEB7D41','en',0,0,0,'yams-classic','mastermind');
CREATE TABLE tallies (
  player INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  rules TEXT NOT NULL,
  recent TEXT NOT NULL,
  best INTEGER NOT NULL,
  total_at INTEGER NOT NULL,
  best_at INTEGER NOT NULL,
  PRIMARY KEY (player, bot, rules)) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,0,'yams-classic','69 ',69,1798176651439660,1798176651439660);
INSERT INTO "tallies" VALUES(1,1,'yams-classic','121 ',121,1798176651448797,1798176651448797);
INSERT INTO "tallies" VALUES(2,0,'yams-classic','116 ',116,1798176651457880,1798176651457880);
CREATE INDEX games_open ON games (id) WHERE ended_at IS NULL;
CREATE INDEX games_ended ON games (player, bot, ended_at) WHERE ended_at IS NOT NULL;
COMMIT;
