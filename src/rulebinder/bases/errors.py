"""Why a base was not taken."""

from rulebinder.content.report import printable


class BaseError(Exception):
    """Its text gives the cause and the remedy, and may hold a stranger's words."""

    def __init__(self, message: str) -> None:
        super().__init__("\n".join(map(printable, message.split("\n"))))
