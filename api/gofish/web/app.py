"""All that one port serves: the API, the page, the docs and the health checks."""

from functools import cache

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from gofish.settings import Limits
from gofish.tables.service import Tables
from gofish.web import files, health
from gofish.web.api import create_api
from gofish.web.middleware import Middleware
from gofish.web.openapi.document import document_text


def create_app(tables: Tables, limits: Limits) -> Flask:
    app, _ = create_api(tables, limits)
    app.url_map.converters["file"] = files.FileName
    app.register_blueprint(files.blueprint)
    app.register_blueprint(health.blueprint)
    app.add_url_rule("/openapi.json", "openapi", lambda: files.send(_document()))
    app.wsgi_app = Middleware(app.wsgi_app)  # type: ignore[method-assign]
    if hops := limits.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1)  # type: ignore[method-assign]
    return app


@cache
def _document() -> files.Content:
    return files.Content.of("openapi.json", document_text().encode())
