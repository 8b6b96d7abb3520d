"""A game's colour, adjusted until it can be read as text."""

import colorsys
import zlib
from functools import cache

from rulebinder.model import Game

Rgb = tuple[float, float, float]

_PALETTE = ("#9a3412", "#1e4f9c", "#2f6b3c", "#6b3fa0", "#9d174d", "#0f6470", "#7a5200")
# Relative luminances that keep WCAG's 4.5:1 against every tinted surface of each scheme.
_LIGHT_AT_MOST = 0.115
_DARK_AT_LEAST = 0.42


def game_colour(game: Game, dark: bool = False) -> str:
    """The colour for text on paper, or on a dark page."""
    return _readable(game.colour or _PALETTE[zlib.crc32(game.id.encode()) % len(_PALETTE)], dark)


@cache
def _readable(colour: str, dark: bool) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    red, green, blue = (byte / 255 for byte in bytes.fromhex(digits))
    hue, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    rgb = (red, green, blue)
    while _luminance(rgb) < _DARK_AT_LEAST if dark else _luminance(rgb) > _LIGHT_AT_MOST:
        lightness += 0.01 if dark else -0.01
        rgb = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(channel * 255) for channel in rgb).hex()


def _luminance(rgb: Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
