"""Drawing one ship: its sheet and its compass."""
