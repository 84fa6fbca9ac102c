"""Makes the text of a PDF that Qt wrote read as it was typed, so that it can be searched.

Where a font draws two characters with one glyph, Qt records the one with the lower code. So a space
comes out as a tab, and many common Chinese characters as the radicals that look like them. It also
records the “fi” of “fit” as one character.
"""

import re
import unicodedata

_MEANT = str.maketrans(
    "\t⺅⺉⺐⺒⺓⺕⺖⺘⺙⺟⺠⺡⺣⺦⺨⺭⺰⺺⺾⻂⻅⻆⻈⻉⻋⻌⻐"
    "⻓⻔⻖⻘⻙⻚⻛⻜⻝⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻬⻮⻰⻳⺎⻄⻍",
    " 亻刂尢巳幺彐忄扌攵母民氵灬丬犭礻纟肀艹衤见角讠贝车辶钅"
    "长门阝青韦页风飞食饣马骨鬼鱼鸟卤麦黄黾齐齿龙龟兀西辶",
)  # fmt: skip
_RADICALS, _LIGATURES = range(0x2F00, 0x2FD6), range(0xFB00, 0xFB05)

_TABLE = re.compile(rb"beginbfrange\n.*?endbfrange", re.DOTALL)
# A line of the table gives a first and a last glyph, and then a list of their characters.
_CHARACTERS = re.compile(rb"\[[^\]]*\]")
_CODE = re.compile(rb"<([0-9A-F]{4})>")


def searchable(pdf: bytes) -> bytes:
    return _TABLE.sub(lambda table: _CHARACTERS.sub(_mended, table[0]), pdf)


def _mended(characters: re.Match[bytes]) -> bytes:
    """The list keeps its length, so the file's offsets stay right. Its spaces give the room."""
    texts = (_meant(int(code, 16)) for code in _CODE.findall(characters[0]))
    codes = "".join(f"<{text.encode('utf-16-be', 'surrogatepass').hex()}>" for text in texts)
    mended = f"[{codes}]".encode().ljust(len(characters[0]))
    return mended if len(mended) == len(characters[0]) else characters[0]


def _meant(code: int) -> str:
    if code in _RADICALS or code in _LIGATURES:
        return unicodedata.normalize("NFKC", chr(code))
    return chr(code).translate(_MEANT)
