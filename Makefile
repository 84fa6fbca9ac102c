PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

# Debian's names for what Qt needs: to load, for X11, for Linguist, and for fonts.
QT_PACKAGES := libegl1 libgl1 libglib2.0-0 libxkbcommon0 libfontconfig1 libdbus-1-3 \
	libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 \
	libgssapi-krb5-2 fonts-dejavu-core fonts-noto-cjk
# The tests look at exported figures in other renderers.
TEST_PACKAGES := librsvg2-bin poppler-utils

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

.PHONY: run test check bench translations pictures qt-libraries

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

pictures: $(READY)-dev qt-libraries
	$(BIN)/python -m tests.scripts.pictures

qt-libraries:
	$(call install_missing,$(QT_PACKAGES))

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "sigview needs Python 3.11 or later: use make PYTHON=...")'
	$(call install_missing,$(shell $(PYTHON) -c 'import ensurepip' 2>/dev/null || echo python3-venv))
	$(PYTHON) -m venv .venv

$(READY): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(READY)-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(READY)
