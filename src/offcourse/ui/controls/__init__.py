"""What turns keys, clicks and menus into commands. Loaded after the window has first been painted."""
