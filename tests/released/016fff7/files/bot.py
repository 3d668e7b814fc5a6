"""A protocol 1 bot that ends at anything which protocol 1 did not promise it."""

import json
import sys

KEYS = {"id": int, "game": str, "options": dict, "seat": int, "view": dict, "history": list, "moves": list}
KEYS |= {"time_ms": int, "seed": int}

hello = json.loads(sys.stdin.readline())
assert (hello["type"], hello["protocol"]) == ("hello", 1), hello
print(json.dumps({"name": "strict"}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    assert request["type"] == "move", request
    assert all(isinstance(request[key], kind) for key, kind in KEYS.items()), request
    move = request["moves"][0]
    info = {"moves": [{"move": move, "value": 0.25}], "text": "the first", "fields": {"depth": 1}}
    print(json.dumps({"id": request["id"], "info": info}), flush=True)
    print(json.dumps({"id": request["id"], "move": move}), flush=True)
