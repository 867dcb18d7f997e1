"""Converts a PDF's colours and fonts for a print shop, and removes redundant transparency."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from pikepdf import (
    Array,
    Dictionary,
    Name,
    Object,
    Operator,
    Pdf,
    PdfImage,
    Stream,
    parse_content_stream,
    unparse_content_stream,
)
from PIL import Image

from hexcrawl.printing.prepress.colour_conversion import ColourConverter
from hexcrawl.printing.prepress.type1_fonts import Type1FontConverter

COLOUR_SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}
_FILL_OPERATORS = {1: "g", 3: "rg", 4: "k"}
"""The PDF operator that sets the fill colour, by the number of colour components."""
_RESOURCE_CATEGORIES = {
    "Do": "/XObject",
    "Tf": "/Font",
    "gs": "/ExtGState",
    "sh": "/Shading",
    "scn": "/Pattern",
    "SCN": "/Pattern",
    "cs": "/ColorSpace",
    "CS": "/ColorSpace",
}
"""The resource dictionary in which each PDF operator looks up its named operand."""
_OPAQUE_STATE = {"/ca": 1, "/CA": 1, "/BM": Name.Normal, "/Type": Name.ExtGState}
_FIXED_DATE = "D:20010101000000Z"
"""PDF/X requires dates, and a constant one keeps the output reproducible."""


def convert_pdf(pdf: Pdf, converter: ColourConverter, use_type1_fonts: bool) -> None:
    """Convert the colours of `pdf` in place and, with `use_type1_fonts`, its CID fonts."""
    rewriter = _StreamRewriter(pdf, converter, use_type1_fonts)
    for page in pdf.pages:
        rewriter.rewrite_stream(page.Contents, page.obj)
    for font_converter in rewriter.font_converters.values():
        font_converter.write_fonts()


def set_output_intent(pdf: Pdf, converter: ColourConverter, condition: str) -> None:
    """Embed the converter's ICC profile as the output intent for the printing `condition`."""
    pdf.Root.OutputIntents = [
        Dictionary(
            Type=Name.OutputIntent,
            S=Name.GTS_PDFX,
            OutputConditionIdentifier=condition,
            Info=converter.output_profile.profile.profile_description or condition,
            DestOutputProfile=pdf.make_stream(converter.profile_path.read_bytes(), N=4),
        )
    ]


def declare_pdf_x(pdf: Pdf) -> None:
    """Label `pdf` as PDF/X-1a:2001. It must have passed preflight, and be saved as PDF 1.3."""
    for key in set(pdf.Root.keys()) - {"/Type", "/Pages", "/OutputIntents"}:
        del pdf.Root[key]
    info = pdf.docinfo
    info.GTS_PDFXVersion, info.GTS_PDFXConformance = "PDF/X-1:2001", "PDF/X-1a:2001"
    info.Trapped, info.CreationDate, info.ModDate = Name("/False"), _FIXED_DATE, _FIXED_DATE


def is_opaque(state: Object) -> bool:
    """Return whether the graphics `state` only disables transparency."""
    return all(_OPAQUE_STATE.get(key) == value for key, value in state.items())


