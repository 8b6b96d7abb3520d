site_name: House Rules
# The workflows set these two. Give your own to build for another host.
site_url: !ENV [SITE_URL, ""]
repo_url: !ENV [REPO_URL, ""]

theme:
  name: material

plugins:
  - rulebinder
  - macros:
      modules: [rulebinder.site.pluglet]
