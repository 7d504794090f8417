"""A task in Windows Task Scheduler.

A task cannot set variables or keep a log, and `cmd` cannot quote every path. So the task runs a
small Python script that does both.
"""

import re
import shutil
import sys
from datetime import date
from pathlib import Path
from subprocess import list2cmdline
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from bot.schedule.job import LONGEST_RUN_HOURS, Job, job_folder, job_name, log_path
from bot.schedule.scheduler import Scheduler
from solver.errors import InputError

_SCRIPT = """\
# Written by `playdle schedule install`, and run by Task Scheduler.
import os
import subprocess
import time

command = {command!r}
os.environ.update({environment!r})
no_window = getattr(subprocess, "CREATE_NO_WINDOW", 0)
with open({log!r}, "a", encoding="utf-8") as log:
    print(time.ctime(), file=log, flush=True)
    raise SystemExit(subprocess.call(command, stdout=log, stderr=log, creationflags=no_window))
"""
_TRIGGER = """\
    <CalendarTrigger>
      <StartBoundary>{day}T{start}</StartBoundary>
      <ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay>
    </CalendarTrigger>
"""
_TASK = """\
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>Play the daily word games</Description></RegistrationInfo>
  <Triggers>
{triggers}  </Triggers>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <RunOnlyIfNetworkAvailable>true</RunOnlyIfNetworkAvailable>
    <ExecutionTimeLimit>PT{hours}H</ExecutionTimeLimit>
  </Settings>
  <Actions>
    <Exec>
      <Command>"{python}"</Command>
      <Arguments>{script}</Arguments>
    </Exec>
  </Actions>
</Task>
"""


class TaskScheduler(Scheduler):
    name = "windows"
    tool = "schtasks"

    def paths(self) -> list[Path]:
        return [job_folder() / "play.pyw"]

    def texts(self, job: Job) -> list[str]:
        environment = dict(job.environment)
        return [_SCRIPT.format(command=job.command, environment=environment, log=str(log_path()))]

    def preview(self, job: Job) -> dict[str, str]:
        return {f"the task {job_name()}": self._task(job)} | super().preview(job)

    def activate(self, job: Job) -> None:
        with TemporaryDirectory() as folder:
            path = Path(folder, "task.xml")
            path.write_text(self._task(job), encoding="utf-16")  # as schtasks itself exports it
            self.tell("/Create", "/TN", job_name(), "/XML", str(path), "/F")

    def deactivate(self) -> None:
        if self.is_active():
            self.tell("/Delete", "/TN", job_name(), "/F")

    def is_active(self) -> bool:
        return self.ask("/Query", "/TN", job_name()).returncode == 0

    def _task(self, job: Job) -> str:
        python = shutil.which("pythonw", path=Path(sys.executable).parent) or sys.executable
        script = str(self.paths()[0])
        for path in (python, script):
            if variable := re.search(r"%[^%\\/]+%", path):
                raise InputError(
                    f"Task Scheduler would read {variable[0]} in {path} as a variable. "
                    "Use a folder with another name."
                )
        return _TASK.format(
            triggers="".join(_TRIGGER.format(day=date.today(), start=t) for t in job.times),
            hours=LONGEST_RUN_HOURS,
            python=escape(python),
            script=escape(list2cmdline([script])),
        )
