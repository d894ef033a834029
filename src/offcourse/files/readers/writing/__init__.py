"""The words and figures that players write, whether in a cell, in the editor or in a pasted text."""
