"""The wire format, once: HTTP bodies, `--json` output, JSONL and the OpenAPI document. Nothing here is public."""

__all__: list[str] = []
