"""The database as a file: connections, checks, migrations and scrubbing."""
