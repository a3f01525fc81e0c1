"""Cuts Wenmai's two fonts from Noto Sans CJK SC.

Needs Debian's fonts-noto-cjk and python3-fonttools. Run it from anywhere:

    /usr/bin/python3 assets/fonts/subset.py
"""

from pathlib import Path

from fontTools import subset
from fontTools.misc.transform import Transform
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

SOURCE = Path("/usr/share/fonts/opentype/noto")
SIMPLIFIED_CHINESE = 2  # The face's place in the collection.
ASCENT, DESCENT = 1069, -293  # Noto Sans's, so that mixed lines do not jump.

# Latin, Greek, Cyrillic, punctuation, symbols, kana and full-width forms.
BLOCKS = [(0x20, 0x4FF), (0x1E00, 0x1EFF), (0x2000, 0x27FF), (0x3000, 0x312F), (0xFE10, 0xFF65)]
# Rare characters of classical novels, which only the regular weight carries.
RARE_HAN = [(0x3400, 0x4DBF), (0x9FA6, 0x9FFF)]
# Full-width in the source, which leaves holes in English: don’t, “yes”.
PROPORTIONAL = "‘’“”"
# Marks that the source lacks, or has only at full width. Each is drawn from
# another: its model, how that is moved, and its width.
SHRUNK = Transform(0.5, 0, 0, 0.5, 50, 170)
DERIVED = {
    "▴": ("▲", SHRUNK, 600),
    "▸": ("▶", SHRUNK, 600),
    "▾": ("▼", SHRUNK, 600),
    "◂": ("◀", SHRUNK, 600),
    "·": (".", Transform(1, 0, 0, 1, 40, 300), 380),
}
SPARE = "ｱｲｳｴｵ"  # The subset has no use for these, so their glyphs hold the marks.


def repertoire(encoding: str) -> set[int]:
    """Returns the characters of the Basic Multilingual Plane that an encoding has."""
    return {code for code in range(0x20, 0x10000) if chr(code).encode(encoding, "ignore")}


def spans(blocks: list[tuple[int, int]]) -> set[int]:
    """Returns the characters of inclusive ranges."""
    return {code for first, last in blocks for code in range(first, last + 1)}


def remap(font: TTFont, character: str, glyph: str) -> None:
    """Makes a character show a glyph."""
    for table in font["cmap"].tables:
        if table.isUnicode() and table.format != 14:
            table.cmap[ord(character)] = glyph


def use_proportional_marks(font: TTFont) -> None:
    """Replaces full-width quotation marks by their proportional forms."""
    layout = font["GSUB"].table
    narrow: dict[str, str] = {}
    for record in layout.FeatureList.FeatureRecord:
        if record.FeatureTag == "pwid":
            for index in record.Feature.LookupListIndex:
                for table in layout.LookupList.Lookup[index].SubTable:
                    narrow.update(getattr(table, "ExtSubTable", table).mapping)
    glyphs = font.getBestCmap()
    for mark in PROPORTIONAL:
        remap(font, mark, narrow.get(glyphs[ord(mark)], glyphs[ord(mark)]))


def add_derived_marks(font: TTFont) -> None:
    """Draws the small triangles and the narrow middle dot."""
    glyphs, outlines = font.getBestCmap(), font.getGlyphSet()
    programs = font["CFF "].cff[0].CharStrings
    for spare, (mark, (model, move, width)) in zip(SPARE, DERIVED.items(), strict=True):
        name = glyphs[ord(spare)]
        old = programs[name]
        pen = T2CharStringPen(width - old.private.nominalWidthX, outlines)
        outlines[glyphs[ord(model)]].draw(TransformPen(pen, move))
        programs[name] = pen.getCharString(old.private, old.globalSubrs)
        font["hmtx"][name] = (width, 60)
        remap(font, mark, name)


def rename(font: TTFont, weight: str) -> None:
    """Names the font afresh, as it is a modified version."""
    postscript = f"WenmaiSans-{weight}"
    names = {1: "Wenmai Sans", 3: postscript, 4: f"Wenmai Sans {weight}", 6: postscript}
    for record in font["name"].names:
        if record.nameID in names:
            record.string = names[record.nameID]
    font["CFF "].cff.fontNames = [postscript]


def cut(weight: str, characters: set[int]) -> None:
    """Writes one weight beside this script."""
    source = SOURCE / f"NotoSansCJK-{weight}.ttc"
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False, recalcBBoxes=False)
    use_proportional_marks(font)
    add_derived_marks(font)

    # Without kerning and ligatures a line is as wide as the sum of its
    # characters, in Fyne and in the charts alike.
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)

    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = ASCENT, DESCENT, 0
    metrics = font["OS/2"]
    metrics.sTypoAscender, metrics.sTypoDescender, metrics.sTypoLineGap = ASCENT, DESCENT, 0
    metrics.usWinAscent, metrics.usWinDescent = ASCENT, -DESCENT
    rename(font, weight)
    font.save(Path(__file__).with_name(f"WenmaiSans-{weight}.otf"))


def main() -> None:
    """Writes both weights."""
    common = repertoire("gbk") | repertoire("cp950") | spans(BLOCKS)
    cut("Regular", common | spans(RARE_HAN))
    cut("Bold", common)


if __name__ == "__main__":
    main()
