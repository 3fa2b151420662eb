"""The JSON API alone, as a Flask app."""

from importlib.metadata import version
from typing import Any

import flask_smorest
from flask import Flask
from werkzeug.exceptions import HTTPException

from gofish.settings import Limits
from gofish.tables.service import Tables
from gofish.web.context import Services
from gofish.web.fields import Takes
from gofish.web.limits import CreateLimit, WaitLimit
from gofish.web.openapi.components import NULL, Json, name_enum
from gofish.web.problems import explain
from gofish.web.routes import BLUEPRINTS


def create_api(tables: Tables, limits: Limits) -> tuple[Flask, flask_smorest.Api]:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # a redirect would be an answer outside the document
    app.extensions["gofish"] = Services(
        tables, CreateLimit(limits.create_limit), WaitLimit(limits.max_waiting)
    )
    about = {"title": "gofish", "version": version("gofish"), "openapi_version": "3.1.0"}
    api = flask_smorest.Api(app, spec_kwargs=about)
    api.ma_plugin.converter.add_attribute_function(_describe_field)
    for blueprint in BLUEPRINTS:
        api.register_blueprint(blueprint)
    app.register_error_handler(HTTPException, explain)  # in place of flask-smorest's own
    app.register_error_handler(Exception, explain)
    return app, api


def _describe_field(_: Any, field: Any, **__: Any) -> Json:
    if not isinstance(field, Takes):
        return {}
    schema = name_enum(field.json_schema)
    return {"anyOf": [schema, NULL]} if field.allow_none else schema
