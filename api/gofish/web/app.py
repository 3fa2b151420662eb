"""All that one port serves: the API, the page, the docs and the health checks."""

from functools import partial

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from gofish.service.tables import Tables
from gofish.settings import CLOSED, Access, Limits
from gofish.web import files, health
from gofish.web.api import create_api
from gofish.web.counters import Counters
from gofish.web.middleware import Middleware
from gofish.web.openapi.built import send_document


def create_app(
    tables: Tables, limits: Limits, access: Access = CLOSED, counters: Counters | None = None
) -> Flask:
    app = create_api(tables, limits, counters)
    app.url_map.converters["file"] = files.FileName
    app.register_blueprint(files.blueprint)
    app.register_blueprint(health.blueprint)
    if access.metrics:
        app.add_url_rule("/metrics", "metrics", partial(health.send_metrics, access.metrics_token))
    app.add_url_rule("/openapi.json", "openapi", send_document)
    # The scheme and the prefix need no trust: like Host, they only shape the sender's own links.
    app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
        Middleware(app.wsgi_app, access.embed_origins),
        x_for=limits.trusted_proxies,
        x_proto=1,
        x_prefix=1,
    )
    return app
