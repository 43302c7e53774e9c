"""Snapshots and refusals as JSON."""

import dataclasses
from collections.abc import Iterable

import msgspec
import shapely


def encode(value: object) -> bytes:
    return msgspec.json.encode(_plain(value))


def _plain(value: object) -> object:
    """A field that its class keeps out of `repr` is a cache, or follows from the rest, and is left out."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, shapely.Geometry):
        return _plain(shapely.geometry.mapping(value))
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        return tag | dict(zip(value.__struct_encode_fields__, map(_plain, msgspec.structs.astuple(value))))
    if dataclasses.is_dataclass(value):
        return {f.name: _plain(getattr(value, f.name)) for f in dataclasses.fields(value) if f.repr}
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        return [_plain(item) for item in value]
    raise TypeError(f"{type(value).__name__} has no JSON form")
