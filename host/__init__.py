"""What the person running the bot touches: settings, the command line and the demo."""
