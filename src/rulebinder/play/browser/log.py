"""A roll as a line in the dice tray's log."""

from rulebinder.play.draw.dice import faces_text
from rulebinder.play.figures import figure
from rulebinder.rules import Roll


def log_line(label: str, notation: str, rolled: Roll, verdict: str = "") -> dict[str, str]:
    return {
        "label": label,
        "notation": notation,
        "faces": faces_text(rolled),
        "total": figure(rolled.total),
        "verdict": verdict,
    }
