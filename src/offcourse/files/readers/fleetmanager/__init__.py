"""FullThrustFleetManager's designs, fleets, campaigns and backups."""
