"""A battle in progress: history, dice, quick entry and the wording of results. No Qt."""
