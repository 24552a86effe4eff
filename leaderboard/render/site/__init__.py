"""The site's pages and files. `build.build_site` is the way in."""
