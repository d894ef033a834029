"""Setting a ship's values by hand: in the table, on the compass and sheet, and from the Ship menu."""
