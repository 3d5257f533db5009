"""What every cog works with: screens, replies, controls and the bot's shared services."""
