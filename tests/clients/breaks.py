"""Finds what a new OpenAPI document takes away from an old one."""

INFINITY = float("inf")


def breaks(old, new):
    return sorted(set(_Comparison(old, new).everything()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def everything(self):
        for name in self.old["components"]["schemas"].keys() - self.new["components"]["schemas"]:
            yield f"{name}: component removed"
        for path, item in self.old["paths"].items():
            for method, was in item.items():
                if now := self.new["paths"].get(path, {}).get(method):
                    yield from self.operation(was["operationId"], was, now)
                else:
                    yield f"{method} {path}: route removed"

    def operation(self, where, was, now):
        if now["operationId"] != was["operationId"]:
            yield f"{where}: operationId changed"
        if any(way not in (now["security"] or [{}]) for way in was["security"] or [{}]):
            yield f"{where}: needs another token"
        for inputs in (_parameters, _body):
            yield from self.schema(where, inputs(was), inputs(now), sent=True)
        for status, answer in was["responses"].items():
            yield from self.answer(f"{where} {status}", answer, now["responses"].get(status, {}))

    def answer(self, where, was, now):
        for part in ("content", "headers", "x-error-codes"):
            for name in set(was.get(part, ())) - set(now.get(part, ())):
                yield f"{where}: {name} removed"
        for media_type in was["content"].keys() & now.get("content", {}).keys():
            schemas = (each["content"][media_type]["schema"] for each in (was, now))
            yield from self.schema(where, *schemas, sent=False)

    def schema(self, where, was, now, sent):
        """What clients send may only widen. What they get may gain fields, members and values."""
        if not was and not sent:
            return  # an answer that could be anything can only be described better
        was, now = _members(self.old, was), _members(self.new, now)
        for kind in was.keys() - now.keys():
            yield f"{where}: {kind} removed"
        for kind in now.keys() - was.keys():
            if not sent and not kind.startswith("member"):
                yield f"{where}: may now be {kind}"
        for kind in was.keys() & now.keys():
            yield from self.member(where, was[kind], now[kind], sent)

    def member(self, where, was, now, sent):
        if "enum" in now and (sent or "enum" in was):
            for value in set(was.get("enum", ["any value"])) - set(now["enum"]):
                yield f"{where}: {value} removed"
        if sent and _narrower(was, now):
            yield f"{where}: narrowed"
        required, now_required = set(was.get("required", ())), set(now.get("required", ()))
        for name in now_required - required if sent else required - now_required:
            yield f"{where}.{name}: now {'required' if sent else 'optional'}"
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self.schema(f"{where}.{name}", field, now["properties"][name], sent)
            else:
                yield f"{where}.{name}: field removed"
        for inner in ("items", "additionalProperties"):
            if isinstance(was.get(inner), dict):
                yield from self.schema(f"{where}[]", was[inner], now.get(inner) or {}, sent)


def _members(document, schema):
    """The alternatives of a schema, by JSON type or by the tag that tells them apart."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _members(document, document["components"]["schemas"].get(name, {}))
    if "discriminator" in schema:
        return {
            f"member {tag}": _members(document, {"$ref": target}).get("object", {})
            for tag, target in schema["discriminator"]["mapping"].items()
        }
    if "anyOf" in schema:
        return {k: v for each in schema["anyOf"] for k, v in _members(document, each).items()}
    kinds = schema.get("type", [])
    kinds = [kinds] if isinstance(kinds, str) else kinds
    return {kind: {} if kind == "null" else schema for kind in kinds}  # no limit applies to null


def _narrower(was, now):
    lows, highs = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")
    return (
        any(now.get(key, -INFINITY) > was.get(key, -INFINITY) for key in lows)
        or any(now.get(key, INFINITY) < was.get(key, INFINITY) for key in highs)
        or now.get("pattern") not in (None, was.get("pattern"))
    )


def _parameters(operation):
    parameters = operation.get("parameters", [])
    return {
        "type": "object",
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each.get("required")],
    }


def _body(operation):
    if "requestBody" not in operation:
        return {"type": "object"}
    return operation["requestBody"]["content"]["application/json"]["schema"]
