"""What can go wrong in play: a player's input, or a procedure's code."""


class InputError(ValueError):
    """Something a player typed cannot be used. The message goes beside the field called `key`."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
        self.message = message


class MissingInput(InputError):
    """A field with no default is still blank, which is a prompt and not yet a mistake."""


class MissingRule(LookupError):
    """An entry, or a part of one, that a procedure asks for is not in the game."""


class ProcedureError(Exception):
    """A fault in a procedure's own code, placed at its line."""

    def __init__(self, path: str, line: int, message: str) -> None:
        super().__init__(f"{path}:{line}: {message}")
        self.path = path
        self.line = line
        self.message = message
