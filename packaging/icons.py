"""The app's emblem, in each system's icon format."""

from pathlib import Path

from PIL import Image, ImageQt

from cosmos_gui.art.export import start_without_display
from cosmos_gui.art.icons import emblem


def write(folder: Path) -> None:
    start_without_display()
    folder.mkdir(parents=True, exist_ok=True)
    # Each size is painted anew, which is crisper than shrinking the largest.
    images: dict[int, Image.Image] = {
        size: ImageQt.fromqimage(emblem(size)) for size in (16, 24, 32, 48, 64, 128, 256, 512, 1024)
    }
    small = [image for size, image in images.items() if size <= 256]
    images[256].save(folder / "cosmos.png")
    images[256].save(folder / "cosmos.ico", sizes=[image.size for image in small], append_images=small)
    images[1024].save(folder / "cosmos.icns", append_images=list(images.values()))
