from tests.cli.conftest import ratings  # noqa: F401
