"""Columns of data, and the labelled points that are selected from them."""
