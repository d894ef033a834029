"""The home page: the battles and fleets that the user keeps."""
