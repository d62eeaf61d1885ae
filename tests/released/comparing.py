"""Whether all that a release showed is still there. Fields may be gained, and never lost or changed."""


def differences(then, now, path, shape=None, definitions=None):
    """Yields a sentence for each difference.

    `shape` is the JSON schema that `then` had in its release. It tells a field that is new from one that
    was left out for having its default value, which it must still have.
    """
    shape = _narrowed(shape or {}, then, definitions)
    if isinstance(then, dict) and isinstance(now, dict):
        yield from _in_fields(then, now, path, shape, definitions)
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{path}: had {len(then)} items, has {len(now)}"
        shapes = shape.get("prefixItems") or [shape.get("items")] * len(then)
        for index, (before, after, inner) in enumerate(zip(then, now, shapes, strict=False)):
            yield from differences(before, after, f"{path}[{index}]", inner, definitions)
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{path}: was {then!r:.300}, is {now!r:.300}"


def _in_fields(then, now, path, shape, definitions):
    fields, entries = shape.get("properties", {}), shape.get("additionalProperties")
    defaults = {name: field["default"] for name, field in fields.items() if "default" in field}
    for name, before in (defaults | then).items():
        if name in now:
            yield from differences(
                before, now[name], f"{path}.{name}", fields.get(name, entries), definitions
            )
        elif name in then:
            yield f"{path}.{name}: was {before!r:.300}, is gone"
    if entries:
        # A mapping's keys are data, so a new one is a change.
        yield from (
            f"{path}.{name}: was not there, is {now[name]!r:.300}" for name in now if name not in then
        )


def _narrowed(shape, value, definitions):
    """The part of a schema that describes this value: a union's member, or what a reference names."""
    if not isinstance(value, dict | list):
        return {}
    if "$ref" in shape:
        return definitions[shape["$ref"].rpartition("/")[2]]
    if "discriminator" in shape and isinstance(value, dict):
        return _narrowed({"$ref": shape["discriminator"]["mapping"][value["type"]]}, value, definitions)
    wanted = "object" if isinstance(value, dict) else "array"
    members = (_narrowed(member, value, definitions) for member in shape.get("anyOf", ()))
    return next((member for member in members if member.get("type") == wanted), shape)
