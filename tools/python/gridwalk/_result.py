"""What the results of the three solvers share."""

import reprlib

_brief = reprlib.Repr()
_brief.maxstring = 100
_brief.maxlist = 8


class Result:
    """Its fields are named as in the program's lines."""

    def __repr__(self) -> str:
        fields = (f"{name}={_brief.repr(value)}" for name, value in as_line(self).items())
        return f"{type(self).__name__}({', '.join(fields)})"


def as_line(result: Result) -> dict[str, object]:
    """Without the fields that a line leaves out."""
    return {
        name: value for name, value in vars(result).items() if value is not None or name == "found"
    }
