"""One blueprint for each resource. A route reads its input, calls the service, and returns the answer.

A route's name is its operation id in the OpenAPI document, which generated clients use. Its docstring is its summary.
"""
