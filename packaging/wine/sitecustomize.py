"""Wine 8 has no CopyFile2. Without it, `shutil` copies files as it does on other systems."""

import _winapi

del _winapi.CopyFile2
