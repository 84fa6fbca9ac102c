import sys

from sigview.cli import main

sys.exit(main())
