"""The schema. Its version is the number of migrations applied; a released one never changes."""

APPLICATION_ID = 0x5441424C  # "TABL"

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        local INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        updated REAL NOT NULL,
        expires REAL,
        setup TEXT NOT NULL
    );
    CREATE INDEX tables_to_resume ON tables (updated) WHERE local AND NOT finished;
    CREATE INDEX tables_to_expire ON tables (expires) WHERE expires IS NOT NULL;

    -- Move 0 has no text: it holds the first deal's shuffles.
    CREATE TABLE moves (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT,
        shuffles TEXT,
        version INTEGER NOT NULL,
        request TEXT,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;

    -- `deal` is 0 for the best over all deals.
    CREATE TABLE solo_bests (
        name TEXT NOT NULL,
        deal INTEGER NOT NULL,
        turns INTEGER NOT NULL,
        PRIMARY KEY (name, deal)
    ) WITHOUT ROWID;
    """,
    """
    -- A `learner`, like the `name` of solo_bests, is a first name in lower case or a pupil's id.
    -- `recent` has a 1 or a 0 for each of the last few sums, and `latest` names the very last.
    CREATE TABLE sums (
        learner TEXT NOT NULL,
        kind TEXT NOT NULL,
        tried INTEGER NOT NULL,
        correct INTEGER NOT NULL,
        recent TEXT NOT NULL,
        slip TEXT,
        latest TEXT NOT NULL,
        PRIMARY KEY (learner, kind)
    ) WITHOUT ROWID;

    CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY,
        learner TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        level INTEGER NOT NULL,
        seed INTEGER NOT NULL,
        first_time INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        shown INTEGER NOT NULL,
        UNIQUE (learner, kind, seed, level)
    );
    CREATE INDEX puzzles_in_order ON puzzles (learner, game);

    CREATE TABLE classes (
        code TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        created REAL NOT NULL,
        activity TEXT NOT NULL
    );
    CREATE TABLE pupils (
        id TEXT PRIMARY KEY,
        class TEXT NOT NULL REFERENCES classes,
        name TEXT NOT NULL,
        holder TEXT UNIQUE,
        table_code TEXT
    );
    CREATE INDEX pupils_by_class ON pupils (class);
    """,
    """
    -- Every learner who has results and is not a pupil, so that they can be counted at once.
    CREATE TABLE first_names (name TEXT PRIMARY KEY) WITHOUT ROWID;
    INSERT INTO first_names
        SELECT learner FROM sums UNION SELECT learner FROM puzzles UNION SELECT name FROM solo_bests
        EXCEPT SELECT id FROM pupils;

    -- It has a row from when something is erased until no file holds a trace of that.
    CREATE TABLE scrubs_owed (since REAL NOT NULL);
    """,
    """
    -- A `learner` may also be a player's id, which comes from the hash of their token.
    CREATE TABLE players (
        id TEXT PRIMARY KEY,
        token TEXT,
        name TEXT,
        face TEXT NOT NULL,
        help TEXT NOT NULL CHECK (help IN ('show', 'find', 'add')),
        back TEXT,
        has_results INTEGER NOT NULL DEFAULT 0
    );
    -- The first names of whose results a player has had a copy.
    CREATE TABLE heirs (
        name TEXT NOT NULL,
        player TEXT NOT NULL,
        PRIMARY KEY (name, player)
    ) WITHOUT ROWID;
    CREATE INDEX heirs_by_player ON heirs (player);

    CREATE TABLE ladder (
        id INTEGER PRIMARY KEY,
        learner TEXT NOT NULL,
        game TEXT NOT NULL,
        level TEXT NOT NULL,
        won INTEGER NOT NULL
    );
    CREATE INDEX ladder_in_order ON ladder (learner, game);

    -- Right, but with flags or a hint. These are among `tried`, and not among `correct`.
    ALTER TABLE sums ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;

    CREATE TABLE journey_steps (
        learner TEXT NOT NULL,
        game TEXT NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (learner, game, step)
    ) WITHOUT ROWID;
    -- A puzzle whose level someone else chose does not move the learner's own.
    ALTER TABLE puzzles ADD COLUMN keeps_level INTEGER NOT NULL DEFAULT 0;
    """,
    """
    CREATE TABLE teachers (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        holder TEXT NOT NULL UNIQUE
    );
    ALTER TABLE classes ADD COLUMN teacher TEXT;
    ALTER TABLE classes ADD COLUMN copy_of TEXT;
    ALTER TABLE classes ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE pupils ADD COLUMN face INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE pupils ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
    UPDATE pupils SET face = (
        SELECT count(*) FROM pupils AS other
        WHERE other.class = pupils.class AND other.id < pupils.id
    );

    CREATE TABLE tablets (
        id TEXT PRIMARY KEY,
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        holder TEXT NOT NULL UNIQUE,
        number INTEGER NOT NULL,
        pupil TEXT REFERENCES pupils ON DELETE CASCADE
    );
    CREATE INDEX tablets_by_class ON tablets (class);

    -- store/results.py explains these two.
    CREATE TABLE results (
        pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        source TEXT NOT NULL,
        measure TEXT NOT NULL,
        day TEXT NOT NULL,
        correct INTEGER NOT NULL,
        wrong INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        PRIMARY KEY (pupil, measure, day, source)
    ) WITHOUT ROWID;
    CREATE TABLE standings (
        pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        skill TEXT NOT NULL,
        correct INTEGER NOT NULL,
        wrong INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        recent_correct INTEGER NOT NULL,
        recent_wrong INTEGER NOT NULL,
        last TEXT NOT NULL,
        PRIMARY KEY (pupil, skill)
    ) WITHOUT ROWID;
    INSERT INTO results
        SELECT learner, '', 'undated:' || kind, '', correct, tried - correct, 0
        FROM sums WHERE learner IN (SELECT id FROM pupils);
    """,
)
