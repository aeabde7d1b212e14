"""What every front end shares. Front ends draw and translate keys; this layer decides."""
