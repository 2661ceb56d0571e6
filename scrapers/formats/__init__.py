"""From a file's bytes to grids of text. Pure: no disk and no network."""
