"""What a faulty site sends in place of its game."""

import time

from flask import Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from bot.practice.visit import Visit

_SLOW_LOAD_SECONDS = 3
_CHALLENGED = {"cf-mitigated": "challenge"}


def failed_load(visit: Visit, root: str) -> ResponseReturnValue | None:
    if "slow_load" in visit.faults:
        time.sleep(_SLOW_LOAD_SECONDS * visit.pace)
    passing = [name for name in ("dropped_connection", "server_error") if name in visit.faults]
    match passing[visit.loads - 1 :]:
        case ["dropped_connection", *_]:
            # Part-way through the page: a browser quietly retries a request that got no answer.
            return Response(["<!DOCTYPE html><html><head>"], headers={"Content-Length": "20000"})
        case ["server_error"]:
            abort(500)
    if "outage" in visit.faults:
        abort(503)
    if "challenge" in visit.faults and "cf_clearance" not in request.cookies:
        return render_template("challenge.html"), 403, _CHALLENGED
    if "passing_check" in visit.faults and "checked" not in request.cookies:
        return render_template("passing_check.html", root=root, pace=visit.pace), 403, _CHALLENGED
    if "error_page" in visit.faults:
        return render_template("error_page.html")
    if "sign_in" in visit.faults:
        return redirect(f"{root}account/sign-in")
    return None
