"""What a battle is made of: ships, designs, editions and the clock face."""
