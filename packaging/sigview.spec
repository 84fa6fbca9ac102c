"""PyInstaller's recipe for every system. It bundles the sigview that is installed beside it."""

import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE = Path(SPECPATH)
sys.path.append(str(HERE))

import notices
import trimming
from icon import write_icon

ICON = HERE.parent / "assets" / "icon.svg"

# These import modules by name or read files of their own, and PyInstaller can see neither.
WHOLE_PACKAGES = ["sigview", "chardet", "latex2mathml", "ziafont", "ziamath"]

analysis = Analysis(
    [HERE / "start.py"],
    hiddenimports=[name for package in WHOLE_PACKAGES for name in collect_submodules(package)],
    datas=[file for package in WHOLE_PACKAGES for file in collect_data_files(package)]
    + copy_metadata("sigview")
    + copy_metadata("latex2mathml"),
    excludes=trimming.UNUSED_MODULES,
)
binaries, datas = trimming.trim(analysis.binaries, analysis.datas)
modules = PYZ(analysis.pure)

# The installer shows the icon too, so on Windows it is left beside the bundle.
ICON_FILES = {"win32": Path(DISTPATH, "sigview.ico"), "darwin": Path(workpath, "sigview.icns")}
icon = write_icon(ICON, ICON_FILES[sys.platform]) if sys.platform in ICON_FILES else None
licences = Path(workpath) / "LICENCES.txt"
licences.write_text(notices.text(analysis.pure + binaries + datas), "utf-8")


def program(name, console):
    return EXE(
        modules, analysis.scripts, name=name, console=console, icon=icon, exclude_binaries=True
    )


# A Windows program either has a console or has none, so the commands need one of their own.
programs = [program("sigview", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("sigview-window", console=False))
folder = COLLECT(*programs, binaries, datas, name="sigview")

if sys.platform == "darwin":
    DOCUMENT = "org.sigview.document"
    TABLES = ["public.delimited-values-text", "org.openxmlformats.spreadsheetml.sheet"]
    BUNDLE(
        folder,
        [(licences.name, str(licences), "DATA")],
        name="sigview.app",
        icon=icon,
        bundle_identifier="org.sigview.sigview",
        version=version("sigview"),
        info_plist={
            "LSMinimumSystemVersion": "14.0",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeRole": role, "LSHandlerRank": rank, "LSItemContentTypes": types}
                for role, rank, types in [
                    ("Editor", "Owner", [DOCUMENT]),
                    ("Viewer", "Alternate", TABLES),
                ]
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": DOCUMENT,
                    "UTTypeDescription": "sigview document",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["sigview"]},
                }
            ],
        },
    )
else:
    shutil.copy(licences, folder.name)

if sys.platform == "linux":
    shutil.copytree(HERE / "linux", folder.name, dirs_exist_ok=True)
    shutil.copy(ICON, Path(folder.name) / "sigview.svg")
