"""The shapes that plots draw: frames, regions, conics, point density and the loss surface."""
