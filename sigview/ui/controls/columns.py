"""Controls for the columns and rows of a table."""

from sigview.ui.controls.section import Section, Services, loaded
from sigview.ui.style.language import tr


def columns_section(services: Services) -> Section:
    return Section(services.store, "columns", tr("Columns"), loaded)
