"""As much of `dataclasses` as the project uses, for MicroPython.

MicroPython forgets annotations, so translate.py lists each class's fields in `_fields`.
Freezing is not enforced here: the same code runs frozen under CPython.
"""

from typing import Any

_MISSING = object()


class field:  # noqa: N801
    def __init__(self, default: object = _MISSING, repr: bool = True) -> None:
        self.default = default
        self.repr = repr


def dataclass(cls: Any = None, frozen: bool = False) -> Any:
    if cls is None:
        return dataclass
    names = cls._fields
    shown = []
    defaults = {}
    for name in names:
        spec = getattr(cls, name, _MISSING)
        if not isinstance(spec, field):
            spec = field(spec)
        if spec.default is not _MISSING:
            defaults[name] = spec.default
        if spec.repr:
            shown.append(name)
    check = getattr(cls, "__post_init__", None)

    def init(self: Any, *args: object, **keywords: object) -> None:
        for name in names[len(args) :]:
            args += (keywords.pop(name) if name in keywords else defaults[name],)
        if keywords or len(args) > len(names):
            raise TypeError(f"unexpected argument for {cls.__name__}")
        for name, value in zip(names, args):
            setattr(self, name, value)
        self._values = args
        if check:
            check(self)

    def describe(self: Any) -> str:
        fields = [name + "=" + repr(getattr(self, name)) for name in shown]
        return f"{cls.__name__}({', '.join(fields)})"

    cls.__init__ = init
    cls.__eq__ = lambda self, other: type(other) is cls and self._values == other._values
    cls.__hash__ = lambda self: hash(self._values)
    cls.__repr__ = describe
    return cls


def replace(instance: Any, **changes: object) -> Any:
    values = [
        changes.pop(name) if name in changes else getattr(instance, name)
        for name in instance._fields
    ]
    return type(instance)(*values, **changes)
