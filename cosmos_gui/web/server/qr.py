"""The invitation as a QR code."""

import zxingcpp

_MARGIN = 2


def modules(text: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of squares, true where dark, with no margin."""
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)
    picture = memoryview(code.to_image(scale=1, add_quiet_zones=False))  # type: ignore[arg-type]
    shades = picture.tobytes()
    side = round(len(shades) ** 0.5)
    return tuple(tuple(shade < 128 for shade in shades[row * side :][:side]) for row in range(side))


def as_text(rows: tuple[tuple[bool, ...], ...], coloured: bool) -> str:
    """Two rows to a line. A terminal is told to show black on white, whatever its own colours."""
    edge = (False,) * _MARGIN
    blank = (False,) * (len(rows) + 2 * _MARGIN)
    padded = [blank] * _MARGIN + [edge + row + edge for row in rows] + [blank] * (_MARGIN + 1)
    lines = (
        "".join(" ▄▀█"[2 * upper + lower] for upper, lower in zip(above, below))
        for above, below in zip(padded[::2], padded[1::2])
    )
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" if coloured else line for line in lines)
