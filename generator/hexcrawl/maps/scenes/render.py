"""Draws a `Scene` in a frame, above its caption. This is the entry point of the package."""

from hexcrawl.maps.drawing import Box, Drawing, DrawingItem, Group, PaintStyle, Shape
from hexcrawl.maps.scenes.ground import draw_cast_shadow, draw_ground
from hexcrawl.maps.scenes.model import Scene
from hexcrawl.maps.scenes.scenery import arrange_props
from hexcrawl.maps.scenes.sky import draw_sky
from hexcrawl.maps.scenes.stage import Stage

_CAPTION_HEIGHT, _CAPTION_SIZE, _MIN_CAPTION_SIZE = 12, 8, 6.5
_FRAME_WIDTH = 0.8


def draw_scene(scene: Scene, width: float, height: float) -> Drawing:
    """Return `scene` composed for `width` by `height` points, including its caption."""
    stage, palette = Stage(scene.landscape, width, height - _CAPTION_HEIGHT), scene.palette
    frame = Box(0, 0, stage.width, stage.height).expand_by(-_FRAME_WIDTH / 2).path
    layers = [*draw_sky(stage, palette), *draw_ground(stage, palette)]
    if stage.place_prop:
        layers += draw_cast_shadow(stage, palette)
    layers.append(Group(instances=arrange_props(stage, palette)))
    items = [
        Group(layers, clip=frame),
        Shape(frame, PaintStyle("", palette.ink, _FRAME_WIDTH)),
        *_draw_caption(scene, width, height - 2.5),
    ]
    return Drawing(width, height, f"{scene.title} {scene.note}", items)


def _draw_caption(scene: Scene, width: float, baseline: float) -> list[DrawingItem]:
    """Return the title on the left and the note on the right."""
    palette, typeface = scene.palette, scene.typeface
    note, note_size = typeface.fit_text(scene.note, _CAPTION_SIZE, width / 2, _MIN_CAPTION_SIZE)
    title_width = width - note.measure_width(note_size) - _CAPTION_SIZE
    title, size = typeface.fit_text(scene.title, _CAPTION_SIZE, title_width, _MIN_CAPTION_SIZE)
    items: list[DrawingItem] = [
        title.draw_at(0.5, baseline, size, palette.region),
        note.draw_at(width - 0.5, baseline, note_size, palette.faint, align=1),
    ]
    if (place := scene.landscape.place) and place.has_ended:
        path = f"M0.5 {baseline - size * 0.25:.1f}h{title.measure_width(size):.1f}"
        items.append(Shape(path, PaintStyle("", palette.ink, 0.5)))
    return items
