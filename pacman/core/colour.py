Colour = tuple[int, int, int]  # red, green and blue, from 0 to 255
