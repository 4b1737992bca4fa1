"""A film for Chromium's fake camera."""

import segno

WIDTH, HEIGHT = 1280, 720
DARK, LIGHT = 40, 210


def camera_showing(text, folder):
    """The flags that make the camera see `text` as a QR code. The film is kept in `folder`."""
    code = segno.make(text, micro=False)
    rows = list(code.matrix_iter(scale=HEIGHT // code.symbol_size()[1]))
    lines = [bytes(DARK if dark else LIGHT for dark in row) for row in rows]
    luma = b"".join(line.center(WIDTH, bytes([LIGHT])) for line in lines)
    return camera_seeing(luma, folder)


def camera_seeing(luma, folder):
    """The same for any grey picture, given as a byte for each pixel."""
    frame = luma.ljust(WIDTH * HEIGHT, bytes([LIGHT])) + bytes([128]) * (WIDTH * HEIGHT // 2)
    film = folder / "camera.y4m"
    film.write_bytes(f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F10:1 Ip C420jpeg\nFRAME\n".encode() + frame)
    return [f"--use-file-for-fake-video-capture={film}"]
