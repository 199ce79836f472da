-- A database as schema 1 stored it. Never edit it: it stands for what users have on disk.
BEGIN TRANSACTION;
CREATE TABLE moves (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT,
        shuffles TEXT,
        version INTEGER NOT NULL,
        request TEXT,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('DVXCCX',0,NULL,'[[2,5,1,7,9,10,6,9,4,7,6,2,1,10,4,8,8,3,3,5]]',1,NULL);
INSERT INTO "moves" VALUES('DVXCCX',1,'add 5 7 9',NULL,2,NULL);
INSERT INTO "moves" VALUES('DVXCCX',2,'add 6 9 10 tap 1 discard 6',NULL,3,NULL);
INSERT INTO "moves" VALUES('DVXCCX',3,'add 1 8 8 10 discard 2 4','[[9,6,1,7,8,6,4,8,1,2,9,10,2,5,10]]',4,NULL);
INSERT INTO "moves" VALUES('DVXCCX',4,'add 3 3 5 tap 4 7 discard 1',NULL,5,NULL);
INSERT INTO "moves" VALUES('DVXCCX',5,'add 1 discard 4 6 8 8',NULL,6,NULL);
INSERT INTO "moves" VALUES('DVXCCX',6,'add 2 discard 2 5','[[2,4,1,3,5,3,8,8,1,5,7,6,6,4,7,2]]',7,NULL);
INSERT INTO "moves" VALUES('DVXCCX',7,'add 1',NULL,8,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',0,NULL,'[["9S","8C","JH","7C","QC","4D","AH","JS","2S","3S","QH","9H","4S","9C","5S","8S","10D","JC","AD","9D","2C","QS","AC","10C","8D","5D","3H","JD","AS","6S","KC","QD","7D","KH","10S","4C","7H","6H","7S","8H","2D","6D","2H","KS","KD","3D","5H","4H","3C","10H","5C","6C"]]',1,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',1,'AH',NULL,2,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',2,'2S',NULL,3,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',3,'3S',NULL,4,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',4,'4D',NULL,5,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',5,'5S',NULL,6,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',6,'pass',NULL,7,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',7,'6S',NULL,8,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',8,'pass',NULL,9,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',9,'7D!',NULL,10,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',10,'8H',NULL,11,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',11,'pass',NULL,12,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',12,'9C',NULL,13,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',13,'pass',NULL,14,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',14,'10C',NULL,15,NULL);
INSERT INTO "moves" VALUES('FXPVJJ',15,'JC',NULL,16,NULL);
CREATE TABLE solo_bests (
        name TEXT NOT NULL,
        deal INTEGER NOT NULL,
        turns INTEGER NOT NULL,
        PRIMARY KEY (name, deal)
    ) WITHOUT ROWID;
INSERT INTO "solo_bests" VALUES('léa',0,7);
INSERT INTO "solo_bests" VALUES('léa',7,7);
CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        local INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        updated REAL NOT NULL,
        expires REAL,
        setup TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('DVXCCX',1,1,7,1.79816953521851754195e+09,1.80594553521851754187e+09,'{"code": "DVXCCX", "game_name": "centim", "rules": {}, "seats": [{"name": "L\u00e9a", "bot": null, "holder": "28b900b74ddcb9ca018302a5dc68f379f9e3b8d2e894d69c2d0cddfcf28d5bc8", "adds": true}], "owner": "28b900b74ddcb9ca018302a5dc68f379f9e3b8d2e894d69c2d0cddfcf28d5bc8", "host": "28b900b74ddcb9ca018302a5dc68f379f9e3b8d2e894d69c2d0cddfcf28d5bc8", "seed": 7, "deal": 7, "lobby": false, "pauses": false, "local": true, "version": 8, "waiting": [], "sole_holder": "28b900b74ddcb9ca018302a5dc68f379f9e3b8d2e894d69c2d0cddfcf28d5bc8", "assisted": false, "hints": true, "hinted": [], "rematch": null, "extras": {}}');
INSERT INTO "tables" VALUES('FXPVJJ',1,0,15,1.79816953528883552546e+09,NULL,'{"code": "FXPVJJ", "game_name": "nain-jaune", "rules": {}, "seats": [{"name": "L\u00e9a", "bot": null, "holder": "997f54ba9cb3cb8474b472a2a2b5323a5c8c333106a9aebf61f9da0449c0872c", "adds": true}, {"name": "No\u00e9", "bot": null, "holder": "64521f0557209aeec9f32e0bd1617b34d1ab4ed05dae80595eea5c2c95a31fc3", "adds": true}, {"name": "Pompon", "bot": "easy", "holder": null, "adds": true}], "owner": "997f54ba9cb3cb8474b472a2a2b5323a5c8c333106a9aebf61f9da0449c0872c", "host": "997f54ba9cb3cb8474b472a2a2b5323a5c8c333106a9aebf61f9da0449c0872c", "seed": 70427840390620797820462183130147409211537808370892528811733944959731952260625, "deal": null, "lobby": false, "pauses": false, "local": true, "version": 16, "waiting": [], "sole_holder": null, "assisted": false, "hints": true, "hinted": [], "rematch": null, "extras": {}}');
CREATE INDEX tables_to_resume ON tables (updated) WHERE local AND NOT finished;
CREATE INDEX tables_to_expire ON tables (expires) WHERE expires IS NOT NULL;
COMMIT;
PRAGMA application_id = 1413562956;
PRAGMA user_version = 1;
