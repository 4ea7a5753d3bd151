"""`flipledger play`, for any game. A game with screens of its own builds on these."""
