"""The compiled simulator: the engine's games with the automatic coach, in great numbers."""
