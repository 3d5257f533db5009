"""SQLite. A query is a plain function of a connection, which `Database` runs off the event loop."""
