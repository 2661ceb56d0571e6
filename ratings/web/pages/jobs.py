"""Watching a job, and then what came of it."""

from flask import Blueprint, abort, g, render_template
from flask.typing import ResponseReturnValue

from ratings.web.jobs import Job
from ratings.web.site import QUICK, current, go

pages = Blueprint("jobs", __name__, url_prefix="/jobs/<id>")


def job_named(id: str) -> Job:
    return current().jobs.get(id) or abort(404, "That result is no longer kept. Run it again.")


@pages.get("")
def watch(id: str) -> ResponseReturnValue:
    job = job_named(id)
    g.part = job.part
    if not job.ended.is_set():
        return render_template("job.html", job=job), 202
    if job.page:
        return job.page()
    status = 200 if job.stop.is_set() else 400  # to be stopped is no failure
    if job.form:
        return job.form(job.error), status
    title = "Stopped" if job.stop.is_set() else "That didn’t work"
    page = render_template("error.html", title=title, error=job.error, back=job.back, unbuilt=None)
    return page, status


@pages.get("/progress")
def progress(id: str) -> ResponseReturnValue:
    job = job_named(id)
    ended = job.ended.wait(QUICK)
    return {"ended": ended, "task": job.task, "done": job.done, "total": job.total}


@pages.post("/stop")
def stop(id: str) -> ResponseReturnValue:
    job = job_named(id)
    job.stop.set()
    job.ended.wait(QUICK)
    return go(".watch", id=id)
