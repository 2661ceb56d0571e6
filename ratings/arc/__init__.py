"""The ARC cards: who gets an assist, who retaliates and who is thrown out."""
