"""The stored form of a generated world, and its changes from build to build."""
