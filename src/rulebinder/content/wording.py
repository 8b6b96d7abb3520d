"""The phrases that problems share."""

from collections.abc import Iterable

from rulebinder.model.names import fold


def quoted(text: object) -> str:
    """The user's words in quotes, on one line and cut short, with nothing invisible."""
    words = " ".join(str(text).split())
    shown = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in words[:80])
    return f'"{shown}…"' if len(words) > 80 else f'"{shown}"'


def series(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    words = [str(item) for item in items]
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def suggest(word: str, candidates: Iterable[str]) -> list[str]:
    """The candidates that `word` is most likely a slip for: none, or up to three as near."""
    # Imported here because a site with no mistakes never needs it.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    folded = {candidate: fold(candidate) for candidate in sorted(candidates)}
    wanted = fold(word)
    near = process.extract(
        wanted, folded, scorer=OSA.normalized_similarity, score_cutoff=0.6, limit=3
    )
    if near:
        return [candidate for _, score, candidate in near if score >= near[0][1] - 0.02]
    if len(wanted) < 3:
        return []
    return [candidate for candidate, words in folded.items() if f" {wanted}" in f" {words}"][:3]


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    return offer(suggest(word, candidates))


def offer(near: list[str]) -> str:
    return f"Did you mean {series(map(quoted, near), 'or')}?" if near else ""


def one_of(word: str, candidates: Iterable[str], otherwise: str = "") -> str:
    """A remedy: the nearest candidate, or else all of them, or else `otherwise`."""
    known = list(candidates)
    if not known:
        return otherwise
    return did_you_mean(word, known) or f"Use {series(map(quoted, known), 'or')}."
