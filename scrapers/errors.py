"""The one kind of exception that is meant for the user to read."""


class UserError(Exception):
    """Something the user can put right. The message gives the place, the cause and the way on."""
