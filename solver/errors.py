class InputError(ValueError):
    """Something a person asked for cannot be done. The text is fit to show to them."""
