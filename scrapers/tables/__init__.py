"""From grids of text to tables whose columns have our names."""
