#!/bin/sh
# Runs one of this folder's scripts with the first Python that is recent enough.
here=$(dirname "$0")
script=$1
shift
for python in "$here/../.venv/bin/python" python3 python python3.14 python3.13 python3.12 python3.11; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null </dev/null; then
    exec "$python" "$here/$script" "$@"
  fi
done
echo "Tablée a besoin de Python 3.11 ou plus récent : https://www.python.org/downloads/" >&2
echo "Tablée needs Python 3.11 or later: https://www.python.org/downloads/" >&2
exit 1
