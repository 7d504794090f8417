"""Run `playdle play` every day through the system's own scheduler."""

from bot.schedule.status import describe_schedule, schedule_problems

__all__ = ["describe_schedule", "schedule_problems"]
