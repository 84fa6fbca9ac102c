"""Makes the text of a PDF that Qt wrote read as it was typed, so that it can be searched.

Where a font draws two characters with one glyph, Qt records the one with the lower code. So a space
comes out as a tab, and many common Chinese characters as the radicals that look like them.
"""

import re
import unicodedata

_MEANT = str.maketrans(
    "\t⺅⺉⺐⺒⺓⺕⺖⺘⺙⺟⺠⺡⺣⺦⺨⺭⺰⺺⺾⻂⻅⻆⻈⻉⻋⻌⻐"
    "⻓⻔⻖⻘⻙⻚⻛⻜⻝⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻬⻮⻰⻳⺎⻄⻍",
    " 亻刂尢巳幺彐忄扌攵母民氵灬丬犭礻纟肀艹衤见角讠贝车辶钅"
    "长门阝青韦页风飞食饣马骨鬼鱼鸟卤麦黄黾齐齿龙龟兀西辶",
)  # fmt: skip
_MEANT |= {code: ord(unicodedata.normalize("NFKC", chr(code))) for code in range(0x2F00, 0x2FD6)}

_TABLE = re.compile(rb"beginbfrange\n.*?endbfrange", re.DOTALL)
# A line of the table gives a first and a last glyph, and then a list of their characters.
_CHARACTERS = re.compile(rb"\[[^\]]*\]")
_CODE = re.compile(rb"<([0-9A-F]{4})>")


def searchable(pdf: bytes) -> bytes:
    """Each code is replaced by one of the same length, so the file's offsets stay right."""

    def mend_code(code: re.Match[bytes]) -> bytes:
        return b"<%04X>" % _MEANT.get(int(code[1], 16), int(code[1], 16))

    def mend_table(table: re.Match[bytes]) -> bytes:
        return _CHARACTERS.sub(lambda codes: _CODE.sub(mend_code, codes[0]), table[0])

    return _TABLE.sub(mend_table, pdf)
