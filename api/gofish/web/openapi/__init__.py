"""The OpenAPI document, made from the routes, the answers' own types and real answers."""
