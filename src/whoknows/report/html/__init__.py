"""One HTML file that opens offline: a generic page, and the reports made with it."""
