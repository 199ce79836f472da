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
CLASSES = 100  # of one teacher
COPIES = 20  # of classes, on one tablet
PUPILS_PER_CLASS = 60
GROUPS = 8
TABLETS_PER_CLASS = 60
DEVICES_PER_HOME = 4
PICTURES = 9  # that a picture code is drawn from
GUESSES = 5  # at a picture code or a lock, and then a wait
GUESS_SECONDS = 300
LIST_BYTES = 1_048_576  # of a class list, or of results that come back
LIST_UNPACKED_BYTES = 6_000_000
LIST_LINES = 5000  # or names
LIST_WORDS = 80_000
RESULTS_AT_ONCE = 100_000
RESULTS_PER_PUPIL = 20_000
KEPT_STUDIES = 8
