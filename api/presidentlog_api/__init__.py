"""The REST API and the web pages. The routes are public; these modules are not."""

__all__: list[str] = []
