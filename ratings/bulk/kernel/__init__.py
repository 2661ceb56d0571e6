"""The rules as numba compiles them. Each module mirrors a part of `ratings.engine`, die for die."""
