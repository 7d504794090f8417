"""How one game of a run ended."""

from dataclasses import dataclass
from pathlib import Path

from bot.errors import BlockedError, Status, status_of
from bot.records import GameRecord
from solver.modes import Mode


@dataclass(frozen=True)
class GameReport:
    """It has both a record and an error if a finished game is not stored, or not today's."""

    mode: Mode
    puzzle: int | None
    guesses: tuple[str, ...] = ()
    seconds: float = 0  # 0 where no page was opened
    record: GameRecord | None = None
    error: Exception | None = None
    failure_folder: Path | None = None

    @classmethod
    def of(cls, record: GameRecord, seconds: float = 0) -> "GameReport":
        position = record.position
        return cls(position.mode, record.puzzle, position.guesses, seconds, record)

    @property
    def outcome(self) -> str:
        if self.record and self.record.position.outcome:
            return self.record.position.outcome
        return "blocked" if isinstance(self.error, BlockedError) else "error"

    @property
    def status(self) -> Status:
        if self.error:
            return status_of(self.error)
        return Status.DONE if self.outcome == "won" else Status.LOST

    @property
    def headline(self) -> str:
        """Gives no word away."""
        name = str(self.mode).capitalize()
        if self.puzzle is not None:
            name += f" {self.mode.label_of(self.puzzle)}"
        if not self.record:
            return f"{name}: {'blocked' if self.outcome == 'blocked' else 'failed'}"
        count = len(self.guesses)
        return f"{name}: {self.outcome} in {count} {'guess' if count == 1 else 'guesses'}"
