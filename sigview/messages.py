"""Sentences for the user, kept apart from their values so that the window can translate them."""

from collections.abc import Callable

LANGUAGES = {"en": "English", "vi": "Tiếng Việt", "zh": "简体中文"}

# These are the control characters, the line separators and the marks that reverse the text.
_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))
_ESCAPES = {code: f"\\u{code:04x}" for code in _CONTROLS}


class Message:
    """An English template and its values. The template is a literal, so that it can be listed."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def worded(self, translate: Callable[[str], str], thousands: str = ",") -> str:
        template, values = translate(self.template), dict(self.values)
        for name, value in self.values.items():
            if isinstance(value, Message):
                values[name] = value.worded(translate, thousands)
            elif f"{{{name}:,}}" in template:
                values[name] = format(value, ",").replace(",", thousands)
        return template.replace(":,}", "}").format(**values)

    def __str__(self) -> str:
        return self.worded(str)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class InputError(ValueError):
    """Input that cannot be used. The message names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(str(self.message))


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal, as JSON does: `\\u001b`."""
    return text.translate(_ESCAPES)
