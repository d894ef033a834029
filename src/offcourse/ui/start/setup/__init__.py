"""Setting up a battle, changing its rules and bringing in reinforcements."""
