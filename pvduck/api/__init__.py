"""The Python API: the methods of `Database`, a module for each kind of work."""
