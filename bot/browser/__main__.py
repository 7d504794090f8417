"""Find or install a browser and check that it starts. Exits with 1 if none does."""

import logging
import sys

from bot.browser.session import Session
from bot.settings import load_settings
from solver.errors import PlaydleError

logging.basicConfig(format="%(message)s", level=logging.INFO)
try:
    with Session(load_settings()) as session:
        print(session.describe())
except PlaydleError as error:
    sys.exit(str(error))
