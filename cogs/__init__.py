"""Everything that Discord shows. Nothing here decides a rule or holds SQL."""
