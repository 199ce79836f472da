"""The limits of every edition, set above what a school brings. docs/hosting.md lists them."""

DAY = 86_400

BODY_BYTES = 16_384  # of a request, unless its operation declares more
BACKUP_BYTES = 30_000_000
BACKUP_UNPACKED_BYTES = 150_000_000
BROWSER_BYTES = 5_000_000  # of what the page adds to a backup: about all that a browser keeps
STORED_TABLES = 100_000
KEEP_UNPLAYED = 30 * DAY
KEEP_FINISHED = 90 * DAY
EXTRAS_BYTES = 16_384  # of an opened record's unknown keys; they are rewritten at each move
SUBSCRIBERS_PER_TABLE = 100
HOST_GONE_SECONDS = 30
LOG_PAGE = 1000
LONG_GAME = 2500  # moves; refereeing each such stretch is one piece of heavy work
MAX_DEAL = 999_999_999
FIRST_NAMES = 5000
PLAYERS = 20_000
HEIRS_PER_NAME = 5  # devices that may say that a stored first name was theirs
NAMES_PER_HEIR = 2  # the name that a device played under, and one that is typed later
PUZZLES_PER_LEARNER = 10_000
PUPILS_PER_CLASS = 60
KEPT_STUDIES = 8
