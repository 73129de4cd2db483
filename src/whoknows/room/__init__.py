"""The MOSAIC room: two embodied agents signal and read by speech, path, gaze and face."""
