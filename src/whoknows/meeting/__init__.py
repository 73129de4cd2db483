"""SOTOPIA-ToM meetings: agents with private facts talk in public and by direct message."""
