"""The course: what each lesson says, and the screens that it is played on."""
