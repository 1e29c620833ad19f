"""The journey: its challenges, their aims, and its story. No storage and no pages."""
