"""The server of `rulebinder serve`."""
