"""JSON text that comes out the same under both interpreters.

MicroPython's `json.dumps` has no options, and its dicts have no order.
"""

import json


def json_text(value: object, depth: int = 0, indent: str = "") -> str:
    """Keys are sorted, and the outer `depth` levels get a line for each item."""
    inner = indent + "  "
    if isinstance(value, dict):
        brackets = "{}"
        items = [f"{json.dumps(k)}: {json_text(value[k], depth - 1, inner)}" for k in sorted(value)]
    elif isinstance(value, list):
        brackets = "[]"
        items = [json_text(item, depth - 1, inner) for item in value]
    else:
        return json.dumps(value)
    if depth > 0 and items:
        return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{brackets[1]}"
    return brackets[0] + ", ".join(items) + brackets[1]
