"""The JSON API, and the health check."""

from flask import Blueprint

from companion.web.api import groups, health, matches, melds, openapi

blueprint = Blueprint("api", __name__)
blueprint.register_blueprint(health.blueprint)
for resource in (groups, matches, melds, openapi):
    blueprint.register_blueprint(resource.blueprint, url_prefix="/api/v1")
