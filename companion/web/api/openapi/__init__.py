"""The API's own description, in OpenAPI 3.1."""
