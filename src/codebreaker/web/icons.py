"""The app's icon, four pegs on a tile, as SVG and as PNG."""

import math
import struct
import zlib

_TILE = "#17423f"
# Centres and the radius are in hundredths of the side, inside the circle that any mask keeps.
_PEGS = ((35, 35, "#e2542b"), (65, 35, "#f0e442"), (35, 65, "#56b4e9"), (65, 65, "#f7f2e8"))
_RADIUS = 13


def icon_svg() -> bytes:
    pegs = "".join(f'<circle cx="{x}" cy="{y}" r="{_RADIUS}" fill="{c}"/>' for x, y, c in _PEGS)
    tile = f'<rect x="12" y="12" width="76" height="76" rx="18" fill="{_TILE}"/>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="12 12 76 76">{tile}{pegs}</svg>'.encode()
    )


def icon_png(side: int) -> bytes:
    tile = bytes.fromhex(_TILE[1:])
    rows = [bytearray(tile * side) for _ in range(side)]
    radius = _RADIUS * side / 100
    for x, y, colour in _PEGS:
        centre, ink = (x * side / 100, y * side / 100), bytes.fromhex(colour[1:])
        for row in range(int(centre[1] - radius - 1), int(centre[1] + radius + 2)):
            for column in range(int(centre[0] - radius - 1), int(centre[0] + radius + 2)):
                cover = min(1, max(0, radius + 0.5 - math.dist(centre, (column + 0.5, row + 0.5))))
                blend = bytes(
                    round(back + (front - back) * cover) for back, front in zip(tile, ink)
                )
                rows[row][3 * column : 3 * column + 3] = blend
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)  # 8-bit RGB
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", header)
        + _chunk(b"IDAT", pixels)
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
