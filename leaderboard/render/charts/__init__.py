"""Charts. Python lays out a Scene; a Vega-Lite spec draws it, for the site, a paper or a notebook."""
