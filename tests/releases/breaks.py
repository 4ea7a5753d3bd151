"""The ways in which one OpenAPI document would break a program written against another.

What a client sends must still be accepted, and what it reads must still be there in the same
form. Clients ignore what they do not know, so answers may gain fields, variants and enum values.
"""

from math import inf

LEAST = "minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"
MOST = "maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"


def breaks(old, new):
    sent, read = _Comparison(old, new, sent=True), _Comparison(old, new, sent=False)
    found = []
    for part, (to_us, from_us) in ("paths", (sent, read)), ("webhooks", (read, sent)):
        for path, methods in old.get(part, {}).items():
            for method, was in methods.items():
                now = new.get(part, {}).get(path, {}).get(method)
                problems = _operation(was, now, to_us, from_us) if now else ["it is gone"]
                found += [f"{method.upper()} {path}: {problem}" for problem in problems]
    return found


def _operation(was, now, sent, read):
    if was.get("operationId") != now.get("operationId"):
        yield "its operationId has changed"
    if any(way not in (now.get("security") or [{}]) for way in was.get("security") or [{}]):
        yield "it needs another token"
    yield from sent.schema(_parameters(was), _parameters(now), "parameters")
    before, after = was.get("requestBody", {}), now.get("requestBody", {})
    if after.get("required") and not before.get("required"):
        yield "it needs a body"
    yield from _content(before, after, sent, "body")
    for status, answer in was["responses"].items():
        if status in now["responses"]:
            before, after = _at(read.old, answer), _at(read.new, now["responses"][status])
            yield from _content(before, after, read, status)
        elif status < "400":
            yield f"it no longer answers {status}"
    if before := was.get("x-messages"):
        after = now["x-messages"]
        yield from sent.schema(before["client"], after["client"], "client")
        yield from read.schema(before["server"], after["server"], "server")
        for name, reply in before["replies"].items():
            yield from read.schema(reply, after["replies"].get(name, {"type": "null"}), name)


def _parameters(operation):
    named = {f"{it['in']} {it['name']}": it for it in operation.get("parameters", ())}
    return {
        "type": "object",
        "properties": {name: it["schema"] for name, it in named.items()},
        "required": [name for name, it in named.items() if it.get("required")],
    }


def _content(was, now, comparison, where):
    for kind, media in was.get("content", {}).items():
        if other := now.get("content", {}).get(kind):
            yield from comparison.schema(media.get("schema", {}), other.get("schema", {}), where)
        else:
            yield f"{where} is no longer {kind}"


def _at(document, value):
    while "$ref" in value:
        _, kind, name = value["$ref"].rsplit("/", 2)
        value = document["components"][kind][name]
    return value


def _variants(document, schema):
    schema = _at(document, schema)
    if union := schema.get("oneOf") or schema.get("anyOf"):
        return [variant for each in union for variant in _variants(document, each)]
    return [schema]


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _kind(schema):
    """A variant's JSON type and its tags, by which it is known in the other document."""
    fields = schema.get("properties", {})
    tags = {name: fields[name].get("const") or fields[name].get("enum") for name in fields}
    tags = {name: tags[name] for name in ("type", "game") if tags.get(name)}
    values = _values(schema)
    json_type = schema.get("type") or (values and _JSON_TYPES[type(values[0])])
    return json_type, {name: it if isinstance(it, list) else [it] for name, it in tags.items()}


_JSON_TYPES = {str: "string", int: "integer", bool: "boolean", type(None): "null"}


def _alike(was, now):
    (old_type, old_tags), (new_type, new_tags) = _kind(was), _kind(now)
    same_tags = all(set(it) & set(new_tags.get(name, it)) for name, it in old_tags.items())
    return old_type == new_type and same_tags


class _Comparison:
    def __init__(self, old, new, sent):
        self.old, self.new, self._sent = old, new, sent
        self._compared = {}

    def schema(self, was, now, where):
        """Each problem is found once for a pair of named schemas, which also ends a recursion."""
        key = was.get("$ref"), now.get("$ref")
        if all(key) and key in self._compared:
            return self._compared[key]
        self._compared[key] = []
        self._compared[key] = found = list(self._union(was, now, where))
        return found

    def _union(self, was, now, where):
        before, after = _variants(self.old, was), _variants(self.new, now)
        old_types, new_types = ({_kind(it)[0] for it in each} for each in (before, after))
        if None in (new_types if self._sent else old_types):
            return
        if not self._sent and new_types - old_types:
            yield f"{where} may now be {sorted(map(str, new_types - old_types))}"
        for variant in before:
            tries = [list(self._one(variant, it, where)) for it in after if _alike(variant, it)]
            if tries:
                yield from min(tries, key=len)
            elif self._sent or _kind(variant)[1]:
                yield f"{where} can no longer be {_kind(variant)}"

    def _one(self, was, now, where):
        fields = now.get("properties", {})
        for name, field in was.get("properties", {}).items():
            if name in fields:
                yield from self.schema(field, fields[name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
        before, after = set(was.get("required", ())), set(now.get("required", ()))
        for name in sorted(after - before if self._sent else (before - after) & set(fields)):
            yield f"{where}.{name} is now {'required' if self._sent else 'optional'}"
        for key in "items", "additionalProperties":
            if isinstance(was.get(key), dict) and isinstance(now.get(key), dict):
                yield from self.schema(was[key], now[key], f"{where}[]")
        places = was.get("prefixItems", ()), now.get("prefixItems", ())
        if len(places[0]) != len(places[1]):
            yield f"{where} has another length"
        for index, pair in enumerate(zip(*places, strict=False)):
            yield from self.schema(*pair, f"{where}[{index}]")
        if _values(now) and (lost := [it for it in _values(was) or () if it not in _values(now)]):
            yield f"{where} has lost the values {lost}"
        if self._sent:
            yield from self._narrowed(was, now, where)

    def _narrowed(self, was, now, where):
        narrower = [key for key in LEAST if now.get(key, -inf) > was.get(key, -inf)]
        narrower += [key for key in MOST if now.get(key, inf) < was.get(key, inf)]
        narrower += ["pattern"] * (now.get("pattern") not in (None, was.get("pattern")))
        narrower += ["enum"] * bool(_values(now) and not _values(was))
        narrower += ["default"] * ("default" in was and was["default"] != now.get("default"))
        for key in narrower:
            yield f"{where} has a new {key}"
