"""JSON that a person can read: defaults are left out, and what fits on a line stays on one."""

import msgspec
from msgspec import Struct, structs

_WIDTH = 84  # This leaves room for a key on a line of 100.


def readable_json(value: Struct) -> bytes:
    return _laid_out(value, 0) + b"\n"


def _laid_out(value: object, depth: int) -> bytes:
    if isinstance(value, Struct):
        items = [
            b'"%s": %s' % (name.encode(), _laid_out(each, depth + 1))
            for name, each in _fields_to_write(value).items()
        ]
        return _enclosed(b"{", items, b"}", depth)
    if isinstance(value, tuple) and value and isinstance(value[0], Struct):
        return _enclosed(b"[", [_laid_out(each, depth + 1) for each in value], b"]", depth)
    encoded = msgspec.json.encode(value, order="deterministic")
    return encoded if isinstance(value, bytes) else msgspec.json.format(encoded, indent=0)


def _fields_to_write(value: Struct) -> dict[str, object]:
    """msgspec's own `omit_defaults` compares by identity, and would keep most defaults."""
    tag = value.__struct_config__.tag
    return ({"type": tag} if tag else {}) | {
        field.name: each
        for field in structs.fields(value)
        if (each := getattr(value, field.name)) != field.default
    }


def _enclosed(opening: bytes, items: list[bytes], closing: bytes, depth: int) -> bytes:
    if sum(len(item) + 2 for item in items) + 2 * depth <= _WIDTH:
        return opening + b", ".join(items) + closing
    margin = b"\n" + b"  " * depth
    return b"".join([opening, margin, b"  ", (b"," + margin + b"  ").join(items), margin, closing])
