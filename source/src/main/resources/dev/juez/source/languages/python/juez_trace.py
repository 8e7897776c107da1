def juez_trace(site: int, side: int, value: object, sites: dict = {}, steps: list = [0]) -> object:
    """Reports the values that a program compares; TracedSource describes the report."""
    # The program may have taken the names of the built-in functions for its own.
    kind = value.__class__.__name__
    if kind in ("int", "float", "bool") and -1e300 < value < 1e300:
        number = value
    elif kind == "str" and value.__len__() == 1:
        number = value.encode("utf-32-le")[0]
    elif side == 2 and kind in ("str", "list", "dict", "set", "tuple", "deque"):
        number = value.__len__()
    else:
        number = None
    state = sites.get(site) or sites.setdefault(site, {"left": None, "closest": 1e301, "relations": 0, "improvements": 0})
    if side == 0:
        state["left"] = number if number is not None or kind != "str" else value
        return value
    left, right = (number, 0) if side == 2 else (state["left"], number)
    if left.__class__.__name__ == "str" and kind == "str":
        left, right = 2 * (left > value), 2 * (left < value)
    if left is None or right is None or left.__class__.__name__ == "str":
        return value
    size = left - right if left > right else right - left
    relation = 1 if left == right else (2 if left < right else 8) << (size > 1)
    closer = size < state["closest"] and state["improvements"] < 3
    if closer or not state["relations"] & relation:
        __import__("os").write(2, b"juez %d %.15g %.15g\n" % (site, left, right))
        state["improvements"] += closer
        state["closest"] = size if size < state["closest"] else state["closest"]
        state["relations"] |= relation
    steps[0] += 1
    if steps[0] > 30000:
        __import__("os").write(2, b"juez stopped\n")
        __import__("os")._exit(0)
    return value
