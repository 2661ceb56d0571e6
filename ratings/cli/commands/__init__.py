"""One module for each command. They import their work only when run, to keep --help quick."""
