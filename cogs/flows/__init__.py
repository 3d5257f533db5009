"""Steps that several cogs share."""
