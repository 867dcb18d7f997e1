"""Models a travel rule set, and computes costs, routes and days from it. Performs no I/O."""
