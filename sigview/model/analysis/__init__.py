"""What follows from a scene. Each result is cached on the parts that it needs."""
