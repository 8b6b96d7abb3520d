"""Copies other people's games into `bases/`, and takes their newer versions."""
