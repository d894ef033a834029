"""What every feature is given: the battle host's news as signals, the settings, the pages and the clock."""
