"""The real bot in a simulated server, shown in the browser."""
