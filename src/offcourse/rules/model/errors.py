"""The one error that Off Course raises on purpose."""


class Refusal(Exception):
    """Something that cannot be done. The message is for the referee, and nothing has changed."""
