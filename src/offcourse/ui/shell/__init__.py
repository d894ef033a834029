"""The application, its main window and its menus. It builds the features and connects them."""
