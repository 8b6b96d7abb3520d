"""A whole number that was typed with a plus, which it keeps in YAML and on the page."""


class Signed(int):
    pass
