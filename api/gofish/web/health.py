"""Routes for whatever runs the server."""

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_LATEST

from gofish.web import metrics
from gofish.web.context import tables

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def alive() -> dict[str, str]:
    return {"status": "ok"}


@blueprint.get("/readyz")
def ready() -> dict[str, str]:
    tables().store.ping()
    return {"status": "ok"}


@blueprint.get("/metrics")
def measure() -> Response:
    return Response(metrics.as_text(), content_type=CONTENT_TYPE_LATEST)
