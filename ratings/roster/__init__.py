"""The team that everything else shares, and its YAML file."""
