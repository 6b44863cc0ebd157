"""What the package raises. Each message is one line, fit to show to a user."""


class Error(Exception):
    """The base of the package's own errors."""

    __module__ = "ashta"


class InputError(Error, ValueError):
    """The request is malformed, or asks for something outside a stated limit."""

    __module__ = "ashta"


class ResourceError(Error):
    """The request is sound, but there is not enough memory or disk for it, or a table is missing."""

    __module__ = "ashta"


class DamagedTable(ResourceError):
    """A table's file is cut, altered or not what its name says."""

    __module__ = "ashta"


class Notice(UserWarning):
    """The input is allowed, but may not mean what was intended."""

    __module__ = "ashta"
