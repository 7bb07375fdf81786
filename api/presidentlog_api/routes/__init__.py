"""One blueprint for each resource. A route reads its input, calls the service, and shows the result."""

from typing import Any

Args = dict[str, Any]
