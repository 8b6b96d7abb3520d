"""Work that is kept from one run to the next, under a hash of all that went into it."""
