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
)
