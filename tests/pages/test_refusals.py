from datetime import date, timedelta

from bot.play.refusals import refused_lately, remember_refusal
from bot.support.cache import DiskCache
from solver.modes import find_mode


def test_a_remembered_refusal_expires():
    mode = find_mode("quordle")
    ages = {"aahed": 29, "aalii": 31}
    DiskCache("refused")["quordle-classic"] = {
        word: str(date.today() - timedelta(days=age)) for word, age in ages.items()
    }
    remember_refusal(mode, "aargh")
    assert set(refused_lately(mode)) == {"aahed", "aargh"}
