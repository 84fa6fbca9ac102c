"""What panels are made of. The panels themselves are in `ui/panels`."""
