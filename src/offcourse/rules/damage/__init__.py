"""Taking a hit: armour, hull, threshold checks, failed systems and repairs."""
