"""One function for each thing that a user can ask for. Both front ends call these."""
