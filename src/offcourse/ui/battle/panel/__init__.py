"""The right-hand column, with the selected ship's compass and sheet."""
