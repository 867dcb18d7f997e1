"""One module for each command's whole job, independent of the command line."""
