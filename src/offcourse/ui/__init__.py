"""The Qt windows, dialogs and print-outs."""
