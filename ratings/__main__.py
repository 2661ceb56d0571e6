"""`python -m ratings`, for when the `ratings` command is not on the PATH."""

from ratings.cli.main import main

main()
