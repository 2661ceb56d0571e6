from enum import StrEnum


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def size(self) -> tuple[float, float]:
        """Width and height when upright, in points: 72 to the inch."""
        return (612, 792) if self is Paper.LETTER else (595.28, 841.89)
