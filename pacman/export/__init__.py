"""Making files to share from a log: pictures, GIFs, web pages and heatmaps."""

LARGEST_IMAGE = (1600, 1600)
SCALE = 2  # of a still picture: sharp on a phone, and in a large window
