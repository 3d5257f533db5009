"""What every cog works with: the client, the context of an interaction, and shared services."""
