PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)

# Packaging keeps its tools, its Windows Pythons and its Wine prefix here. It is safe to delete.
CACHE ?= $(HOME)/.cache/sigview-build
UV := $(CACHE)/tools/bin/uv
WINE := WINEPREFIX="$(CACHE)/wine" packaging/wine/run
# zlib makes a larger installer in a tenth of the time.
COMPRESSOR ?= lzma

# Debian's names for what Qt needs: to load, for X11, for Linguist, and for fonts.
QT_PACKAGES := libegl1 libgl1 libglib2.0-0 libxkbcommon0 libfontconfig1 libdbus-1-3 \
	libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 \
	libgssapi-krb5-2 fonts-dejavu-core fonts-noto-cjk
# The tests look at exported figures in other renderers.
TEST_PACKAGES := librsvg2-bin poppler-utils
WINE_PACKAGES := wine wine64 fonts-wine gcc-mingw-w64-x86-64-win32 fonts-dejavu-core fonts-noto-cjk

# Install whichever of these packages are missing. Elsewhere than Debian or Ubuntu, do nothing.
define install_missing
	@command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || exit 0; \
	installed=$$(dpkg-query -W -f='$${db:Status-Abbrev} $${Package}\n' | grep '^ii'); missing=; \
	for package in $(1); do \
		echo "$$installed" | grep -qE " $$package(t64)?$$" || missing="$$missing $$package"; \
	done; \
	[ -n "$$missing" ] || exit 0; \
	echo "Installing system packages with apt-get:$$missing"; \
	sudo=; [ "$$(id -u)" = 0 ] || sudo=sudo; \
	$$sudo apt-get update -qq && \
	$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $$missing
endef

define make_venv
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "sigview needs Python 3.11 or later: use make PYTHON=...")'
	$(call install_missing,$(shell $(PYTHON) -c 'import ensurepip' 2>/dev/null || echo python3-venv))
	$(PYTHON) -m venv "$(1)"
endef

# Install today's source, with the extra $(1), into the Windows Python of the same name.
define install_for_windows
	$(UV) pip install --quiet --python "$(CACHE)/tools" --python-platform windows --python-version 3.13 \
		--target "$(CACHE)/windows-$(1)/Lib/site-packages" --reinstall-package sigview '.[$(1)]'
endef
windows_python = WINEPATH="Z:$(CACHE)/windows-$(1)/Library/bin" $(WINE) "$(CACHE)/windows-$(1)/python.exe"

.PHONY: run test check bench translations formulas pictures bundle installer test-windows qt-libraries wine-tools

run: $(READY) qt-libraries
	$(BIN)/sigview $(ARGS)

test: $(READY)-dev qt-libraries
	$(call install_missing,$(TEST_PACKAGES))
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

check: $(READY)-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)-dev qt-libraries
	env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE $(BIN)/python -m tests.benchmarks $(ARGS)

translations: $(READY)-dev qt-libraries
	$(BIN)/python -m tests.scripts.translations

formulas: $(READY)-dev qt-libraries
	$(BIN)/python -m tests.scripts.formulas

pictures: $(READY)-dev qt-libraries
	$(BIN)/python -m tests.scripts.pictures

# A bundle is made in an environment of its own, or it would take in the tests' libraries too.
bundle: $(UV) qt-libraries
	$(call install_missing,binutils)
	$(UV) venv --quiet --clear --python "$(CACHE)/tools" "$(CACHE)/bundle"
	$(UV) pip install --quiet --python "$(CACHE)/bundle" --reinstall-package sigview '.[bundle]'
	"$(CACHE)/bundle/bin/pyinstaller" --noconfirm --clean --log-level WARN packaging/sigview.spec

installer: $(UV) $(CACHE)/wine/.ready $(CACHE)/windows-bundle/python.exe
	$(call install_missing,nsis)
	$(call install_for_windows,bundle)
	$(call windows_python,bundle) -P -m PyInstaller --noconfirm --clean --log-level WARN \
		--workpath build/windows/work --distpath build/windows packaging/sigview.spec
	mkdir -p dist
	makensis -V2 -INPUTCHARSET UTF8 -DVERSION=$(VERSION) -DCOMPRESSOR=$(COMPRESSOR) packaging/installer.nsi

test-windows: $(UV) $(CACHE)/wine/.ready $(CACHE)/windows-dev/python.exe
	$(call install_for_windows,dev)
	$(call windows_python,dev) -m pytest -n auto --maxprocesses 4 $(ARGS)

wine-tools:
	@command -v micromamba >/dev/null || { echo "Windows Python comes from conda-forge: install micromamba."; exit 1; }
	$(call install_missing,$(WINE_PACKAGES))

$(CACHE)/wine/.ready: packaging/wine/make-prefix $(wildcard packaging/wine/*.c) | wine-tools
	WINEPREFIX="$(@D)" packaging/wine/make-prefix
	touch $@

$(CACHE)/windows-%/python.exe: | wine-tools
	micromamba create --quiet --yes --prefix "$(@D)" --platform win-64 --channel conda-forge python=3.13
	cp packaging/wine/sitecustomize.py "$(@D)/Lib/site-packages"

# uv, unlike pip, can choose the dependencies of another system than the one that it runs on.
$(UV):
	$(call make_venv,$(CACHE)/tools)
	"$(@D)/pip" install --quiet uv

qt-libraries:
	$(call install_missing,$(QT_PACKAGES))

$(BIN)/pip:
	$(call make_venv,$(VENV))

$(READY): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(READY)-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(READY)
