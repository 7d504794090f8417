"""A made-up group chat, whose every result has a known sender."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from random import Random

from bot.history.names import sender_player
from bot.history.shares import share_text
from bot.history.store import EVERYTHING, load_rows
from bot.records import GameRecord
from solver.boards import BoardsPosition
from solver.modes import Mode, find_mode
from solver.words import shipped_lists

PEOPLE = ("Ana", "Ana Maria", "Ben", "Mum ❤️", "+1 555 010 0001", "李雷", "bot", "O'Neil, Jr.")
FIRST_DAY = date(2023, 1, 1)
_GAMES_A_MODE = 200
_COMMENTS = (
    "",
    "",
    "",
    "Beat that {}! ",
    "@{}\n",
    "Done by 0:45!\nSad it was not plate\n",
    "phew ",
)
_TALK = (
    "Well done {}",
    "is Quordle 9 guesses?",
    "{}: lunch at 12:30?",
    'He said "3/6", no more 😂',
)
Result = tuple[str, str, int, str, int]  # the player, game, puzzle, outcome and guess count


@dataclass(frozen=True)
class Post:
    sender: str
    time: datetime
    text: str
    result: Result | None = None

    @property
    def account(self) -> str:
        return str(700_000_000_000_000_000 + PEOPLE.index(self.sender))


def sample_posts(days: int, messages: int = 0, seed: int = 0) -> list[Post]:
    """Nine Wordles in ten are shared, and two Quordles. Talk and quotes fill up to `messages`."""
    random, posts = Random(seed), []
    for day in (FIRST_DAY + timedelta(number) for number in range(days)):
        for sender in PEOPLE:
            for mode, rate in ((find_mode("wordle"), 0.9), (find_mode("quordle"), 0.2)):
                if random.random() < rate:
                    posts.append(_share(sender, day, mode, random))
    shares = list(posts)
    for _ in range(max(messages - len(shares), len(shares) // 2)):
        about = random.choice(shares)
        text = random.choice(_TALK).format(about.sender)
        if random.random() < 0.05:
            text = "".join(f"> {line}\n" for line in about.text.splitlines()) + text
        posts.append(Post(random.choice(PEOPLE), about.time + timedelta(minutes=1), text))
    return sorted(posts, key=lambda post: post.time)


def only_shares(days: int, messages: int) -> list[Post]:
    """The most that a chat can cost: a group so large that every message is a new result."""
    random, mode = Random(0), find_mode("wordle")
    return [
        _share(f"Player {number // days}", FIRST_DAY + timedelta(number % days), mode, random)
        for number in range(messages)
    ]


def _share(sender: str, day: date, mode: Mode, random: Random) -> Post:
    position, puzzle = random.choice(_games(mode)), mode.puzzle_on(day) or 0
    comment = random.choice(_COMMENTS).format(random.choice(PEOPLE))
    time = datetime(day.year, day.month, day.day, random.randrange(6, 23), random.randrange(59))
    result = sender_player(sender), mode.game, puzzle, position.outcome or "", len(position.guesses)
    return Post(sender, time, comment + share_text(GameRecord(position, puzzle)), result)


@cache
def _games(mode: Mode) -> list[BoardsPosition]:
    random, words, games = Random(0), sorted(shipped_lists().answers), []
    for _ in range(_GAMES_A_MODE):
        guesses = random.sample(words, mode.words + random.randint(1, 6))
        answers = random.sample(guesses[-mode.words :], mode.words)
        games.append(BoardsPosition.scored(mode, guesses[: mode.budget], answers))
    return games


def expected_results(posts: list[Post], *, recaps: bool = False) -> set[Result]:
    """What the history should hold after an import. Recaps have only the game of one board."""
    results = (post.result for post in posts if post.result)
    return {result for result in results if not recaps or find_mode(result[1]).words == 1}


def stored_results() -> set[Result]:
    return set(load_rows(("player", "game", "puzzle", "outcome", "guess_count"), EVERYTHING))
