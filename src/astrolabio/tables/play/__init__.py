"""Playing at a table: looking, moving, hints, bots and absences."""
