"""Ships written as plain text: each line is read by itself, and the lines are then gathered into ships."""
