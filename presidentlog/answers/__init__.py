"""What the service answers. These are plain values: `presidentlog_schemas` says how each looks on the wire."""
