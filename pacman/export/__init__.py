"""Making files to share from a log: pictures, GIFs, web pages and heatmaps."""
