"""The tables of the history file, as the steps that build them."""

_VERSION_1 = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        player TEXT NOT NULL,
        puzzle INTEGER,  -- NULL in modes without a calendar
        date TEXT,  -- YYYY-MM-DD
        outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost')),
        guess_count INTEGER NOT NULL CHECK (guess_count > 0),
        turns TEXT,  -- each guess with its feedback; NULL for a share text
        answers TEXT,
        squares TEXT,  -- what a share text showed
        strategy TEXT,
        seconds REAL,
        thinking_seconds REAL,
        identity TEXT NOT NULL,  -- the puzzle number, or else a digest of the board
        UNIQUE (game, mode, player, identity)
    )
    """,
)

_VERSION_2 = (
    "ALTER TABLE games ADD archive INTEGER NOT NULL DEFAULT 0",
    # The game's shape. Older rows need only the period, as their modes are all built in.
    "ALTER TABLE games ADD kind TEXT",
    "ALTER TABLE games ADD boards INTEGER",
    "ALTER TABLE games ADD budget INTEGER",
    "ALTER TABLE games ADD day_zero TEXT",
    "ALTER TABLE games ADD period_days INTEGER",
    "ALTER TABLE games ADD sequence INTEGER",
    "UPDATE games SET period_days = 7 WHERE mode = 'weekly'",
    # An undated game sorts after the player's games of its mode that were added before it.
    "ALTER TABLE games ADD sort_date TEXT",
    "CREATE INDEX unnumbered_games ON games (game, mode, player, sort_date) WHERE puzzle IS NULL",
    "UPDATE games SET sort_date = date",
    """
    WITH places AS (
        SELECT id, max(date) OVER (PARTITION BY game, mode, player ORDER BY id) AS latest
        FROM games WHERE puzzle IS NULL
    )
    UPDATE games SET sort_date = (SELECT latest FROM places WHERE places.id = games.id)
    WHERE date IS NULL
    """,
    "CREATE TABLE imports (id INTEGER PRIMARY KEY, source TEXT NOT NULL, date TEXT NOT NULL)",
    """
    CREATE TABLE import_changes (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
        before TEXT,  -- its sort_date and fields, as JSON; NULL if the import added it
        PRIMARY KEY (game_id, import_id)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE aliases (  -- the newest row for a name counts
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        player TEXT NOT NULL,
        import_id INTEGER REFERENCES imports ON DELETE CASCADE
    )
    """,
)

# Step N takes a file from version N to N + 1. A released step never changes: add another,
# and a sample of the new version to tests/history/samples.
STEPS = (_VERSION_1, _VERSION_2)