class _StreamRewriter:
    """Rewrites each content stream once, and removes the resources that it does not use."""

    def __init__(self, pdf: Pdf, converter: ColourConverter, use_type1_fonts: bool) -> None:
        self._pdf, self._converter, self._use_type1_fonts = pdf, converter, use_type1_fonts
        self._convert_colour = cache(converter.convert_colour)
        self._visited: set[tuple[int, int]] = set()
        self.font_converters: dict[tuple[int, int], Type1FontConverter] = {}

    def rewrite_stream(self, content: Object, owner: Object) -> None:
        """Convert `content` and, recursively, its resources. `owner` holds their dictionary."""
        resources: Any = owner.get(Name.Resources, {})
        used_resources: dict[str, dict[str, Object]] = {}
        instructions = self._convert_colours(list(parse_content_stream(content)), resources)
        if self._use_type1_fonts:
            instructions = list(self._recode_text(instructions, resources, used_resources))
        for operands, operator in instructions:
            category = _RESOURCE_CATEGORIES.get(str(operator))
            name = category and next((str(x) for x in operands if isinstance(x, Name)), "")
            if category and name and name in resources.get(category, ()):
                used_resources.setdefault(category, {})[name] = resources[category][name]
                self._convert_resource(category, resources[category][name])
        if all(map(is_opaque, used_resources.get("/ExtGState", {}).values())):
            for form in used_resources.get("/XObject", {}).values():
                if Name.Group in form:
                    del form.Group
        content.write(unparse_content_stream(instructions))
        owner.Resources = Dictionary(
            {category: Dictionary(named) for category, named in used_resources.items()}
        )

    def _convert_colours(self, instructions: Sequence[Any], resources: Any) -> list[Any]:
        """Return `instructions` with converted colours, and without `gs` if every state is
        opaque.
        """
        states = [
            resources.ExtGState[instruction.operands[0]]
            for instruction in instructions
            if str(instruction.operator) == "gs"
        ]
        redundant_operator = "gs" if all(map(is_opaque, states)) else None
        converted = []
        for instruction in instructions:
            operator = str(instruction.operator)
            if operator in ("rg", "RG", "g", "G"):
                colour = self._convert_colour(tuple(map(float, instruction.operands)))
                fill = _FILL_OPERATORS[len(colour)]
                converted.append((colour, Operator(fill if operator.islower() else fill.upper())))
            elif operator != redundant_operator:
                converted.append((instruction.operands, instruction.operator))
        return converted

    def _recode_text(
        self,
        instructions: Sequence[Any],
        resources: Any,
        used_resources: dict[str, dict[str, Object]],
    ) -> Iterator[Any]:
        """Yield `instructions` with CID text in Type 1 fonts, which are added to
        `used_resources`.
        """
        font_stack: list[Any] = [None]
        for operands, operator in instructions:
            match str(operator):
                case "Tf":
                    font = resources.Font[operands[0]]
                    font_stack[-1] = (font, operands[1]) if Name.DescendantFonts in font else None
                    if font_stack[-1]:
                        continue
                case "TJ" if font_stack[-1]:
                    font, size = font_stack[-1]
                    font_converter = self.font_converters.setdefault(
                        font.objgen, Type1FontConverter(self._pdf, font)
                    )
                    for type1_font, text_array in font_converter.recode_text(list(operands[0])):
                        name = f"/Plain{type1_font.objgen[0]}"
                        used_resources.setdefault("/Font", {})[name] = type1_font
                        yield from (([Name(name), size], Operator("Tf")), ([text_array], operator))
                    continue
                case "q":
                    font_stack.append(font_stack[-1])
                case "Q":
                    font_stack.pop()
            yield operands, operator

    def _convert_resource(self, category: str, resource: Object) -> None:
        if resource.is_indirect:
            if resource.objgen in self._visited:
                return
            self._visited.add(resource.objgen)
        if category == "/Shading":
            self._convert_shading(resource)
        elif isinstance(resource, Stream) and resource.get(Name.Subtype) == Name.Image:
            self._convert_image(resource)
        elif isinstance(resource, Stream):
            self.rewrite_stream(resource, resource)

    def _convert_shading(self, shading: Object) -> None:
        if shading.ColorSpace == Name.DeviceRGB:
            shading.ColorSpace = COLOUR_SPACES[self._converter.mode]
            for function in get_shading_functions(shading):
                for end in ("/C0", "/C1"):
                    colour = tuple(map(float, function[end].as_list()))
                    function[end] = Array(self._convert_colour(colour))

    def _convert_image(self, image: Stream) -> None:
        """Convert the colours of `image` in place, and flatten any transparency onto white."""
        mask = image.get(Name.SMask)
        for key in ("/SMask", "/Interpolate"):
            if key in image:
                del image[key]
        target_space = COLOUR_SPACES[self._converter.mode]
        # An image that is already CMYK still needs the ink limit applied.
        if mask is None and image.ColorSpace == target_space != Name.DeviceCMYK:
            return
        bitmap = PdfImage(image).as_pil_image()
        if isinstance(mask, Stream):
            alpha = PdfImage(mask).as_pil_image().convert("L").resize(bitmap.size)
            paper = Image.new("RGB", bitmap.size, "white")
            bitmap = Image.composite(bitmap.convert("RGB"), paper, alpha)
        bitmap = self._converter.convert_image(bitmap)
        image.write(zlib.compress(bitmap.tobytes(), 3), filter=Name.FlateDecode)
        image.ColorSpace, image.BitsPerComponent = COLOUR_SPACES[bitmap.mode], 8
        if Name.Decode in image:
            del image.Decode


def get_shading_functions(shading: Object) -> list[Object]:
    """Return the functions of a gradient, each of which interpolates between two colours."""
    function = shading.Function
    return list(function.Functions.as_list()) if Name.Functions in function else [function]
