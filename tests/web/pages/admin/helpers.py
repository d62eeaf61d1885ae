from io import BytesIO

from PIL import Image


def picture(kind="PNG", size=(60, 30)):
    Image.new("RGB", size, "red").save(file := BytesIO(), kind)
    return file.getvalue()
