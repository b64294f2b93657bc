"""The JSON API, and the health check."""

from flask import Blueprint

from companion.web.api import group_routes, health_routes, match_routes, meld_routes, tournament_routes
from companion.web.api.openapi import routes as openapi_routes

blueprint = Blueprint("api", __name__)
blueprint.register_blueprint(health_routes.blueprint)
for resource in (group_routes, match_routes, meld_routes, tournament_routes, openapi_routes):
    blueprint.register_blueprint(resource.blueprint, url_prefix="/api/v1")
