"""The frozen values that hold every input: the scene, and the way that it is looked at."""
